// Apart from the class, since a diagram and a calendar pass these events on without the board's code.
import type { ClearEvent, TetrisSnapshot } from '../../engine/tetris/types.js';
import { SOLO_EVENTS, type EventNames } from '../../shell/event-types.js';
import type { SoloEventMap } from '../../shell/outputs/dom-events.js';

declare module '../../shell/outputs/dom-events.js' {
  interface OwnEvents {
    tetris: {
      'game-clear': CustomEvent<Omit<ClearEvent, 'type'>>;
      'game-mistake': CustomEvent<{ piece: number }>;
    };
  }
}

export type BoardEvents = SoloEventMap<TetrisSnapshot>;

export const BOARD_EVENTS: EventNames<BoardEvents> = {
  ...SOLO_EVENTS,
  'game-clear': true,
  'game-mistake': true,
};
