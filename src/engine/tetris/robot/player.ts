// What the robot would do next, in a game or in an exercise.
import type { Robot } from '../../autoplay.js';
import { MODES } from '../modes.js';
import type { TetrisCommand, TetrisGame, TetrisState } from '../types.js';
import { canUndo } from '../undo.js';
import { paceOf, plan } from './planner.js';
import { spinningCommands } from './spinner.js';
import type { Advice } from './solver.js';

/** Undefined while an exercise needs more thought, which the next call goes on with. */
type Adviser = (state: TetrisState, work?: number) => Advice | undefined;

/** A demonstration is for a reader to follow. */
const DEMONSTRATION_PACE_MS = 380;

function isDemonstration({ options }: TetrisState): boolean {
  return options.goal !== undefined && !MODES[options.mode].hasGravity;
}

/** The solver is given, so that a page with no exercise need not fetch it. */
export function createRobot(adviseExercise: Adviser): Robot<TetrisGame> & { adviceFor: Adviser } {
  const adviceFor: Adviser = (state, work) =>
    state.options.goal ? adviseExercise(state, work) : (plan(state) ?? 'impossible');

  /** A hint keeps to plain stacking, which anyone can follow. */
  function ownAdvice(state: TetrisState, work?: number): Advice | { commands: TetrisCommand[] } | undefined {
    const commands = state.options.goal ? undefined : spinningCommands(state);
    return commands ? { commands } : adviceFor(state, work);
  }

  function suggest(state: TetrisState): TetrisCommand[] {
    const advice = ownAdvice(state, Infinity);
    return typeof advice === 'object' ? advice.commands : [];
  }

  /** One move a beat, with any soft drop that must come before it. From a dead end it goes back. */
  function moves(state: TetrisState): TetrisCommand[] {
    const advice = ownAdvice(state);
    if (typeof advice !== 'object')
      return advice && state.options.goal && canUndo(state) ? [{ type: 'undo' }] : [];
    const drops = advice.commands.findIndex(({ type }) => type !== 'soft-drop');
    return advice.commands.slice(0, drops && isDemonstration(state) ? drops : drops + 1);
  }

  const pace = (state: TetrisState): number =>
    isDemonstration(state) ? DEMONSTRATION_PACE_MS : paceOf(state);
  return { adviceFor, suggest, moves, pace };
}
