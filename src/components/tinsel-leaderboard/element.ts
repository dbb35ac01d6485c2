import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  distinctUntilChanged,
  EMPTY,
  filter,
  fromEvent,
  map,
  ReplaySubject,
  skip,
  Subject,
  switchMap,
  timer,
} from 'rxjs';
import { calendarDate } from '../../browser/clock.js';
import { contentChanges, visibility } from '../../browser/presence.js';
import { attempt, GameError } from '../../engine/errors.js';
import { ArcadeElement, asNumber } from '../../shell/arcade-element.js';
import { connectionOf, during } from '../../shell/connection.js';
import type { EventNames, Listening } from '../../shell/event-types.js';
import { reportError, type GameErrorDetail } from '../../shell/fire.js';
import { ENTER_EVENT } from '../../shell/game-link.js';
import { Translator, translatorsOf } from '../../shell/i18n/translator.js';
import { propertyNamesOf, valuesOf } from '../../shell/properties.js';
import { followColours } from '../../shell/ui/colours.js';
import { followLook, frameClasses, type Look, type LookConfig } from '../../shell/ui/look.js';
import { themeStyles } from '../../shell/ui/theme.styles.js';
import { widgetStyles } from '../../shell/ui/widgets.styles.js';
import { untilTomorrow } from '../tinsel-calendar/dates.js';
import { readLeaderboard, type LeaderboardConfig } from './config.js';
import { leaderboardEnglish } from './english.js';
import { EntryForm } from './entry-form.js';
import { gameOf, helpAdviceFor, type FollowedGame } from './game.js';
import { listStates, type ListState } from './list-state.js';
import { formStyles } from './view/form.styles.js';
import { renderLeaderboard, renderProblem } from './view/frame.js';
import { frameStyles } from './view/frame.styles.js';
import type { TableActions } from './view/table.js';

export interface LeaderboardEvents {
  'entry-sent': CustomEvent<{ name: string; replay: string }>;
  'game-error': CustomEvent<GameErrorDetail>;
}

const NO_LIST: ListState = { measure: 'time' };

/**
 * A contest's best entries, each checked by replaying it, and the form to enter.
 *
 * @tagname tinsel-leaderboard
 *
 * @fires entry-sent - The server took an entry. `detail` is `{ name, replay }`.
 * @fires game-error - An attribute is wrong, or the list or an entry did not get through. `detail` is `{ code, message, fatal }`.
 *
 * @slot terms - What an entrant agrees to. The form has a box to tick for it.
 *
 * @csspart frame - The whole leaderboard.
 * @csspart heading - Its title.
 * @csspart row - Each entry.
 * @csspart standing - The visitor's own game, and where it stands.
 * @csspart form - The entry form.
 * @csspart note - The line that says what became of an entry.
 * @csspart error - What shows while an attribute is wrong.
 * @csspart button - Every button. Each also has one of `watch`, `race`, `retry` and `send`.
 */
export class TinselLeaderboard extends ArcadeElement {
  static override styles: CSSResultGroup = [themeStyles, widgetStyles, frameStyles, formStyles];
  /** @internal */
  static readonly events: EventNames<LeaderboardEvents> = { 'entry-sent': true, 'game-error': true };

  /** The `id` of the game. Its attributes are the contest, and give the leaderboard its theme and scene. */
  @property() for?: string;
  /** The address of the entries: `{ "version": 1, "entries": [{ "name", "replay" }] }`. A static file will do. */
  @property() src?: string;
  /** An address that takes a form post of `name`, `email` and `replay`. Without it there is only the list. */
  @property() action?: string;
  /** How many entries are shown: 1 to 100. The default is 10. */
  @property(asNumber) rows?: number;
  /** The last date for entries. The day ends in the game's `time-zone`, or else in the visitor's. */
  @property() closes?: string;
  /** With `lazy`, the loader fetches its code only when it nears the screen. */
  @property() loading?: 'eager' | 'lazy';

  @state() private game?: FollowedGame | GameError;
  @state() private list = NO_LIST;
  // The server has refused an entry as too late.
  @state() private isTooLate = false;
  @state() private translator = new Translator('en', leaderboardEnglish);
  @state() private look!: Look;
  #config?: LeaderboardConfig | GameError;
  #reported?: string;
  readonly #gameIds = new ReplaySubject<string | undefined>(1);
  readonly #wanted = new ReplaySubject<{ config?: LeaderboardConfig; game?: FollowedGame }>(1);
  readonly #looks = new ReplaySubject<LookConfig>(1);
  readonly #reloads = new Subject<void>();

