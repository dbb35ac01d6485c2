// The design at the size of a phone or a desktop, as visitors find it or as they leave it.
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { sizes } from '../../../src/browser/presence.js';
import { connectionOf, during } from '../../../src/shell/connection.js';
import { daysAfter } from '../../../src/components/tinsel-calendar/dates.js';
import { TinselCalendar } from '../../../src/tinsel-calendar.js';
import { TetrisBoard, XmasTreePuzzle } from '../../../src/elements.js';
import type { Contest } from '../../../src/engine/contest/judge.js';
import { adviceFor } from '../../../src/engine/tetris/robot/index.js';
import { tetrisRules } from '../../../src/engine/tetris/rules.js';
import '../../../src/tetris-diagram.js';
import { TetrisMatch } from '../../../src/tetris-match.js';
import { DIAGRAM, TAGS } from '../../games.js';
import { isSameTag, tagOf, toElement, updateElement, type Tag } from '../markup.js';
import type { Subject } from '../subject.js';
import { choices, hint, icon } from './fields.js';
import { SampleLeaderboard, stayHere } from './sample-leaderboard.js';
import { t } from '../language.js';
import { firstDateOf } from '../first-date.js';

const SCREENS = { phone: [360, 640], desktop: [1280, 720] };
const MOST_WORK = 400_000;
type Screen = keyof typeof SCREENS;

/** Hints always lead to the win. */
function win(puzzle?: XmasTreePuzzle | null): void {
  if (puzzle?.snapshot()?.status === 'won') return;
  puzzle?.start();
  while (puzzle?.snapshot()?.status === 'playing') puzzle.send({ type: 'hint' });
}

/** The second player gives up. */
function winMatch(match: TetrisMatch): void {
  if (match.snapshot()?.status === 'won') return;
  match.start();
  match.send({ type: 'quit', player: 1 });
}

/** Stops at an exercise that takes long to solve, since this runs at every edit. */
function solve(board: TetrisBoard): void {
  let state = tetrisRules.create(board.snapshot()?.options);
  for (let advice; typeof (advice = adviceFor(state, MOST_WORK)) === 'object';)
    for (const command of advice.commands) {
      board.send(command);
      state = tetrisRules.step(state, { ...command, at: 0 }).state;
    }
}

/** Its shadow root keeps the maker's styles off the design. */
class MakerScreen extends LitElement {
  static override styles = css`
    :host {
      display: block;
      position: relative;
    }
    div {
      position: absolute;
      top: 0;
      left: 50%;
      translate: -50%;
      transform-origin: top;
      overflow: hidden;
      border-radius: 22px;
      box-shadow: 0 0 0 5px #26335f;
      font: initial;
      color-scheme: normal;
    }
    .contest {
      overflow-y: auto;
    }
    .contest > :first-child {
      height: calc(100% - 72px);
    }
    .contest > :last-child {
      width: min(640px, 100% - 16px);
      margin: 12px auto 24px;
    }
    .prose {
      display: grid;
      place-items: start center;
      box-sizing: border-box;
      padding-top: 24px;
      overflow-y: auto;
      background: #fff;
      color: #222;
    }
  `;

  @property({ attribute: false }) game?: HTMLElement;
  @property({ attribute: false }) leaderboard?: HTMLElement;
  @property() background = '';
  @property({ attribute: false }) size = SCREENS.phone;
  @state() private room = { width: 0, height: 0 };

  constructor() {
    super();
    during(connectionOf(this), () => sizes(this)).subscribe((room) => (this.room = room));
  }

  protected override render(): TemplateResult {
    const [width, height] = this.size;
    const scale = Math.min(1, this.room.width / width, this.room.height / height);
    return html`<div
      class=${this.game?.localName === DIAGRAM ? 'prose' : this.leaderboard ? 'contest' : ''}
      .style=${`width: ${width}px; height: ${height}px; scale: ${scale}; background: ${this.background}`}
    >
      ${this.game}${this.leaderboard}
    </div>`;
  }
}

class MakerPreview extends LitElement {
  @property({ attribute: false }) subject!: Subject;
  @property({ attribute: false }) contest?: Contest;
  @property({ attribute: false }) hasForm = false;
  /** The colour of a contest's page. */
  @property() background = '';
  @property() problem?: string;
  /** The calendar's door that is being edited. */
  @property({ attribute: false }) door = 1;
  @property({ attribute: false }) personMenu: unknown;

