// Moves the kiosk between its screens: attract, chooser, a game, initials and staff.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { fromEvent, merge, of, startWith, Subject, switchMap, timer, type Subscription } from 'rxjs';
import type { TetrisSnapshot, TreeSnapshot } from '../../src/engine/index.js';
import type { Game } from '../games.js';
import { Initials } from './initials.js';
import { inputs, steerFocus, type Input } from './inputs.js';
import '../languages.js';
import { lockDown } from './lockdown.js';
import { renderLobby } from './lobby.js';
import { formatScore, Scores, type Score } from './scores.js';
import { readSettings } from './settings.js';
import { Staff } from './staff.js';
import { createDemo, createGame, type GameElement } from './stage.js';
import { styles } from './styles.js';
import { TEXTS } from './text.js';

type Screen = 'attract' | 'chooser' | 'playing' | 'ending' | 'initials' | 'staff';

const DEMO_MS = 40_000;
/** How long the end of a game stays up. It also outlasts a player who is still hammering the buttons. */
const ENDING_MS = 2500;
const LONGEST_WARNING_MS = 10_000;

const { settings, faults } = readSettings(location.search);
const text = TEXTS[settings.lang];

class ArcadeKiosk extends LitElement {
  static override styles = styles;

  @state() private screen: Screen = 'attract';
  @state() private isWarning = false;
  private game = settings.games[0];
  private element?: GameElement;
  private entry?: { score: Score; initials: Initials };
  private hasBegun = false;
  private nextStep?: Subscription;
  private readonly redraw = (): void => this.requestUpdate();
  private readonly scores = new Scores(this.redraw);
  private readonly staff = new Staff(settings, this.scores, this.redraw);
  private readonly screenChanges = new Subject<void>();

  /** The kiosk is the whole page, so nothing that starts here is ever stopped. */
  protected override firstUpdated(): void {
    const presses = inputs();
    presses.subscribe((input) => this.take(input));
    const idleMs = 1000 * settings.idle;
    const warningMs = Math.min(LONGEST_WARNING_MS, idleMs / 2);
    merge(presses, fromEvent(window, 'pointerdown', { capture: true }), this.screenChanges)
      .pipe(
        switchMap(() =>
          this.screen === 'attract' ? of(-1) : timer(idleMs - warningMs, warningMs).pipe(startWith(-1)),
        ),
      )
      .subscribe((stage) =>
        stage > 0 ? this.showLobby('attract', this.game) : (this.isWarning = stage === 0),
      );
    void this.scores.load();
    this.showLobby('attract', this.game);
  }

  protected override updated(): void {
    const hasButtons = this.screen === 'chooser' || this.screen === 'staff';
    if (hasButtons && !this.shadowRoot?.activeElement?.matches('button')) {
      (this.area.querySelector<HTMLElement>(`.${this.game}`) ?? this.area.querySelector('button'))?.focus();
    }
  }

  private get area(): ParentNode {
    return this.renderRoot.querySelector('.dialog') ?? this.renderRoot;
  }

  private go(screen: Screen): void {
    this.screen = screen;
    this.screenChanges.next();
  }

  private schedule(milliseconds: number, step: () => void): void {
    this.nextStep?.unsubscribe();
    this.nextStep = timer(milliseconds).subscribe(step);
  }

  private showDemo(game: Game): void {
    this.game = game;
    this.element = createDemo(game, settings);
    this.schedule(DEMO_MS, () => this.showNextDemo());
    this.redraw();
  }

  private showNextDemo(): void {
    this.showDemo(settings.games[(settings.games.indexOf(this.game) + 1) % settings.games.length]);
  }

  private showLobby(screen: 'attract' | 'chooser', game: Game): void {
    this.entry = undefined;
    this.staff.lock();
    this.showDemo(game);
    this.go(screen);
  }

  private play(game: Game): void {
    this.nextStep?.unsubscribe();
    this.game = game;
    const element = (this.element = createGame(game, settings));
    this.go('playing');
    this.redraw();
    this.performUpdate();
    element.start();
    element.focus();
  }

