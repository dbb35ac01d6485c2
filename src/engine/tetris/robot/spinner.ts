// AutoPlay for points: it sets up T-spins while the game is slow enough for them.
import { MODES } from '../modes.js';
import { gravityOf } from '../timing.js';
import type { Field, TetrisCommand, TetrisState } from '../types.js';
import { thinkOn } from '../../thought.js';
import { searchAttack, type Choice, type Judgement } from './attack/beam.js';
import { commandsFor, viewOf } from './attack/view.js';
import { WEIGHTS } from './attack/weights.js';
import { entering } from './stack.js';

/** Narrow enough to decide within one beat. */
const JUDGEMENT: Judgement = { weights: WEIGHTS, depth: 4, width: 6, spins: true };
/** Microseconds a row. From level 14 on, a piece lands before it is over its place. */
const FASTEST_GRAVITY = 15_000;
const HIGHEST_STACK = 12;

/** Every beat asks again, and the answer changes only with a lock or a hold. */
const answers = new WeakMap<Field, { question: string; choices: Choice[] }>();

function choicesFor(state: TetrisState): Choice[] {
  const { stack, piece, ...rest } = viewOf(state);
  const question = JSON.stringify([piece.type, rest]);
  const known = answers.get(state.field);
  if (known?.question === question) return known.choices;
  const view = { ...rest, stack, piece: entering(stack, piece.type) ?? piece };
  const choices = thinkOn(searchAttack(view, JUDGEMENT), Infinity)?.result ?? [];
  answers.set(state.field, { question, choices });
  return choices;
}

/** Undefined where plain stacking does better: under classic rules, against the clock, at speed, or near the top. */
export function spinningCommands(state: TetrisState): TetrisCommand[] | undefined {
  const { rules, mode } = state.options;
  const isForPoints = rules === 'modern' && MODES[mode].rankedBy === 'points';
  const isSafe = gravityOf(state) >= FASTEST_GRAVITY && state.field.length <= HIGHEST_STACK;
  if (state.status !== 'playing' || !isForPoints || !isSafe) return undefined;
  const [best] = choicesFor(state);
  return best && commandsFor(state, best);
}
