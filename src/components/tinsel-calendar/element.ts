import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { EMPTY, filter, fromEvent, ReplaySubject, Subject, switchMap, timer, type Observable } from 'rxjs';
import { contentChanges, sizes, visibility } from '../../browser/presence.js';
import { storeChanges } from '../../browser/storage/changes.js';
import { attempt, GameError } from '../../engine/errors.js';
import { isGiven } from '../../engine/typed-text.js';
import { SCENES, type SceneName } from '../../scenes/table.js';
import { focusWhenReady, ArcadeElement, asNumber, asSwitch } from '../../shell/arcade-element.js';
import { connectionOf, during } from '../../shell/connection.js';
import { Translator, translatorsOf } from '../../shell/i18n/translator.js';
import type { EventNames, Listening } from '../../shell/event-types.js';
import { fire, isOfAttempt, reportError } from '../../shell/fire.js';
import { propertyNamesOf, valuesOf } from '../../shell/properties.js';
import { renderProblem, renderWarning } from '../../shell/ui/cards.js';
import { followColours } from '../../shell/ui/colours.js';
import { followGreetings } from '../../shell/ui/greeting.js';
import { greetingStyles } from '../../shell/ui/greeting.styles.js';
import { BACKDROP } from '../../shell/ui/landscape.js';
import { followLook, frameClasses, type Look, type LookConfig } from '../../shell/ui/look.js';
import { followOverflow } from '../../shell/ui/overflow.js';
import { PressGuard } from '../../shell/ui/press-guard.js';
import { sharedStyles } from '../../shell/ui/styles.js';
import type { Theme } from '../../shell/ui/theme.js';
import { BOARD_EVENTS, type BoardEvents } from '../tetris-board/events.js';
import type { TreeEvents } from '../xmas-tree-puzzle/element.js';
import { BackButton } from './back-button.js';
import { challengedDoor } from './challenged-door.js';
import { untilTomorrow } from './dates.js';
import { calendarEnglish } from './english.js';
import { doorsOf, readCalendar, type Door, type CalendarConfig } from './config.js';
import { ProgressController } from './progress-controller.js';
import { progressLink } from './progress-link.js';
import { renderCalendar, type CalendarActions, type Opened } from './view/frame.js';
import { renderLinkDialog, type LinkActions } from './view/link-dialog.js';
import { frameStyles } from './view/frame.styles.js';
import { doorStyles } from './view/doors.styles.js';
import { pictureStyles } from './view/picture.styles.js';

/** A door holds a tree, or the host's own game of either kind. */
type DoorGameEvents = {
  [Type in keyof BoardEvents]: BoardEvents[Type] | (Type extends keyof TreeEvents ? TreeEvents[Type] : never);
};

export interface CalendarEvents extends DoorGameEvents {
  'door-open': CustomEvent<{ door: number }>;
  'door-won': CustomEvent<{ door: number }>;
}

const KEY_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * An advent calendar, or a countdown to anything. Each dated door has a tree to light, and winning it reveals that door's content.
 *
 * @tagname tinsel-calendar
 *
 * @fires door-open - A door was opened. `detail` is `{ door }`. The events of its game bubble out too.
 * @fires door-won - A door was won for the first time. `detail` is `{ door }`.
 * @fires game-error - An attribute is wrong, or progress can't be stored. `detail` is `{ code, message, fatal }`.
 *
 * @slot door-N - What winning door N reveals.
 * @slot game-N - The host's own game for door N. Winning it wins the door.
 * @slot backdrop - The host's picture, in place of the scene's. The doors are cut into it.
 * @slot logo - The host's picture or name.
 *
 * @csspart frame - The whole calendar.
 * @csspart heading - Its title.
 * @csspart door - Each door, a button.
 * @csspart close - The button that leads back from a door.
 * @csspart card - The content of a door that was won, or the error card.
 * @csspart again - The Play again button on that card.
 * @csspart note - A line such as the one that says when a locked door opens.
 * @csspart link - The button for the link that keeps a visitor's doors.
 * @csspart panel - Its dialog.
 */
export class TinselCalendar extends ArcadeElement {
  static override styles: CSSResultGroup = [
    sharedStyles,
    greetingStyles,
    frameStyles,
    pictureStyles,
    doorStyles,
  ];
  /** @internal */
  static readonly events: EventNames<CalendarEvents> = {
    ...BOARD_EVENTS,
    'door-open': true,
    'door-won': true,
  };

