// All that the reducer needs to know of a game.
import type { GameTypes, Outcome, Rules, Stamped, Step } from '../../engine/rules.js';
import type { SceneName } from '../../scenes/table.js';
import type { HasEvents, StepFacts } from './events.js';
import type { Attributes } from './game-request.js';
import type { Settings } from './settings.js';

export interface GameLogic<G extends GameTypes> {
  rules: Rules<G>;
  /** Options for the game that stands in until the attributes are read, where the default is slow to make. */
  standIn?: G['options'];
  /** The attributes that are engine options. */
  optionNames: readonly string[];
  /** Throws a `GameError` if a property of the game's own is wrong. */
  checkAttributes?(attributes: Attributes): void;
  /** The scene for a host that names none, where that is not the table's first. */
  defaultScene?(attributes: Attributes): SceneName | undefined;
  /** The options that the player has picked. Those that the host has `given` win over them. */
  chosenOptions(settings: Settings, given: Attributes, isNarrow: boolean): G['options'];
  /** Whether those depend on the box, which must then be measured before the first game is dealt. */
  fitsBox?(attributes: Attributes): boolean;
  /** Such a game goes on without its player, so it pauses when they look away. */
  isRealTime: boolean;
  /** Whether the host's options give the same game each time. */
  isFixed(given: Attributes): boolean;
  /** For the oldest saves, which did not say that a game was a friend's. */
  isUnmarkedGuest?(game: G['state'], given: Attributes): boolean;
  /** For a game that is easier once it has been seen solved: a name for its starting position. */
  fingerprintOf?(game: G['state']): string | undefined;
  /** Lower is better, and null is a game that was not finished. A game without this has no races and no contests. */
  rankOf?(game: G['state']): number | null;
  /** Whether the command shows the whole solution, which counts for more than a hint. */
  showsAnswer?(command: Stamped<G>): boolean;
  /** For a finished game that is one round of several: the round that follows it, if any does. */
  nextRound?(game: G['state']): G['state'] | undefined;
  /** How the whole contest stands, where that is not the game's own status. It is `playing` between rounds. */
  outcomeOf?(game: G['state']): Outcome;
  opensWithCountdown?(game: G['state']): boolean;
  isExercise?(game: G['state']): boolean;
  /** For an exercise: a name that all of its deals share, and how many in a row pass it. */
  drillOf?(game: G['state'], attributes: Attributes): { id: string; needed: number } | undefined;
  /** Whether nothing happens in an exercise until the player moves, so that it needs no countdown. */
  isStill?(game: G['state']): boolean;
  /** Whether the game may have no solution. It then starts only after a `dealt` message. */
  needsDeal?(game: G['state']): boolean;
  /** `before` is the game on which the step was taken. */
  factsOf?(before: G['state'], step: Step<G['state'], G['event']>): StepFacts;
  /** Whether what happened is worth saving at once. Anything else is saved with the next second. */
  isMilestone(happened: HasEvents<G>): boolean;
}