  readonly #form = new EntryForm({
    host: this,
    taken: (replay) => {
      this.#followed()?.link.markSent(replay);
      this.#reloads.next();
    },
    closed: () => (this.isTooLate = true),
  });

  readonly #actions: TableActions = {
    watch: ({ replay }) => this.#goToGame()?.link.watch(replay),
    race: ({ replay, name }) => this.#goToGame()?.link.race(replay, name),
    reload: () => this.#reloads.next(),
  };

  declare addEventListener: Listening<LeaderboardEvents>;
  declare removeEventListener: Listening<LeaderboardEvents>;

  constructor() {
    super();
    const connection = connectionOf(this);
    followLook(this, connection, this.#looks).subscribe((look) => (this.look = look));
    followColours(this, connection);
    during(connection, () => translatorsOf(this, leaderboardEnglish)).subscribe(
      (translator) => (this.translator = translator),
    );
    during(connection, () => contentChanges(this)).subscribe(() => this.requestUpdate());
    during(connection, () =>
      this.#gameIds.pipe(
        distinctUntilChanged(),
        switchMap((id) => (id ? gameOf(this, id) : EMPTY)),
      ),
    ).subscribe((game) => (this.game = game));
    during(connection, () =>
      this.#wanted.pipe(
        map(({ config, game }) => ({
          contest: game?.contest,
          src: config?.src ?? '',
          rows: config?.rows ?? 0,
        })),
        distinctUntilChanged((one, other) => JSON.stringify(one) === JSON.stringify(other)),
        switchMap(({ contest, src, rows }) =>
          contest ? listStates(contest, src, rows, this.#reloads) : [NO_LIST],
        ),
      ),
    ).subscribe((list) => this.#showList(list));
    during(connection, () =>
      this.#wanted.pipe(switchMap(({ game }) => (game ? fromEvent(game.element, ENTER_EVENT) : EMPTY))),
    ).subscribe(() => this.#goToForm());
    // The contest may close at midnight, and a device that slept has missed its timer.
    during(connection, () =>
      this.#wanted.pipe(
        switchMap(({ config, game }) =>
          config?.closes && !this.#isClosed() ? timer(untilTomorrow(Date.now(), game?.timeZone)) : EMPTY,
        ),
      ),
    ).subscribe(() => this.requestUpdate());
    during(connection, () => visibility(this).pipe(skip(1), filter(Boolean))).subscribe(() =>
      this.requestUpdate(),
    );
  }

  /** `{ rows: [{ rank, name, value }] }`: the rows that are showing. It is null while an attribute is wrong. */
  snapshot(): { rows: { rank: number; name: string; value: number }[] } | null {
    const config = this.#read();
    if (config instanceof GameError || this.game instanceof GameError) return null;
    const rows = this.list.checked?.rows.slice(0, config.rows) ?? [];
    return { rows: rows.map(({ rank, name, value }) => ({ rank, name, value })) };
  }

  /** @internal */
  protected override willUpdate(changes: Map<PropertyKey, unknown>): void {
    const config = (this.#config = this.#read());
    if (changes.has('action')) this.isTooLate = false;
    const known = config instanceof GameError ? undefined : config;
    // A game that is already there is found at once.
    this.#gameIds.next(known?.gameId);
    const game = this.#followed();
    this.#wanted.next({ config: known, game });
    const problem = this.#problem();
    if (game || problem) this.#looks.next(game?.look ?? { theme: 'night', scene: 'plain' });
    if (!problem) game?.link.setContest(this.#isClosed() ? 'closed' : known?.action ? 'form' : 'open');
    if (problem && problem.message !== this.#reported) reportError(this, problem, true);
    this.#reported = problem?.message;
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { translator, list } = this;
    const problem = this.#problem();
    const config = this.#config as LeaderboardConfig;
    const game = this.#followed();
    const hasTerms = [...this.children].some(({ slot }) => slot === 'terms');
    const renderBody = (): unknown => {
      const form = this.#form.render({
        translator,
        action: config.action,
        entry: game?.entry,
        hasTerms,
        helpAdvice: helpAdviceFor(game),
      });
      return renderLeaderboard(
        { translator, config, game, list, form, isClosed: this.#isClosed() },
        this.#actions,
      );
    };
    return html`<div
      class=${frameClasses(this.look)}
      part="frame"
      role="group"
      aria-labelledby="title"
      lang=${translator.language}
    >
      ${problem ? renderProblem(translator, problem) : renderBody()}<i class="probe"></i>
    </div>`;
  }

  #read(): LeaderboardConfig | GameError {
    const attributes = valuesOf(this, propertyNamesOf(TinselLeaderboard));
    return attempt(() => readLeaderboard(attributes, this.baseURI, calendarDate()));
  }

  #followed(): FollowedGame | undefined {
    return this.game instanceof GameError ? undefined : this.game;
  }

  #problem(): GameError | undefined {
    return [this.#config, this.game].find((value) => value instanceof GameError);
  }

  #isClosed(): boolean {
    const closes = this.#config instanceof GameError ? undefined : this.#config?.closes;
    const isPast = closes !== undefined && calendarDate(Date.now(), this.#followed()?.timeZone) > closes;
    return this.isTooLate || (this.list.isClosed ?? isPast);
  }

  #showList(list: ListState): void {
    if (list.failure && list.failure !== this.list.failure) reportError(this, list.failure);
    this.list = list;
  }

  #goToForm(): void {
    this.renderRoot.querySelector('.side')?.scrollIntoView({ block: 'nearest' });
    this.renderRoot.querySelector('input')?.focus({ preventScroll: true });
  }

  #goToGame(): FollowedGame | undefined {
    const game = this.#followed();
    game?.element.scrollIntoView({ block: 'nearest' });
    game?.element.focus({ preventScroll: true });
    return game;
  }
}
