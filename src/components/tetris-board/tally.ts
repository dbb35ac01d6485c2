// Counts a player's key presses. A replay holds only moves, so a held key can't be told from taps there.
import { fits, isFilled, reach } from '../../engine/tetris/field.js';
import { cellsOf, moved, spawned, turned } from '../../engine/tetris/pieces.js';
import { gravityOf } from '../../engine/tetris/timing.js';
import type {
  Cell,
  Piece,
  PieceType,
  TetrisCommand,
  TetrisEvent,
  TetrisGame,
  TetrisState,
} from '../../engine/tetris/types.js';
import { has, type StepFacts, type Update } from '../../shell/state/events.js';

export interface Tally {
  keys: number;
  pieces: number;
  faults: number;
  /** Presses that have moved or turned the piece in play. */
  steers: number;
  /** Keys that went down while the game stood still, as in a countdown. Each counts if it goes on to repeat. */
  early: TetrisCommand['type'][];
}

export const NO_TALLY: Tally = { keys: 0, pieces: 0, faults: 0, steers: 0, early: [] };
/** At more than a row a frame or so, the stack is in the way, and the count for open air doesn't hold. */
const FASTEST_JUDGED_GRAVITY = 20_000;

function shapeOf(cells: Cell[]): string {
  return cells.map(([x, y]) => [x, y - cells[0][1]]).join();
}

/** A press is a tap, a turn, or a hold that carries the piece to a wall. */
function pressesNeeded(type: PieceType, cells: Cell[]): number {
  const isFree = (piece: Piece): boolean => fits([], piece);
  let layer = [spawned(type)];
  for (let presses = 0; ; presses++) {
    if (layer.some((piece) => shapeOf(cellsOf(piece)) === shapeOf(cells))) return presses;
    layer = layer
      .flatMap((piece) =>
        [-1, 1].flatMap((way) => [
          moved(piece, way, 0),
          moved(piece, way * reach([], piece, way, 0), 0),
          turned(piece, way, true, isFree)?.piece ?? piece,
        ]),
      )
      .filter(isFree);
  }
}

/** A tuck or a spin has no least count to go by. */
function isJudged(before: TetrisState, cells: Cell[]): boolean {
  const isRoofed = cells.some(([x, y]) =>
    before.field.some((_, up) => up > y && isFilled(before.field, x, up)),
  );
  return !isRoofed && gravityOf(before) >= FASTEST_JUDGED_GRAVITY;
}

declare module '../../shell/state/events.js' {
  interface StepFacts {
    /** A piece locked where the least number of presses is known. */
    isFinesseJudged?: boolean;
  }
}

export function finesseFactsOf(before: TetrisState, { events }: { events: TetrisEvent[] }): StepFacts {
  const lock = events.find((event) => event.type === 'lock');
  return { isFinesseJudged: lock && isJudged(before, lock.cells) };
}

function withPress(tally: Tally, { type }: TetrisCommand): Tally {
  const steers = type === 'left' || type === 'right' || type === 'rotate';
  const isKey = steers || type === 'soft-drop' || type === 'hard-drop' || type === 'hold';
  return { ...tally, keys: tally.keys + Number(isKey), steers: tally.steers + Number(steers) };
}

function withStep(tally: Tally, event: TetrisEvent, { isFinesseJudged }: StepFacts): Tally {
  if (event.type === 'spawn') return { ...tally, steers: 0 };
  if (event.type !== 'lock') return tally;
  const isFault = isFinesseJudged === true && tally.steers > pressesNeeded(event.piece, event.cells);
  return { ...tally, pieces: tally.pieces + 1, faults: tally.faults + Number(isFault) };
}

export function counted(earlier: Tally, update: Update<TetrisGame>): Tally {
  const { playback, isRobotOn } = update.state.session;
  let tally = has(update, 'replaced') ? NO_TALLY : earlier;
  if (playback) return tally;
  if (isRobotOn) return tally.steers ? { ...tally, steers: 0 } : tally;
  for (const event of update.events) {
    if (event.type === 'input') {
      const { command, isInPlay, isRepeat } = event;
      const others = tally.early.filter((type) => type !== command.type);
      if (!isInPlay) tally = { ...tally, early: [...others, command.type] };
      else if (!isRepeat || others.length < tally.early.length)
        tally = withPress({ ...tally, early: others }, command);
    }
    if (event.type === 'stepped') for (const step of event.events) tally = withStep(tally, step, event.facts);
  }
  return tally;
}