  @state() private screen: Screen = 'phone';
  @state() private moment?: 'start' | 'won';
  @state() private date = '';
  private game?: HTMLElement;
  private readonly leaderboard = new SampleLeaderboard(this);
  private shown?: { key: string; tag: Tag };

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private get isCalendar(): boolean {
    return this.subject.tag === 'tinsel-calendar';
  }

  private get canShowWin(): boolean {
    const { tag, attributes } = this.subject;
    return tag === TAGS.tetris ? 'goal' in attributes : tag !== DIAGRAM;
  }

  private get showsWin(): boolean {
    return this.moment
      ? this.moment === 'won' && this.canShowWin
      : this.subject.tag === TAGS.tree && !this.contest;
  }

  private get doorsDate(): string {
    return daysAfter(firstDateOf(this.subject.attributes), this.door - 1);
  }

  /** The game is changed in place, so that typing doesn't restart it. */
  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.get('door')) [this.moment, this.date] = ['won', ''];
    if (this.problem) return;
    if (this.contest) this.leaderboard.show(this.subject, this.contest, this.hasForm);
    const tag = tagOf(this.subject);
    Object.assign(
      tag.attributes,
      { storage: 'off' },
      this.isCalendar && { today: this.date || this.doorsDate },
      this.isCalendar && tag.attributes.scene && { starts: firstDateOf(tag.attributes) },
    );
    // One deal or round is enough to show what a winner sees.
    if (this.showsWin) for (const name of ['streak', 'wins']) delete tag.attributes[name];
    const shown = { key: [tag.name, this.showsWin, this.door].join(), tag };
    if (!this.game || shown.key !== this.shown?.key) this.game = toElement(tag);
    else if (isSameTag(tag, this.shown.tag)) return;
    else updateElement(this.game, this.shown.tag, tag);
    this.shown = shown;
    if (this.showsWin) void this.showWin(this.game);
  }

  private async showWin(game: HTMLElement): Promise<void> {
    await this.updateComplete;
    await this.querySelector<MakerScreen>('maker-screen')?.updateComplete;
    if (game instanceof TetrisMatch) return winMatch(game);
    if (game instanceof TinselCalendar) game.open(this.door);
    if (game instanceof TetrisBoard) {
      game.start();
      if (game.snapshot()?.status === 'playing') solve(game);
      // A pattern's game starts only once a deal has been found.
      else game.addEventListener('game-start', () => solve(game), { once: true });
      return;
    }
    win(game instanceof XmasTreePuzzle ? game : game.shadowRoot?.querySelector(TAGS.tree));
  }

  protected override render(): TemplateResult {
    const { problem, isCalendar } = this;
    const screens = choices<Screen>(
      t('Screen'),
      [
        ['phone', t('Phone'), icon('M7 2h10v20H7V2m1.5 2v15h7V4z')],
        ['desktop', t('Desktop'), icon('M2 4h20v13h-8v2h3v1.5H7V19h3v-2H2V4m1.5 1.5v10h17v-10z')],
      ],
      this.screen,
      (screen) => (this.screen = screen),
    );
    const moments = choices<'start' | 'won'>(
      t('Show'),
      [
        ['start', t('Try it')],
        ['won', isCalendar ? t('Door {door} won', { door: this.door }) : t('Won')],
      ],
      this.showsWin ? 'won' : 'start',
      (moment) => ([this.moment, this.date] = [moment, '']),
    );
    const pretend = (date: string): unknown => ([this.date, this.moment] = [date, 'start']);
    return html`<section aria-label=${t('Preview')}>
      <div class="switches">
        ${screens} ${this.canShowWin ? moments : nothing} ${this.personMenu}
        ${this.contest ? hint(t('The list is a sample, and nothing is sent.')) : nothing}
        ${isCalendar && !problem ? html`<input type="date" aria-label=${t('Preview on this date')} max="2999-12-31" .value=${this.date || this.doorsDate} @change=${({ target }: Event) => (target as HTMLInputElement).value >= '2000' && pretend((target as HTMLInputElement).value)} />` : nothing}
      </div>
      ${problem ? html`<p class="flag">${problem}</p>` : html`<maker-screen @click=${this.contest ? stayHere : nothing} .leaderboard=${this.leaderboard.element} .background=${this.background} .game=${this.game} .size=${SCREENS[this.screen]}></maker-screen>`}
    </section>`;
  }
}

customElements.define('maker-screen', MakerScreen);
customElements.define('maker-preview', MakerPreview);
