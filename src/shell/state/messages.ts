// What inputs can ask of the reducer.
import type { ContestEntry } from '../../browser/storage/contest-entry.js';
import type { Helped } from '../../browser/storage/helped.js';
import type { DrillProgress } from '../../browser/storage/profile.js';
import type { Recording } from '../../engine/replay/format.js';
import type { Timeline } from '../../engine/replay/timeline.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Command } from '../../engine/session.js';
import type { Attributes, GameRequest } from './game-request.js';
import type { SettingValues } from './settings.js';
import type { ContestStatus, Dialog, Drill, Rival } from './state.js';

export interface CommandMessage<G extends GameTypes> extends Command<G> {
  /** It came from a person's press on one of the host's own controls. */
  isFromHostControl?: boolean;
  /** It is more of a press or a drag that has already sent one. */
  isRepeat?: boolean;
}

/** A game that was read from storage. */
export interface SavedGame<G extends GameTypes> {
  id: string;
  saved: Timeline<G>;
  date: number;
  isGuest: boolean;
  isGivenUp: boolean;
  rival?: Rival;
}

type HostMessage =
  | { kind: 'attributes'; attributes: Attributes }
  | { kind: 'greeting'; isPresent: boolean }
  | { kind: 'contest'; contest?: ContestStatus }
  | { kind: 'entry-sent'; replay?: string; isSent: boolean }
  | { kind: 'form-reset' }
  | { kind: 'start' | 'reset' | 'pause' | 'resume' };

/** Unlike the host's methods, the built-in controls count down and take the focus. */
type ControlMessage<G extends GameTypes> =
  | { kind: 'press-start' }
  | { kind: 'toggle'; mayStart: boolean }
  | { kind: 'robot'; on: boolean }
  // An echo was chosen, and stored, in another game on the page.
  | { kind: 'settings'; values: SettingValues; isEcho?: boolean }
  | { kind: 'dialog'; dialog?: Dialog }
  | { kind: 'continue'; id: string }
  | { kind: 'invitation'; game: G['state'] }
  | { kind: 'challenge'; rival: Rival }
  | { kind: 'dealt'; from: G['state']; game?: G['state'] }
  | { kind: 'watch'; timeline: Timeline<G> }
  | { kind: 'seek'; to?: number; speed?: number }
  | { kind: 'stop-watching' | 'play-from-here' };

type BrowserMessage =
  // With `isArrival`, the element has only just been put in its place.
  | { kind: 'visible'; isVisible: boolean; isArrival?: boolean }
  | { kind: 'mostly-visible'; isMostlyVisible: boolean }
  | { kind: 'focus'; isFocused: boolean; isFromHostControl?: boolean }
  | { kind: 'box'; width: number; height: number }
  | { kind: 'tick' };

type StorageMessage<G extends GameTypes> =
  | { kind: 'settings-found'; values: SettingValues; replacesChanges?: boolean }
  | { kind: 'drill-found'; from: Drill; progress: DrillProgress }
  | { kind: 'entry-found'; request: GameRequest<G>; entry: ContestEntry }
  | { kind: 'help-found'; helped: Helped }
  | {
      kind: 'saves-found';
      request: GameRequest<G>;
      games: SavedGame<G>[];
      ended: string[];
      hasPlayed: boolean;
      hasPrize: boolean;
    }
  // Another tab has played on from the recording `from`, as far as `ahead`. Without that, the game is over.
  | { kind: 'superseded'; from: Recording<G>; ahead?: Timeline<G> }
  | { kind: 'erased' };

export type Message<G extends GameTypes> =
  CommandMessage<G> | HostMessage | ControlMessage<G> | BrowserMessage | StorageMessage<G>;

export type Post<G extends GameTypes> = (message: Message<G>) => void;
