import { property } from 'lit/decorators.js';
import { isInPress } from '../browser/presence.js';
import { attempt, GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/rules.js';
import { replayOf } from '../engine/session.js';
import type { SceneName } from '../scenes/table.js';
import { ArcadeElement, asSwitch } from './arcade-element.js';
import { createGame, type Game } from './create-game.js';
import type { Listening } from './event-types.js';
import { reportError } from './fire.js';
import type { GameDefinition } from './game-definition.js';
import { snapshotOf, type ElementSnapshot, type GameEventMap } from './outputs/dom-events.js';
import { option, optionNamesOf, propertyNamesOf, valuesOf, type ElementClass } from './properties.js';
import type { Attributes } from './state/game-request.js';
import { problemOf } from './state/state.js';
import type { Theme } from './ui/theme.js';

/** For our own subclasses. A host's subclass may use any name for itself. */
export const GAME: unique symbol = Symbol();

/**
 * The attributes and methods that both games have.
 *
 * @fires game-start - A game has begun. `detail` is its snapshot.
 * @fires game-change - Something in the snapshot other than `elapsed` has changed. `detail` is the snapshot.
 * @fires game-end - A game was won or lost. `detail` is its snapshot. A loss that the player takes back can end again, with no `game-start` between.
 * @fires game-error - `detail` is `{ code, message, fatal }`.
 *
 * @slot logo - The host's picture or name, shown above the game in every status.
 * @slot backdrop - The host's picture, in place of the scene's landscape. It covers the box.
 * @slot won - Shown when the game is won. It stays within the winner's reach, after a reload and in later games too.
 * @slot lost - Shown when the game is lost.
 *
 * @csspart frame - The whole game.
 * @csspart menu - The row of sound, records, settings and help.
 * @csspart tools - The buttons that show during play.
 * @csspart card - The start, pause, end or error card.
 * @csspart error - The error card.
 * @csspart heading - A card's heading.
 * @csspart panel - A dialog.
 * @csspart note - A hint, a notice, or the strip that warns of a failure.
 * @csspart countdown - The number before a start or a resume.
 * @csspart replay - The replay controls.
 * @csspart seek - The seek bar.
 * @csspart figure - Each labelled number.
 * @csspart picker - Each row of choices.
 * @csspart button - Every button. Each also has one of `start`, `pause`, `resume`, `restart`, `new`, `hint`, `autoplay`, `sound`, `prize`, `records`, `settings`, `help`, `close`, `share`, `watch`, `race`, `play`, `speed`, `copy`, `save`, `open`, `open-file`, `export`, `import`, `erase`, `continue`, `use-settings`, `answer` and `cancel`, or a name of its game's own.
 *
 * @cssprop --tinsel-background - The background, which may be `transparent`. Surfaces and the sky derive from it.
 * @cssprop --tinsel-text - Text and icons.
 * @cssprop --tinsel-accent - The main button, and switches that are on.
 * @cssprop --tinsel-font - The font family.
 * @cssprop --tinsel-on-accent - Text on the accent. Black or white, whichever reads better.
 * @cssprop --tinsel-surface - Cards and dialogs. The background with a little of the text colour.
 * @cssprop --tinsel-border - Their borders.
 * @cssprop --tinsel-warning - Errors, loops, and a stack near the top.
 * @cssprop --tinsel-radius - The corner radius. 14px.
 * @cssprop --tinsel-duration - The base time of animations. 200ms.
 */
export abstract class GameElement<Command, Snapshot> extends ArcadeElement {
  /** Any text. `daily` is the calendar date. Without it, each game is new. */
  @option @property() seed?: string;
  /** An IANA zone, such as `Europe/London`, that decides the date for `seed="daily"`. The default is the visitor's. */
  @property({ attribute: 'time-zone' }) timeZone?: string;
  /** Starts without the button, and without taking the focus. */
  @property(asSwitch) autostart?: boolean;
  /** Starts, and lets the computer play. */
  @property(asSwitch) autoplay?: boolean;
  /** Shows this replay instead of a game. */
  @property() replay?: string;
  /** `full` (default), `none`, or some of `play`, `touch`, `options`, `hint`, `solve`, `autoplay`, `sound`, `settings`, `records`, `share`, `challenge` and `data`. `share` brings `challenge` with it. `no-solve no-autoplay` gives all but those. */
  @property() controls?: string;
  /** The game's shown and spoken title. */
  @property() label?: string;
  /** The embed page that shared links open. Without it, Share gives this page's address and text that the element can open. */
  @property({ attribute: 'share-url' }) shareUrl?: string;
  /** `night` (default), `daylight`, `retro` or `contrast`. `auto` is `night` or `daylight`, by the page's `color-scheme` and the visitor's preference. */
  @property() theme?: Theme;
  /** `winter` (default), `spring`, `summer`, `autumn`, `party` or `plain`. A board with a `goal` defaults to `plain`. It changes art, words and music, and never the game. */
  @property() scene?: SceneName;
  /** Turns sound effects on, once the visitor has used the page. */
  @property(asSwitch) sound?: boolean;
  /** Turns music on, once the visitor has used the page. */
  @property(asSwitch) music?: boolean;
  /** An audio file to loop instead of the built-in music. */
  @property({ attribute: 'music-src' }) musicSrc?: string;
  /** A name that keeps this element's data apart, or `off` to store nothing. */
  @property() storage?: string;
  /** `focus` (default), or `page` to hear keys anywhere on a page that is only the game. */
  @property() keys?: 'focus' | 'page';
  /** With `lazy`, the loader fetches its code only when it nears the screen. */
  @property() loading?: 'eager' | 'lazy';

  readonly #definition: GameDefinition<GameTypes>;
  readonly #game: Game<GameTypes>;
  readonly #propertyNames: string[];
  #posted?: Attributes;

  /** @internal */
  constructor(definition: object, element: ElementClass) {
    super();
    this.#definition = { ...definition, optionNames: optionNamesOf(element) } as GameDefinition<GameTypes>;
    this.#propertyNames = propertyNamesOf(element);
    this.#game = createGame(this, this.#definition);
  }

  /** @internal */
  protected get [GAME](): Game<GameTypes> {
    return this.#game;
  }

  /** The game, once it has heard of every change of an attribute, so that no method acts on old ones. */
  #sync(): Game<GameTypes> {
    const names = this.#propertyNames;
    // A listener can change one again while the last change is being reported.
    while (!this.#posted || names.some((name) => !Object.is(Reflect.get(this, name), this.#posted?.[name]))) {
      this.#posted = { ...valuesOf(this, names), baseUrl: this.baseURI };
      const attributes = this.#posted;
      if (this.isConnected && this.#definition.fitsBox?.(attributes))
        this.#game.post({ kind: 'box', width: this.clientWidth, height: this.clientHeight });
      this.#game.post({ kind: 'attributes', attributes });
    }
    return this.#game;
  }

  /** Begins a new game, from any status. */
  start(): void {
    this.#sync().post({ kind: 'start' });
  }

  /** Gives up the game and returns to `ready`. */
  reset(): void {
    this.#sync().post({ kind: 'reset' });
  }

  /** Stops the clock of a game that is being played. */
  pause(): void {
    this.#sync().post({ kind: 'pause' });
  }

  /** Goes on with a paused game, at once. */
  resume(): void {
    this.#sync().post({ kind: 'resume' });
  }

  /** Queues an engine command, without `at`. A malformed one gives a `game-error`. */
  send(command: Command): void {
    const { post } = this.#sync();
    const checked = attempt(() => this.#definition.rules.readCommand(command));
    if (checked instanceof GameError) reportError(this, checked);
    else post({ kind: 'command', command: checked, source: 'player', isFromHostControl: isInPress(this) });
  }

  /** The game as plain data, or null while an attribute is wrong. */
  snapshot(): ElementSnapshot<Snapshot> | null {
    const state = this.#sync().state();
    if (problemOf(state)) return null;
    return snapshotOf(this.#definition.rules, state.session) as unknown as ElementSnapshot<Snapshot>;
  }

  /** The game so far as replay text, or null if no person has taken part in it. */
  getReplay(): string | null {
    return replayOf(this.#sync().state().session);
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#game.focus.home()?.focus(options);
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#sync();
  }

  /** @internal */
  protected override render(): unknown {
    return this.#game.render();
  }

  declare addEventListener: Listening<GameEventMap<Snapshot>>;
  declare removeEventListener: Listening<GameEventMap<Snapshot>>;
}
