import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { BehaviorSubject, distinctUntilChanged, fromEvent, map, merge, switchMap } from 'rxjs';
import { LOADER_TAG, type Loader } from '../../browser/loader-tag.js';
import { windowOf } from '../../browser/presence.js';
import { attempt, GameError } from '../../engine/errors.js';
import type { Cell, Goal, PieceType } from '../../engine/tetris/types.js';
import { readInteger, readSwitch } from '../../engine/typed-text.js';
import { ArcadeElement, asNumber, asSwitch, focusWhenReady } from '../../shell/arcade-element.js';
import { connectionOf, during } from '../../shell/connection.js';
import type { EventNames, Listening } from '../../shell/event-types.js';
import { fire, reportError } from '../../shell/fire.js';
import { Translator, translatorsOf } from '../../shell/i18n/translator.js';
import { containPresses } from '../../shell/inputs/containment.js';
import { propertyNamesOf, valuesOf } from '../../shell/properties.js';
import { themesOf, type FixedTheme, type Theme } from '../../shell/ui/theme.js';
import { PressGuard } from '../../shell/ui/press-guard.js';
import { replaceText } from '../../shell/ui/widgets.js';
import { BOARD_EVENTS, type BoardEvents } from '../tetris-board/events.js';
import type { Palette } from '../tetris-board/palette.js';
import { blockStyles } from '../tetris-board/view/blocks.styles.js';
import { describePage } from './alternative.js';
import { readDiagram, type Diagram } from './diagram.js';
import { diagramEnglish } from './english.js';
import { captionOf } from './pages.js';
import { PracticeController } from './practice/controller.js';
import { renderBoard, renderOffer, type Opened } from './practice/view.js';
import { diagramStyles } from './styles.js';
import { Swipes } from './swipes.js';
import { renderCaption, renderPage, renderPager, renderSheet, type DiagramView } from './view.js';

export interface DiagramSnapshot {
  page: number;
  pages: number;
  field: string[];
  piece: { type: PieceType; cells: Cell[] } | null;
  comment: string;
}

export interface DiagramEvents extends BoardEvents {
  'page-change': CustomEvent<DiagramSnapshot>;
}

const BOARD_SOURCES = ['tetris-board', LOADER_TAG];
const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/**
 * A picture of a falling-block position, or a series of them, which a reader can play in place.
 *
 * @tagname tetris-diagram
 *
 * @fires page-change - A page was turned. `detail` is the snapshot.
 * @fires game-error - An attribute is wrong. `detail` is `{ code, message, fatal }`. The events of an exercise bubble out too.
 *
 * @csspart frame - The whole diagram.
 * @csspart field - The picture.
 * @csspart queue - The pieces of a quiz.
 * @csspart comment - The page's comment.
 * @csspart position - The page's number.
 * @csspart button - Every button. Each also has one of `previous`, `next`, `practice` and `back`.
 * @csspart solved - The `practice` button, once the reader has solved the exercise.
 * @csspart board - The `<tetris-board>` of an exercise.
 * @csspart error - The message about a wrong attribute.
 */
export class TetrisDiagram extends ArcadeElement {
  static override styles: CSSResultGroup = [blockStyles, diagramStyles];
  /** @internal */
  static readonly events: EventNames<DiagramEvents> = { ...BOARD_EVENTS, 'page-change': true };

  /** A fumen string, or a link that holds one. */
  @property() fumen?: string;
  /** One picture instead, written as for the board. Its rows may be full. */
  @property() field?: string | readonly string[];
  /** The page shown, from 1. */
  @property(asNumber) page?: number = 1;
  /** The least number of rows shown. */
  @property(asNumber) rows?: number;
  /** Swaps left and right, with S and Z, and J and L. */
  @property(asSwitch) mirror?: boolean;
  /** Offers to play the position, where `<tetris-board>` is on the page or the loader can fetch it. */
  @property(asSwitch) practice?: boolean;
  /** With `practice`: a goal as on the board, which the reader may reach in any way. Without it, the exercise is to do what the diagram shows. */
  @property() goal?: Goal;
  /** With `practice`: the pieces to deal in place of the diagram's own, or a pattern, as on the board. */
  @property() queue?: string;
  /** With `practice`: as on the board. */
  @property(asNumber) streak?: number;
  /** `conventional` (default) or `tinsel`. */
  @property() palette?: Palette;
  /** As on the games. */
  @property() theme?: Theme;
  /** The spoken title. */
  @property() label?: string;
  /** With `lazy`, the loader fetches its code only when it nears the screen. */
  @property() loading?: 'eager' | 'lazy';

