// What the reducer tells the outputs. They get the new state and these events, and nothing else.
import type { Helped } from '../../browser/storage/helped.js';
import type { GameError } from '../../engine/errors.js';
import type { GameTypes, Stamped } from '../../engine/rules.js';
import type { Command } from '../../engine/session.js';
import type { SettingValues } from './settings.js';
import type { Cause, Dialog, ElementState, OwnGame } from './state.js';

export type PauseReason =
  | 'asked'
  | 'dialog'
  | 'out-of-view'
  | 'focus-lost'
  | 'stall'
  | 'problem'
  | 'replay-end'
  | 'loaded'
  | 'reopened';

/**
 * What became of a game when another took its place:
 * - `given-up`: the player started afresh, and can still go back to it.
 * - `shelved`: the player opened another game, and can go back to it.
 * - `dropped`: it was over, or had no move in it.
 * - `left`: the host asked for another game. Its save stays for when the host asks for it again.
 * - `gone`: it was erased, or ended in another tab.
 */
export type Fate = 'given-up' | 'shelved' | 'dropped' | 'left' | 'gone';

/** What a game can tell of a step beyond its engine's public events. Each game adds its own to this. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- The games fill it.
export interface StepFacts {}

type GameEvent<G extends GameTypes> =
  | { type: 'replaced'; previous: OwnGame<G>; fate: Fate }
  // Another game is showing, or another moment of a replay.
  | { type: 'loaded' }
  // A saved or resumable game has come back.
  | { type: 'restored' }
  | { type: 'counted'; count: number; by: Cause }
  | { type: 'started'; by: Cause }
  // The player started afresh in mid-play, and the game before is resumable.
  | { type: 'restarted' }
  | { type: 'paused'; reason: PauseReason }
  | { type: 'resumed'; by: Cause }
  // The end of a replay is not the player's own.
  | { type: 'ended'; isOwn: boolean; isGivenUp: boolean }
  // A loss was taken back, so the game can end again.
  | { type: 'reopened' }
  | { type: 'prize-won' }
  | { type: 'drill-changed' }
  | { type: 'entry-changed' }
  | { type: 'robot-switched'; on: boolean; by: Cause };

type PlayEvent<G extends GameTypes> =
  // A person sent a command, which may have changed nothing. `isInPlay` says that the game was being played.
  | { type: 'input'; command: G['command']; isInPlay: boolean; isRepeat: boolean; isFromHostControl: boolean }
  // A command changed the game.
  | { type: 'moved'; command: Stamped<G>; by: Command<G>['source'] | 'replay' }
  // The engine's own events, from a command or from time passing.
  | { type: 'stepped'; events: G['event'][]; facts: StepFacts; wasTicking: boolean }
  | { type: 'replay-advanced' }
  | { type: 'helped'; helped: Helped }
  // The game or its status has changed, if only by the time on its clock.
  | { type: 'changed' }
  // The player's own game has changed enough to be saved again.
  | { type: 'checkpoint' };

type ShellEvent =
  | { type: 'screen-changed' }
  | { type: 'dialog-opened'; name: Dialog['name']; replacesAnother: boolean }
  | { type: 'dialog-closed' }
  | { type: 'settings-changed'; values: SettingValues; isEcho: boolean }
  // The host asks for another game, or for another store, which is another player's.
  | { type: 'request-changed' }
  | { type: 'store-changed' }
  | { type: 'failed'; problem: GameError }
  | { type: 'recovered' }
  | { type: 'shown' }
  | { type: 'focused' }
  | { type: 'saves-added' }
  | { type: 'erased' };

export type ElementEvent<G extends GameTypes> = GameEvent<G> | PlayEvent<G> | ShellEvent;
export type EventType = ElementEvent<GameTypes>['type'];

export interface HasEvents<G extends GameTypes> {
  readonly events: readonly ElementEvent<G>[];
}

/** What one message did. */
export interface Update<G extends GameTypes> extends HasEvents<G> {
  readonly state: ElementState<G>;
  /** Wall time, which never goes back, and the date, which can. Both are in milliseconds. */
  readonly time: number;
  readonly date: number;
}

/** Whether there is an event of any of these types. */
export function has<G extends GameTypes>({ events }: HasEvents<G>, ...types: EventType[]): boolean {
  return events.some(({ type }) => types.includes(type));
}

export function eventOf<G extends GameTypes, Type extends EventType>(
  { events }: HasEvents<G>,
  type: Type,
): Extract<ElementEvent<G>, { type: Type }> | undefined {
  return events.find((event): event is Extract<ElementEvent<G>, { type: Type }> => event.type === type);
}

export function engineEventsOf<G extends GameTypes>({ events }: HasEvents<G>): G['event'][] {
  return events.flatMap((event) => (event.type === 'stepped' ? event.events : []));
}

/** Whether a built-in control has just started or resumed a game, or the countdown to one. */
export function startedByPlayer<G extends GameTypes>(update: HasEvents<G>): boolean {
  return (['counted', 'started', 'resumed'] as const).some((type) => eventOf(update, type)?.by === 'player');
}
