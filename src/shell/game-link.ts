// How a leaderboard, which may be in another script, reaches its game. This is no part of the public interface.
import type { Observable } from 'rxjs';
import type { GameTypes } from '../engine/rules.js';
import type { ContestStatus, ElementState } from './state/state.js';

export const LINK: unique symbol = Symbol.for('tinsel-arcade.link');
/** The game sends this to itself, and no further, when its player asks for the leaderboard's form. */
export const ENTER_EVENT = 'tinsel-arcade-enter';

export interface GameLink {
  /** The engine's name for the game. */
  name: string;
  states: Observable<ElementState<GameTypes>>;
  /** Undefined says that the leaderboard has gone. */
  setContest(contest?: ContestStatus): void;
  markSent(replay: string): void;
  watch(replay: string): void;
  race(replay: string, name: string): void;
}
