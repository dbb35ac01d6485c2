// Where the robot puts a piece. Its errors come from the seed, so a match is the same everywhere.
import { hashText, Random } from '../../random.js';
import { moved } from '../../tetris/pieces.js';
import { searchAttack, type Choice } from '../../tetris/robot/attack/beam.js';
import { commandsFor, viewOf } from '../../tetris/robot/attack/view.js';
import { dropped, fitsStack, type Stack } from '../../tetris/robot/stack.js';
import { thinkOn, type Thought } from '../../thought.js';
import { rowsIncoming } from '../garbage.js';
import type { MatchCommand, MatchState, Player } from '../types.js';
import { SKILLS, type Skill } from './skills.js';

/** One tap too many or too few, as a person's misdrop is. */
function slipped(stack: Stack, choice: Choice, way: number): Choice[] {
  const aloft = moved({ ...choice.place, y: stack.length }, way, 0);
  return fitsStack(stack, aloft) ? [{ ...choice, place: dropped(stack, aloft), spin: 'none' }] : [];
}

/** The places that it would take, the first for choice. It sees only what a player sees. */
export function* decide({ options, sides }: MatchState, player: Player, skill: Skill): Thought<Choice[]> {
  const rules = SKILLS[skill];
  const side = sides[player];
  const view = viewOf(side.game, rowsIncoming(side));
  const choices = yield* searchAttack({ ...view, canHold: view.canHold && rules.usesHold }, rules);
  const random = new Random(hashText(`robot ${player} ${side.game.pieces} ${options.seed}`));
  const chance = random.below(100);
  if (!choices.length || chance >= rules.slips + rules.oversights) return choices;
  const errors =
    chance < rules.slips
      ? slipped(view.stack, choices[0], random.pick([-1, 1]))
      : choices.slice(1 + random.below(2));
  return [...errors, ...choices];
}

/** The commands for the first of the choices that the piece can still reach. */
export function commandsOf(
  { sides }: MatchState,
  player: Player,
  choices: Choice[],
): MatchCommand[] | undefined {
  for (const choice of choices) {
    const commands = commandsFor(sides[player].game, choice);
    if (commands) return commands.map((command) => ({ ...command, player }) as MatchCommand);
  }
  return undefined;
}

export function suggest(state: MatchState, player: Player, skill: Skill): MatchCommand[] {
  if (state.status !== 'playing') return [];
  const choices = thinkOn(decide(state, player, skill), Infinity)?.result ?? [];
  return commandsOf(state, player, choices) ?? [{ type: 'hard-drop', player }];
}
