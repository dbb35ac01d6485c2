// How a valid game was played, in terms that both games share.
import { hashText } from '../../../src/engine/random.js';
import { RANKED_GAMES } from '../../../src/engine/contest/games.js';
import { readEnvelope, readReplay } from '../../../src/engine/replay/format.js';
import type { Steps } from '../../../src/engine/replay/verify.js';
import { QUARTERS } from '../../../src/engine/rules.js';
import { tileAt, turnArms } from '../../../src/engine/tree/grid.js';
import type { Game } from '../../games.js';

export interface Conduct {
  /** Equal for games that began alike. */
  start: string;
  /** A number for each turn of a tile, or for each place that a piece was put. */
  moves: number[];
  /** When the player went on to another tile, or put a piece down. */
  beats: number[];
  firstMoveAt: number;
  hasWaste: boolean;
}

const COMMANDS_A_STEP = 200;

/** A turn is wasted if it brings a tile back to a position that it has had. */
function* treeConduct(replay: string): Steps<Conduct> {
  const { rules } = RANKED_GAMES.tree;
  // The judge has grown the puzzle from its seed already, and that is the slow part.
  const codec = {
    ...rules.codec,
    open: ({ puzzle }: Record<string, unknown>) => rules.codec.open({ puzzle }),
  };
  const { start, commands } = readReplay({ ...rules, codec }, readEnvelope(replay));
  const arms = start.start.slice();
  const positions = Array.from(arms, (position) => 1 << position);
  const [moves, beats]: number[][] = [[], []];
  let [lastTile, hasWaste] = [-1, false];
  for (const command of commands) {
    if (command.type === 'undo' || command.type === 'restart') hasWaste = true;
    if (command.type !== 'rotate') continue;
    const [tile, quarters] = [tileAt(start.grid, command.x, command.y), QUARTERS[command.turn ?? 'cw']];
    arms[tile] = turnArms(arms[tile], quarters);
    hasWaste ||= Boolean(positions[tile] & (1 << arms[tile]));
    positions[tile] |= 1 << arms[tile];
    if (tile !== lastTile) beats.push(command.at);
    lastTile = tile;
    if (moves.push(4 * tile + (quarters & 3)) % COMMANDS_A_STEP === 0) yield;
  }
  return { start: String(start.options.puzzle), moves, beats, firstMoveAt: beats[0] ?? 0, hasWaste };
}

/** A move is wasted if it does nothing, or if its piece also goes or turns the other way. */
function* tetrisConduct(replay: string): Steps<Conduct> {
  const { rules } = RANKED_GAMES.tetris;
  const { start, commands } = readReplay(rules, readEnvelope(replay));
  const [moves, beats]: number[][] = [[], []];
  const used = new Set<string>();
  let [state, count, firstMoveAt, hasWaste] = [start, 0, 0, false];
  for (const command of commands) {
    const step = rules.step(state, command);
    state = step.state;
    if (!count) firstMoveAt = command.at;
    used.add(command.type === 'rotate' ? (command.turn ?? 'cw') : command.type);
    hasWaste ||= !step.events.length && command.type !== 'soft-drop';
    hasWaste ||=
      used.has('undo') || (used.has('left') && used.has('right')) || (used.has('cw') && used.has('ccw'));
    for (const event of step.events) {
      if (event.type !== 'lock') continue;
      moves.push(hashText(event.cells.map(String).sort().join()));
      used.clear();
    }
    // Pieces that fell by themselves are all heard of at the next command, and say nothing of the player's pace.
    if (step.events.some(({ type }) => type === 'lock')) beats.push(command.at);
    if (++count % COMMANDS_A_STEP === 0) yield;
  }
  return { start: start.options.seed, moves, beats, firstMoveAt, hasWaste };
}

export const CONDUCTS: Record<Game, (replay: string) => Steps<Conduct>> = {
  tree: treeConduct,
  tetris: tetrisConduct,
};
