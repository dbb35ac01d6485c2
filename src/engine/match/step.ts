// Two games on one clock. Whatever happens to both in one instant is settled together, so neither side has an edge.
import { checkTime, type Stamped, type Step } from '../rules.js';
import { attackOf } from '../tetris/attack.js';
import { TOP_LEVEL } from '../tetris/options.js';
import { step as stepGame } from '../tetris/step.js';
import { gravityOf, nextChangeIn } from '../tetris/timing.js';
import type { TetrisGame } from '../tetris/types.js';
import { risingRows, rowsIncoming, withoutRows } from './garbage.js';
import type { MatchEvent, MatchGame, MatchState, Pair, Player, Side } from './types.js';

const LEVEL_MS = 30_000;
export const PLAYERS: Pair<Player> = [0, 1];

/** A side after a step, and the rows that it sends on to the other. */
type Outcome = { side: Side; rows: number };

/** One command or one change of the clock, so at most one piece locks. */
function stepSide(
  state: MatchState,
  player: Player,
  command: Stamped<TetrisGame>,
  events: MatchEvent[],
): Outcome {
  const before = state.sides[player];
  const rising = before.incoming.length ? risingRows(before, state.options.seed) : [];
  const game = rising.length || before.game.rising?.length ? { ...before.game, rising } : before.game;
  const step = stepGame(game, command);
  let side = { ...before, game: step.state };
  let rows = 0;
  for (const event of step.events) {
    events.push({ ...event, player });
    if (event.type === 'lock' && rising.length && !step.state.rising?.length) {
      side = withoutRows(side, rising.length, 'risen');
      events.push({ type: 'garbage', player, rows: rising.length });
    }
    const attack =
      event.type === 'clear' &&
      attackOf(event.rows.length, event.spin, event.combo, event.backToBack, event.perfect);
    if (!attack) continue;
    const cancelled = Math.min(attack, rowsIncoming(side));
    side = { ...withoutRows(side, cancelled, 'cancelled'), sent: side.sent + attack };
    rows = attack - cancelled;
    events.push({ type: 'attack', player, rows: attack, cancelled });
  }
  return { side, rows };
}

/** Ends the match if a side has lost. */
export function judged(state: MatchState, events: MatchEvent[]): MatchState {
  const standing = PLAYERS.filter((player) => state.sides[player].game.status === 'playing');
  if (standing.length === PLAYERS.length) return state;
  const winner = standing.at(0) ?? null;
  if (winner !== null) events.push({ type: 'won', player: winner });
  return { ...state, winner, status: winner === 0 ? 'won' : 'lost' };
}

function settled(state: MatchState, [first, second]: Pair<Outcome>, events: MatchEvent[]): MatchState {
  const hit = ({ side }: Outcome, { rows }: Outcome): Side =>
    rows ? { ...side, incoming: [...side.incoming, rows] } : side;
  return judged({ ...state, sides: [hit(first, second), hit(second, first)] }, events);
}

function levelledUp(side: Side, player: Player, events: MatchEvent[]): Side {
  const level = side.game.level + 1;
  if (level > TOP_LEVEL.modern) return side;
  events.push({ type: 'level', player, level });
  const game = { ...side.game, level };
  // A piece may have waited longer already than a row now takes.
  return { ...side, game: { ...game, fallTime: Math.min(game.fallTime, gravityOf(game) - 1) } };
}

/** The whole millisecond in which a piece next falls or locks, or the level rises. */
export function nextChangeAt({ elapsed, sides }: MatchState): number {
  const soonest = Math.min(nextChangeIn(sides[0].game), nextChangeIn(sides[1].game));
  return Math.min(elapsed + Math.ceil(soonest / 1000), elapsed - (elapsed % LEVEL_MS) + LEVEL_MS);
}

/** Jumps from one change to the next, so the outcome can't depend on how time is cut into ticks. */
function passTime(before: MatchState, until: number, events: MatchEvent[]): MatchState {
  let state = before;
  while (state.elapsed < until && state.status === 'playing') {
    const at = Math.min(until, nextChangeAt(state));
    const [first, second] = PLAYERS.map((player) => stepSide(state, player, { type: 'tick', at }, events));
    state = settled({ ...state, elapsed: at }, [first, second], events);
    if (at % LEVEL_MS === 0 && state.status === 'playing')
      state = {
        ...state,
        sides: [levelledUp(state.sides[0], 0, events), levelledUp(state.sides[1], 1, events)],
      };
  }
  return state;
}

export function step(before: MatchState, command: Stamped<MatchGame>): Step<MatchState, MatchEvent> {
  checkTime(before, command.at);
  const events: MatchEvent[] = [];
  let state = passTime(before, command.at, events);
  if (state.status !== 'playing') return { state, events };
  if (command.assisted && !state.assisted) state = { ...state, assisted: true };
  if (command.type === 'tick') return { state, events };

  const count = events.length;
  const moved = stepSide(state, command.player, { ...command, assisted: false }, events);
  const other = { side: state.sides[1 - command.player], rows: 0 };
  // Every command that does something leaves an event.
  if (events.length > count) state = settled(state, command.player ? [other, moved] : [moved, other], events);
  return { state, events };
}
