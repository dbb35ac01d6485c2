// What a game gives the shared cabinet. A new game implements this, and nothing shared needs to change.
import type { Phrase } from '../../browser/audio/synth.js';
import type { PadButton } from '../../browser/gamepad.js';
import type { Press } from '../../browser/key-repeat.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import type { Update } from '../../engine/session.js';
import type { Cabinet } from './cabinet.js';
import type { Dictionary } from './i18n/messages.js';
import type { Wording } from './i18n/wording.js';

export type Figures = Record<string, number>;

export interface Result {
  /** The list that the game belongs in, such as `modern/sprint`. */
  board: string;
  /** Lower is better. Null can't be ranked. */
  rank: number | null;
  figures: Figures;
}

/** How a game's results are listed and shared. */
export interface Scorekeeper<G extends GameTypes> {
  resultOf(state: G['state']): Result;
  boardName(wording: Wording, board: string): string;
  /** The figure that ranks a game, and then the lesser ones. */
  describe(wording: Wording, board: string, figures: Figures): string[];
  /** What a friend needs: options for a link, or text for the element to load. */
  invitation(state: G['state'], replay: string | null): { link: Record<string, string>; text: string };
  /** The options in such text, if it holds any. */
  readInvitation?(text: string): G['options'] | undefined;
}

export interface Presenter<G extends GameTypes> {
  /** The options that the player has picked. */
  chosenOptions(): G['options'];
  /** Draws and announces what just happened. It runs before the next frame. */
  show(update: Update<G>): void;
  /** The element that takes the keys. */
  focusTarget(): HTMLElement | null | undefined;
  keyAction(code: string, isShifted: boolean): string | undefined;
  press(press: Press): void;
  title(): string;
  outcome(): string;
  opensWithCountdown(): boolean;

  renderStage(): unknown;
  /** Whatever stands around the stage, besides the tools. */
  renderSurround(): unknown;
  renderTools(): unknown;
  renderPickers(): unknown;
  renderPauseActions(): unknown;
  renderSettings(): unknown;
  renderHelp(): unknown;
}

export interface GameDefinition<G extends GameTypes> {
  rules: Rules<G>;
  english: Dictionary;
  scorekeeper: Scorekeeper<G>;
  /** The attributes that are engine options. */
  optionNames: readonly string[];
  /** Throws a `GameError` if a property of the game's own is wrong. */
  checkProperties?(host: object): void;
  /** Such a game goes on without its player, so it pauses when they look away. */
  isRealTime: boolean;
  /** Whether a change is worth saving at once. */
  isMilestone(update: Update<G>): boolean;
  padActions: Partial<Record<PadButton, string>>;
  music: readonly Phrase[];
  effectOf(update: Update<G>): readonly Phrase[] | undefined;
  createPresenter(cabinet: Cabinet<G>): Presenter<G>;
}