  /** The first door's date. The default is 1 December of this year, or of last year during January. */
  @property() starts?: string;
  /** 1 to 31. The default is 24. One opens each day, and never shuts again. */
  @property(asNumber) doors?: number;
  /** An IANA zone whose midnight opens the doors. The default is the visitor's. */
  @property({ attribute: 'time-zone' }) timeZone?: string;
  /** Any text, for puzzles of your own. */
  @property() seed?: string;
  /** The shown and spoken title. */
  @property() label?: string;
  /** As on the games. */
  @property() theme?: Theme;
  /** As on the games. In any but `winter`, it is a countdown with no word of Advent. */
  @property() scene?: SceneName;
  /** Scatters the doors, the same way for every visitor. Keys and screen readers still go by date. */
  @property(asSwitch) shuffle?: boolean;
  /** As on the games. */
  @property() storage?: string;
  /** For the doors' trees, as on the games. The default leaves out AutoPlay, Show solution, records and sharing. */
  @property() controls?: string;
  /** A date to pretend, for a preview. Nothing is stored under it. */
  @property() today?: string;
  /** With `lazy`, the loader fetches its code only when it nears the screen. */
  @property() loading?: 'eager' | 'lazy';

  @state() private calendar?: CalendarConfig | GameError;
  @state() private showsLink = false;
  @state() private linkNote = '';
  @state() private opened?: Opened;
  @state() private ownGame?: Element;
  @state() private triedDoor?: number;
  @state() private box = { width: 640, height: 600 };
  @state() private translator = new Translator('en', calendarEnglish);
  @state() private look!: Look;
  readonly #looks = new ReplaySubject<LookConfig>(1);
  readonly #calendars = new Subject<CalendarConfig | undefined>();
  readonly #guard = new PressGuard(this, '[part~=card]');
  /** Selects what is to take the focus once it is drawn. */
  #focusNext?: string;
  readonly #progress = new ProgressController(this);
  #hasReadAddress = false;
  readonly #back = new BackButton(this);