  @state() private translator = new Translator('en', diagramEnglish);
  @state() private shownTheme: FixedTheme = 'night';
  @state() private hasBoard = false;
  @state() private opened?: Opened;
  @state() private isPrinting = false;
  @state() private announcement = '';
  readonly #themes = new BehaviorSubject<Theme>('night');
  readonly #swipes = new Swipes((by) => this.#turn(by));
  readonly #connection = connectionOf(this);
  readonly #practice = new PracticeController(this, this.#connection);
  readonly #guard = new PressGuard(this, '[part~=card]');
  #read?: { source: string; diagram: Diagram | GameError };
  #turnedTo?: number;
  #reported?: string;

  declare addEventListener: Listening<DiagramEvents>;
  declare removeEventListener: Listening<DiagramEvents>;

  constructor() {
    super();
    const connection = this.#connection;
    during(connection, () => translatorsOf(this, diagramEnglish)).subscribe(
      (translator) => (this.translator = translator),
    );
    during(connection, () =>
      this.#themes.pipe(
        distinctUntilChanged(),
        switchMap((theme) => themesOf(this, theme)),
      ),
    ).subscribe((theme) => (this.shownTheme = theme));
    during(connection, () => containPresses(this, 'button, .paged .picture')).subscribe();
    during(connection, () =>
      merge(fromEvent(windowOf(this), 'beforeprint'), fromEvent(windowOf(this), 'afterprint')).pipe(
        map(({ type }) => type === 'beforeprint'),
      ),
    ).subscribe((isPrinting) => {
      this.isPrinting = isPrinting;
      this.performUpdate();
    });
  }

  /** Turns to the next page, if there is one. */
  next(): void {
    this.#turn(1);
  }

  /** Turns to the page before, if there is one. */
  previous(): void {
    this.#turn(-1);
  }

  /** `{ page, pages, field, piece, comment }`. `field` is as in the engine, without the page's piece. `piece` is `{ type, cells }` or null. It is null while an attribute is wrong. */
  snapshot(): DiagramSnapshot | null {
    const view = this.#view();
    if (view instanceof GameError) return null;
    const { index, diagram } = view;
    const { field, piece, comment } = diagram.pages[index];
    return {
      page: index + 1,
      pages: diagram.pages.length,
      field: [...field].reverse(),
      piece: structuredClone(piece),
      comment,
    };
  }

  /** @internal */
  protected override willUpdate(): void {
    const view = this.#view();
    const problem = view instanceof GameError ? view : undefined;
    if (!(view instanceof GameError)) this.#themes.next(view.diagram.theme);
    const isNews = problem?.message !== this.#reported;
    this.#reported = problem?.message;
    if (problem && isNews) reportError(this, problem, true);
    if (!readSwitch(this.practice)) this.opened = undefined;
    else if (BOARD_SOURCES.some((tag) => customElements.get(tag))) this.hasBoard = true;
    else
      for (const tag of BOARD_SOURCES)
        void customElements.whenDefined(tag).then(() => (this.hasBoard = true));
  }

  /** @internal */
  protected override render(): TemplateResult {
    const view = this.#view();
    if (view instanceof GameError)
      return html`<div class="frame" part="frame">
        <p class="problem" part="error" role="alert" lang="en">${replaceText(view.message)}</p>
      </div>`;
    const { palette, pages, label } = view.diagram;
    const theme = this.shownTheme;
    const isPaged = pages.length > 1 && !this.opened;
    return html`<div
      class="frame ${theme} ${palette} ${theme === 'contrast' ? 'marked' : ''} ${isPaged ? 'paged' : ''}"
      part="frame"
      role="group"
      aria-label=${label || view.translator.t('diagramTitle')}
      lang=${view.translator.language}
      tabindex=${isPaged ? -1 : nothing}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      @pointerdown=${this.#swipes}
      @pointerup=${this.#swipes}
    >
      ${this.isPrinting && pages.length > 1 ? renderSheet(view) : this.#renderContent(view)}
      ${isPaged ? html`<span class="unseen" role="status">${replaceText(this.announcement)}</span>` : nothing}
    </div>`;
  }

  #renderContent(view: DiagramView): unknown {
    const { translator } = view;
    const opened = this.isPrinting ? undefined : this.opened;
    if (opened)
      return html`${renderBoard(view, opened)}
        <button part="button back" @click=${() => this.#practise()}>
          ${replaceText(translator.t('backToDiagram'))}
        </button>`;
    const isOffered = readSwitch(this.practice) && this.hasBoard;
    return [
      renderPage(view),
      renderPager(view, (by) => this.#turn(by)),
      renderCaption(view),
      isOffered
        ? renderOffer(translator, this.#practice.offerFor(view), (chosen) => this.#practise(chosen))
        : nothing,
    ];
  }

  /** The attributes as they are now. A fumen is decoded only when they have changed. */
  #view(): DiagramView | GameError {
    const given = valuesOf(this, PICTURE_NAMES);
    const source = JSON.stringify(given);
    const before = this.#read;
    const diagram = before?.source === source ? before.diagram : attempt(() => readDiagram(given));
    this.#read = { source, diagram };
    if (diagram instanceof GameError) return diagram;
    if (diagram !== before?.diagram) {
      this.opened = undefined;
      // The page that a reader had turned to is no mistake of the host's.
      if (this.page === this.#turnedTo && Number(this.page) > diagram.pages.length) this.page = 1;
    }
    return attempt(() => ({
      diagram,
      index: (readInteger('page', this.page, 1, diagram.pages.length) ?? 1) - 1,
      translator: this.translator,
    }));
  }

  #turn(by: number): void {
    const view = this.#view();
    if (view instanceof GameError) return;
    const { diagram, translator } = view;
    const { length } = diagram.pages;
    const index = Math.max(0, Math.min(length - 1, view.index + by));
    if (index === view.index) return;
    const page = diagram.pages[index];
    this.page = this.#turnedTo = index + 1;
    this.opened = undefined;
    this.announcement = `${translator.t('pageOf', { page: index + 1, pages: length })} ${captionOf(page)} ${describePage(translator, page)}`;
    fire(this, 'page-change', this.snapshot());
  }

  #practise(opened?: Opened): void {
    this.opened = opened;
    this.#guard.screenChanged();
    this.#practice.refresh();
    this.performUpdate();
    const board = this.renderRoot.querySelector<HTMLElement>('.board');
    if (!board) return this.renderRoot.querySelector<HTMLElement>('.offer')?.focus();
    (customElements.get(LOADER_TAG) as Loader | undefined)?.fetchTag('tetris-board', board);
    // Once the game runs, a finger on it can't scroll. If the caption doesn't fit too, the board comes first.
    for (const shown of [this, board]) shown.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    focusWhenReady(this, board, { preventScroll: true });
  }

  #onKey(event: KeyboardEvent): void {
    const isPaged = (event.currentTarget as Element).matches('.paged');
    const step =
      event.altKey || event.ctrlKey || event.metaKey || !isPaged ? undefined : KEY_STEPS[event.key];
    const pressesButton =
      (event.target as Element).matches('button') && (event.key === ' ' || event.key === 'Enter');
    if (step || pressesButton) event.stopPropagation();
    if (!step) return;
    event.preventDefault();
    this.#turn(step);
  }
}

/** The others leave the pages as they are, so changing one decodes nothing again. */
const PICTURE_NAMES = propertyNamesOf(TetrisDiagram).filter(
  (name) => !['page', 'practice', 'loading'].includes(name),
);
