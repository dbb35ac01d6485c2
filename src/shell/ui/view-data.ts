// What the views are drawn from: plain data in, a template out.
import type { GameTypes } from '../../engine/rules.js';
import type { TextKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';
import type { Dialog, ElementState } from '../state/state.js';
import type { Look } from './look.js';

export interface ViewData<G extends GameTypes> {
  state: ElementState<G>;
  translator: Translator;
  title: string;
  look: Look;
}

/** What an inset's template is drawn from. */
export type InsetData<G extends GameTypes> = Omit<ViewData<G>, 'title'>;

/** A moving picture, the rules, and how to play by each kind of input. */
export interface Help {
  lesson: unknown;
  rules: string;
  touch: string;
  mouse?: string;
  keys: [action: string, codes: string[]][];
  pad: string;
}

/** What a race, a challenge or a contest adds to the card that is showing. */
export interface CardExtras {
  heading?: string;
  again?: TextKey;
  /** It takes the place of the line that says whose game this is, and of the figures. */
  content?: unknown;
  /** These go before the card's own buttons, and after them. */
  entry?: unknown;
  actions?: unknown;
}

/** It is undefined in a game that has no races, and while their code is on its way. */
export interface RaceViews<G extends GameTypes> {
  cardExtras(view: ViewData<G>): CardExtras;
  /** Undefined for a dialog that is not about a challenge. */
  renderDialog(dialog: Dialog, view: ViewData<G>): unknown;
}

/** The pieces of the frame that a game fills. Those that seldom show are made when they do. */
export interface BoardTemplates {
  stage: unknown;
  /** Whatever stands around the stage, besides the tools. */
  surround: unknown;
  /** Words about the position, which show for as long as that lasts. */
  note?: unknown;
  /** Whether sound and help stay in sight during play, in a compact box. */
  hasRoomForMenu: boolean;
  /** Whether the player has anything to choose before a game. */
  hasChoices: boolean;
  tools(): unknown;
  pickers(): unknown;
  /** What players must know before they start or go on, whether or not they may choose anything. */
  briefing?(): unknown;
  pauseActions(): unknown;
  /** More for the last card. `bestReplay` is the player's best other game, where the scorekeeper asks for it. */
  result?(bestReplay?: string): unknown;
  endActions?(): unknown;
  /** The last card's heading and first button, where the game alone doesn't decide them. */
  endWords?(): { heading?: string; again?: TextKey } | undefined;
  replayActions?(): unknown;
  /** Undefined while their code is on its way. */
  panels?: { settings(): unknown; help(): Help; wins?(counts: Record<string, number>): unknown };
}