  readonly #actions: CalendarActions & LinkActions = {
    press: ({ door, status }) => {
      if (status === 'locked') return void (this.triedDoor = door);
      this.#back.enter(door);
      this.open(door);
    },
    close: () => this.close(),
    playAgain: () => this.#show(this.opened && { ...this.opened, showsGame: true, isAgain: true }),
    openLink: () => this.#showLink(true),
    closeLink: () => this.#showLink(false),
    copyLink: (field) => this.#copyLink(field),
    useLink: (text) => this.#useLink(text, true),
  };

  declare addEventListener: Listening<CalendarEvents>;
  declare removeEventListener: Listening<CalendarEvents>;

  constructor() {
    super();
    const connection = connectionOf(this);
    const midnightOf = (calendar?: CalendarConfig): Observable<unknown> =>
      calendar ? timer(untilTomorrow(Date.now(), calendar.config.timeZone)) : EMPTY;
    followLook(this, connection, this.#looks).subscribe((look) => (this.look = look));
    followColours(this, connection);
    followGreetings(this, connection);
    followOverflow(this);
    during(connection, () => translatorsOf(this, calendarEnglish)).subscribe(
      (translator) => (this.translator = translator),
    );
    during(connection, () => sizes(this)).subscribe(
      ({ width, height }) => width && (this.box = { width, height }),
    );
    during(connection, () => contentChanges(this)).subscribe(() => this.#findOwnGame());
    during(connection, () => this.#calendars.pipe(switchMap(midnightOf))).subscribe(() => this.#read());
    // A device that slept has missed its timer, and another tab may have played meanwhile.
    during(connection, () => visibility(this).pipe(filter(Boolean))).subscribe(
      () => void this.#load(this.#read()),
    );
    during(connection, () => fromEvent(window, 'hashchange')).subscribe(() => {
      this.#useLink(location.href, false);
      this.#openChallenged();
    });
    during(connection, () => this.#back.moves()).subscribe((door) => (door ? this.open(door) : this.close()));
    during(connection, () => storeChanges('erased')).subscribe(
      (storage) => storage === this.#read()?.config.storage && this.#progress.clear(),
    );
    this.addEventListener('game-change', (event) => this.#hear(event));
    this.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** Opens a door. A locked one stays shut. */
  open(door: number): void {
    const found = this.snapshot()?.doors[Number(door) - 1];
    if (!found || found.status === 'locked' || found.door === this.opened?.door) return;
    this.#show({ door: found.door, showsGame: found.status !== 'won' });
    if (this.isConnected) this.performUpdate();
    fire(this, 'door-open', { door: found.door });
  }

  /** Goes back to the calendar. */
  close(): void {
    if (this.opened) this.#show(undefined);
  }

  /** `{ doors: [{ door, date, status }] }`, where `status` is `locked`, `open`, `started` or `won`. It is null while an attribute is wrong. */
  snapshot(): { doors: Door[] } | null {
    const calendar = this.#read();
    return calendar ? { doors: doorsOf(calendar, this.#progress.doors) } : null;
  }

  /** @internal */
  protected override willUpdate(): void {
    // A listener can mend an attribute while its error is being reported.
    this.#looks.next((this.#read() ?? this.#read())?.config ?? { theme: 'night', scene: 'plain' });
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { calendar, opened, triedDoor, showsLink, linkNote, box, look } = this;
    const { doors: progress, cannotSave } = this.#progress;
    const known = calendar instanceof GameError ? undefined : calendar;
    const translator = this.translator.withWords(SCENES[known?.config.scene ?? 'plain'].words);
    const doors = known ? doorsOf(known, progress) : [];
    const view = known && {
      calendar: known,
      doors,
      opened,
      triedDoor,
      showsLink,
      linkNote,
      box,
      translator,
      look,
    };
    const link =
      known && showsLink && doors.some(({ status }) => status === 'won')
        ? progressLink(known, this.id, progress)
        : undefined;
    return html`<div class="room"></div>
      <div
        class=${frameClasses(look)}
        part="frame"
        role="group"
        lang=${translator.language}
        ?data-warning=${cannotSave}
        aria-label=${known?.config.label || translator.t('calendarTitle')}
      >
        ${BACKDROP}
        ${view ? renderCalendar({ ...view, hasOwnGame: Boolean(this.ownGame), controls: isGiven(this.controls) ? this.controls : undefined }, this.#actions) : nothing}
        ${calendar instanceof GameError ? renderProblem(translator, calendar) : nothing}
        ${known && showsLink ? renderLinkDialog(translator, link, linkNote, this.#actions) : nothing}
        ${cannotSave ? renderWarning(translator.t('cannotKeepDoors')) : nothing}
        <slot name="logo"></slot><i class="probe"></i>
      </div>`;
  }

  /** @internal */
  protected override updated(): void {
    const selector = this.#focusNext;
    this.#focusNext = undefined;
    const target =
      this.opened?.showsGame && this.ownGame
        ? this.ownGame
        : selector && this.renderRoot.querySelector(selector);
    if (selector && target) focusWhenReady(this, target as HTMLElement, { preventScroll: true });
  }

  /** Reads the attributes and the date afresh. */
  #read(): CalendarConfig | undefined {
    const before = this.calendar;
    const calendar = attempt(() => readCalendar(valuesOf(this, propertyNamesOf(TinselCalendar)), Date.now()));
    if (calendar instanceof GameError) {
      const isNews = !(before instanceof GameError) || before.message !== calendar.message;
      if (isNews) this.calendar = calendar;
      this.#calendars.next(undefined);
      if (isNews) reportError(this, calendar, true);
      return undefined;
    }
    if (JSON.stringify(calendar) !== JSON.stringify(before))
      [this.calendar, this.triedDoor] = [calendar, undefined];
    if (this.#progress.switchTo(calendar)) [this.opened, this.#hasReadAddress] = [undefined, false];
    if (!this.#hasReadAddress && this.isConnected) void this.#readAddress(calendar);
    const doorsNow = doorsOf(calendar, this.#progress.doors);
    if (this.opened && (doorsNow[this.opened.door - 1]?.status ?? 'locked') === 'locked')
      this.opened = undefined;
    this.#calendars.next(
      calendar.isPreview || doorsNow[doorsNow.length - 1].date < calendar.today ? undefined : calendar,
    );
    return calendar;
  }

  async #load(calendar?: CalendarConfig): Promise<void> {
    if (calendar && this.isConnected) this.#revealIfWon(await this.#progress.load(calendar));
  }

  /** The address can hold doors, and the history a door that was open. Both are read against the stored progress. */
  async #readAddress(calendar: CalendarConfig): Promise<void> {
    this.#hasReadAddress = true;
    await this.#load(calendar);
    this.#useLink(location.href, false);
    const door = this.#back.resume();
    if (!door || door === challengedDoor(this, this.snapshot()?.doors ?? [])?.door) this.#openChallenged();
    if (door && !this.opened) this.open(door);
  }

  #openChallenged(): void {
    const found = challengedDoor(this, this.snapshot()?.doors ?? []);
    if (!found) return;
    this.scrollIntoView({ block: 'nearest' });
    if (found.status === 'locked') return void (this.triedDoor = found.door);
    this.open(found.door);
    // A door that was won would show its content.
    this.#show({ door: found.door, showsGame: true });
  }

  #revealIfWon(won: number[]): void {
    if (this.opened && won.includes(this.opened.door))
      this.#show({ door: this.opened.door, showsGame: false });
  }

  /** An address may be for another calendar on the page, or have nothing new, and then there is nothing to say. */
  #useLink(text: string, isPasted: boolean): void {
    const calendar = this.#read();
    if (!calendar) return;
    const { t } = this.translator;
    const added = this.#progress.addLink(calendar, text);
    if (typeof added === 'string') {
      if (isPasted || added === 'damagedLink' || added === 'newerLink') this.linkNote = t(added);
    } else if (added.length || isPasted) {
      this.linkNote = added.length ? t('doorsRestored', { count: added.length }) : t('noNewDoors');
      this.#revealIfWon(added);
    }
  }

  async #copyLink(field: HTMLTextAreaElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.value);
      this.linkNote = this.translator.t('linkCopied');
    } catch {
      field.focus();
      this.linkNote = this.translator.t('copyByHand');
    }
  }

  #showLink(showsLink: boolean): void {
    [this.showsLink, this.linkNote, this.triedDoor] = [showsLink, '', undefined];
    this.#focusNext = showsLink ? '[role=dialog]' : '[part~=link]';
    this.#guard.screenChanged();
  }

  #show(opened: Opened | undefined): void {
    const back = `[part=door][value='${this.opened?.door}']`;
    if (this.matches(':focus-within'))
      this.#focusNext = opened ? '.inside > :is(.card, xmas-tree-puzzle)' : back;
    if (opened && opened.door !== this.opened?.door) [this.linkNote, this.showsLink] = ['', false];
    if (opened) this.#back.follow(opened.door);
    else this.#back.leave();
    [this.opened, this.triedDoor] = [opened, undefined];
    this.#findOwnGame();
    this.#guard.screenChanged();
  }

  #findOwnGame(): void {
    const slot = `game-${this.opened?.door}`;
    this.ownGame = [...this.children].find((child) => child.slot === slot);
    if (this.ownGame && this.#read()?.isPreview) Object.assign(this.ownGame, { storage: 'off' });
  }

  /** Only the visitor's own game of the door's own puzzle counts, and no replay or friend's puzzle. */
  #hear(event: CalendarEvents['game-change']): void {
    const { opened, calendar, ownGame } = this;
    const { status } = event.detail;
    if (!opened || !calendar || calendar instanceof GameError || !isOfAttempt(event)) return;
    const isOurs = event
      .composedPath()
      .includes(ownGame ?? (this.renderRoot.querySelector(`#door-${opened.door}`) as Element));
    const reached = status === 'won' ? 'won' : status === 'playing' ? 'started' : undefined;
    const known = this.#progress.doors[opened.door];
    if (!isOurs || !reached || known === 'won' || known === reached) return;
    this.#progress.add(calendar, { [opened.door]: reached });
    if (reached !== 'won') return;
    this.linkNote = this.translator.t('linkOffer');
    if (ownGame) {
      this.#show({ door: opened.door, showsGame: false });
      this.#guard.screenChanged(true);
    }
    fire(this, 'door-won', { door: opened.door });
  }

  #onKey(event: KeyboardEvent): void {
    const door = this.shadowRoot?.activeElement?.closest<HTMLButtonElement>('[part=door]');
    const step = event.altKey || event.ctrlKey || event.metaKey ? undefined : KEY_STEPS[event.key];
    if (door && (event.key === ' ' || event.key === 'Enter')) event.stopPropagation();
    if (door && step)
      this.renderRoot
        .querySelector<HTMLElement>(`[part=door][value='${Number(door.value) + step}']`)
        ?.focus();
    else if (event.key === 'Escape' && this.opened) this.close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
