// An element's events, for those who listen: their types, and their names for code that passes them on.
import type { GameEventMap, SoloEventMap } from './outputs/dom-events.js';

/** The keys of an event map at run time. It is a record, since the compiler then misses none. */
export type EventNames<Events> = Readonly<Record<keyof Events, true>>;

export const GAME_EVENTS: EventNames<GameEventMap<unknown>> = {
  'game-start': true,
  'game-change': true,
  'game-end': true,
  'game-error': true,
};

export const SOLO_EVENTS: EventNames<SoloEventMap<unknown>> = { ...GAME_EVENTS, 'race-end': true };

/** The type of `addEventListener` and `removeEventListener` on an element with these events. */
export type Listening<Events> = (<Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];
