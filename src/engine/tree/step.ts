import { checkTime, QUARTERS, type Stamped, type Step } from '../rules.js';
import { findHint, targetOf } from './advice.js';
import { circuitOf } from './circuit.js';
import { countArms, hasArm, NO_TILE, opposite, placeOf, quartersBetween, tileAt, turnArms } from './grid.js';
import type { Change, History, ResolvedCommand, TreeEvent, TreeGame, TreeState } from './types.js';

type TreeStep = Step<TreeState, TreeEvent>;
type Position = Pick<TreeState, 'grid' | 'start' | 'turns'>;

function armsAt({ start, turns }: Position, tile: number): number {
  return turnArms(start[tile], turns[tile]);
}

function wiresMetAt(position: Position, tile: number): number {
  const arms = armsAt(position, tile);
  let met = 0;
  for (let direction = 0; direction < 4; direction++) {
    const next = position.grid.neighbours[4 * tile + direction];
    if (next !== NO_TILE && hasArm(arms, direction) && hasArm(armsAt(position, next), opposite(direction)))
      met++;
  }
  return met;
}

export function countLooseArms(position: Position): number {
  return position.grid.tiles.reduce(
    (sum, tile) => sum + countArms(position.start[tile]) - wiresMetAt(position, tile),
    0,
  );
}

export function isSolved(state: TreeState): boolean {
  return !state.looseArms && circuitOf(state).power.order.length === state.grid.tiles.length;
}

/** Makes the changes, or with `sign` -1 takes them back. */
function change(state: TreeState, { changes, moves }: History, sign: number): TreeStep {
  const { grid, start } = state;
  const turns = changes.some(({ quarters }) => quarters) ? state.turns.slice() : state.turns;
  const locks = changes.some(({ togglesLock }) => togglesLock) ? state.locks.slice() : state.locks;
  const position = { grid, start, turns };
  const events: TreeEvent[] = [];
  let { looseArms } = state;
  for (const { tile, quarters, togglesLock } of changes) {
    if (quarters) {
      looseArms += 2 * wiresMetAt(position, tile);
      turns[tile] += sign * quarters;
      looseArms -= 2 * wiresMetAt(position, tile);
      events.push({ type: 'turn', ...placeOf(grid, tile) });
    }
    if (togglesLock) events.push({ type: 'lock', ...placeOf(grid, tile), locked: (locks[tile] ^= 1) === 1 });
  }
  return {
    state: { ...state, turns, locks, looseArms, moves: state.moves + sign * moves, hint: undefined },
    events,
  };
}

function play(state: TreeState, changes: Change[], moves: number): TreeStep {
  if (!changes.length) return { state, events: [] };
  const past = { changes, moves, rest: state.past };
  return change({ ...state, past, future: undefined }, past, 1);
}

/** The changes that turn every tile to `target` and unlock it. */
function changesTo(state: TreeState, target: ArrayLike<number>): Change[] {
  const changes: Change[] = [];
  for (const tile of state.grid.tiles) {
    const arms = armsAt(state, tile);
    if (arms === target[tile] && !state.locks[tile]) continue;
    changes.push({
      tile,
      quarters: quartersBetween(arms, target[tile]) ?? 0,
      togglesLock: state.locks[tile] === 1,
    });
  }
  return changes;
}

/** Points at a tile or, when it is already pointing, sets that tile. */
function giveHint(state: TreeState, hint = state.hint ?? findHint(state)): TreeStep {
  const { x, y, reason } = hint;
  const tile = tileAt(state.grid, x, y);
  const quarters = tile === NO_TILE ? 0 : quartersBetween(armsAt(state, tile), hint.arms);
  if (!quarters) return { state, events: [] };
  if (state.hint) return play(state, [{ tile, quarters, togglesLock: false }], 1);
  return {
    state: { ...state, hint, hints: state.hints + 1, assisted: true },
    events: [{ type: 'hint', x, y, reason }],
  };
}

function lose({ state, events }: TreeStep): TreeStep {
  return { state: { ...state, status: 'lost', hint: undefined }, events: [...events, { type: 'lost' }] };
}

function apply(state: TreeState, command: ResolvedCommand): TreeStep {
  const unchanged = { state, events: [] };
  const { past, future } = state;
  switch (command.type) {
    case 'rotate': {
      const tile = tileAt(state.grid, command.x, command.y);
      if (tile === NO_TILE || state.locks[tile]) return unchanged;
      return play(state, [{ tile, quarters: QUARTERS[command.turn ?? 'cw'], togglesLock: false }], 1);
    }
    case 'lock': {
      const tile = tileAt(state.grid, command.x, command.y);
      if (tile === NO_TILE || command.locked === (state.locks[tile] === 1)) return unchanged;
      return play(state, [{ tile, quarters: 0, togglesLock: true }], 0);
    }
    case 'undo':
      return past
        ? change({ ...state, past: past.rest, future: { ...past, rest: future } }, past, -1)
        : unchanged;
    case 'redo':
      return future
        ? change({ ...state, future: future.rest, past: { ...future, rest: past } }, future, 1)
        : unchanged;
    case 'restart':
      return play(state, changesTo(state, state.start), -state.moves);
    case 'hint':
      return giveHint(state, command.hint);
    case 'solve':
      return lose(
        play({ ...state, assisted: true }, changesTo(state, command.solution ?? targetOf(state)), 0),
      );
    case 'quit':
      return lose(unchanged);
    case 'tick':
      return unchanged;
  }
}

export function step(before: TreeState, command: Stamped<TreeGame>): TreeStep {
  checkTime(before, command.at);
  if (before.status !== 'playing') return { state: before, events: [] };
  const assisted = before.assisted || command.assisted === true;
  const isSame = command.at === before.elapsed && assisted === before.assisted;
  const { state, events } = apply(isSame ? before : { ...before, elapsed: command.at, assisted }, command);
  if (state.status !== 'playing' || state.turns === before.turns || !isSolved(state))
    return { state, events };
  return { state: { ...state, status: 'won' }, events: [...events, { type: 'won' }] };
}

export function resolve(state: TreeState, command: ResolvedCommand): ResolvedCommand {
  if (command.type === 'hint') return { hint: state.hint ?? findHint(state), ...command };
  if (command.type === 'solve') return { solution: targetOf(state), ...command };
  if (command.type !== 'lock') return command;
  return { ...command, locked: command.locked ?? !state.locks[tileAt(state.grid, command.x, command.y)] };
}
