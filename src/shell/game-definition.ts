// What a game supplies. A new game implements this, and nothing shared needs to change.
import type { ReactiveElement } from 'lit';
import type { Observable } from 'rxjs';
import type { PadPress } from '../browser/gamepad.js';
import type { Press } from '../browser/key-repeat.js';
import type { GameTypes } from '../engine/rules.js';
import type { ChunkLoader } from './chunks/chunk-loader.js';
import type { GameChunks } from './chunks/schedule.js';
import type { Dictionary, TextKey } from './i18n/messages.js';
import type { Translator } from './i18n/translator.js';
import type { PadActions } from './inputs/pad.js';
import type { DomEventsDefinition } from './outputs/dom-events.js';
import type { SpeechDefinition } from './outputs/speech.js';
import type { GameInput } from './runner.js';
import type { Update } from './state/events.js';
import type { GameLogic } from './state/game-logic.js';
import type { Post } from './state/messages.js';
import type { ElementState } from './state/state.js';
import type { Scoring } from './storage/scorekeeper.js';
import type { Look } from './ui/look.js';
import type { Notices } from './ui/notices.js';
import type { BoardTemplates, ViewData } from './ui/view-data.js';

export interface BoardPorts<G extends GameTypes> {
  host: ReactiveElement;
  state: () => ElementState<G>;
  post: Post<G>;
  addInput: (input: GameInput<G>) => void;
  translator: () => Translator;
  look: () => Look;
  notices: Pick<Notices, 'say' | 'announce'>;
  load: ChunkLoader['load'];
}

/** A game's own picture and controls. */
export interface Board<G extends GameTypes, ViewState = unknown> {
  /** Whatever it shows that is no part of the game, such as a zoom or a flash. */
  viewState: Observable<ViewState>;
  render(view: ViewData<G>, viewState: ViewState): BoardTemplates;
  /** Draws what can't wait for a template, such as a move. */
  show(update: Update<G>): void;
  /** The element that takes the keys. */
  focusTarget(): HTMLElement | null | undefined;
  keyAction(code: string, isShifted: boolean): string | undefined;
  press(press: Press): void;
  /** For a game that tells its pads apart. It says whether it has used the press. */
  takePad?(press: PadPress): boolean;
}

export interface GameDefinition<G extends GameTypes>
  extends GameLogic<G>, SpeechDefinition<G>, Scoring<G>, GameChunks<G>, DomEventsDefinition<G> {
  english: Dictionary;
  title: TextKey;
  padActions: PadActions;
  /** Selects the parts of its picture that take presses. */
  playArea: string;
  createBoard(ports: BoardPorts<G>): Board<G>;
}