  private onGameEnd({ detail }: CustomEvent<TreeSnapshot | TetrisSnapshot>): void {
    if (this.screen !== 'playing') return this.schedule(2 * ENDING_MS, () => this.showNextDemo());
    const value = detail.game === 'tetris' ? detail.score : detail.status === 'won' ? detail.elapsed : 0;
    const score = value && !detail.assisted ? this.scores.add(detail.game, value) : undefined;
    Object.assign(this.element ?? {}, { controls: 'none', inert: true });
    this.go('ending');
    this.schedule(ENDING_MS, () => {
      if (!score) return this.showLobby('chooser', detail.game);
      const sign = (initials: string): void => {
        this.scores.sign(score, initials);
        this.showLobby('chooser', detail.game);
      };
      this.entry = { score, initials: new Initials(this.redraw, sign) };
      this.go('initials');
    });
  }

  /** "New game" in the tree's pause card is its way out. */
  private onGameChange({ detail }: CustomEvent<{ status: string }>): void {
    if (this.screen === 'playing' && detail.status === 'ready' && this.hasBegun) {
      this.showLobby('chooser', this.game);
    }
    this.hasBegun = this.screen === 'playing' && detail.status !== 'ready';
  }

  private take({ name, event }: Input): void {
    const { screen } = this;
    const focused = this.shadowRoot?.activeElement ?? null;
    if (screen === 'playing') return void (focused || this.element?.focus());
    // The press is the kiosk's alone: it must not also be the first move of the game that it starts.
    if (event?.key !== 'Tab') event?.preventDefault();
    if (event?.repeat && name === 'ok') return;
    if (screen === 'attract') return this.play(this.game);
    if (screen === 'initials') return this.entry?.initials.take(name);
    if (screen === 'ending') return;
    if (name === 'ok') (focused as HTMLElement | null)?.click();
    else if (/^(up|down|left|right)$/.test(name)) steerFocus(this.area, focused, name);
    else if (screen === 'staff' && name === 'back') this.showLobby('chooser', this.game);
    else if (screen === 'staff' && /^\d$/.test(name)) this.staff.type(name);
  }

  private renderDialog(): unknown {
    const { screen, entry } = this;
    if (screen !== 'staff' && !entry) return nothing;
    return html`<div class="veil">
      <div class="dialog" role="dialog" aria-label=${entry ? text.initials : text.staff}>
        ${entry?.initials.render(text, formatScore(entry.score, settings.lang)) ?? this.staff.render(text, () => this.showLobby('chooser', this.game))}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { screen, game, scores } = this;
    const isLobby = screen === 'attract' || screen === 'chooser' || screen === 'staff';
    // The click that leaves a game arrives here after the lobby has been drawn, and must not start another.
    const startShownGame = ({ target }: Event): unknown =>
      isLobby && !(target as Element).closest('button, xmas-tree-puzzle, tetris-board') && this.play(game);
    const actions = {
      play: (chosen: Game) => this.play(chosen),
      preview: (chosen: Game) => chosen !== this.game && screen === 'chooser' && this.showDemo(chosen),
      openStaff: () => this.go('staff'),
    };
    return html`<div class="kiosk ${settings.theme}" data-screen=${screen}>
      <div class="floor ${isLobby ? 'with-lobby' : ''}" ?inert=${screen === 'staff'} @click=${startShownGame}>
        ${isLobby ? renderLobby({ settings, text, scores, game, isAttract: screen === 'attract', faults }, actions) : nothing}
        <div
          class="stage"
          @game-end=${(event: CustomEvent<TreeSnapshot | TetrisSnapshot>) => this.onGameEnd(event)}
          @game-change=${(event: CustomEvent<{ status: string }>) => this.onGameChange(event)}
        >
          ${this.element}
        </div>
      </div>
      ${this.renderDialog()}
      ${this.isWarning ? html`<p class="warning" role="alert">${text.stillThere}</p>` : nothing}
    </div>`;
  }
}

document.documentElement.lang = settings.lang;
document.title = settings.title;
lockDown();
customElements.define('arcade-kiosk', ArcadeKiosk);
