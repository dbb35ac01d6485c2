// Moves the kiosk between its screens.
import { html, LitElement, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { interval, timer, type Subscription } from 'rxjs';
import { takeSlowPressesAsTaps } from '../../src/shell/inputs/slow-presses.js';
import { optionsInAddress } from '../address.js';
import '../languages.js';
import { renderBanner } from './banner.js';
import { neighbourOf } from './buttons.js';
import { isOpen } from './hours.js';
import { IdleWatch } from './idle-watch.js';
import { Initials } from './initials.js';
import { inputs, focusFirstChoice, focusNearestButton, type Input } from './inputs.js';
import { layoutFor } from './layout.js';
import { renderLobby } from './lobby.js';
import { lockDown } from './lockdown.js';
import { firstListOf, offersOf, type Offer } from './offers.js';
import { renderHintQuestion, renderRail, renderFinishedVisit, type FinishedVisit } from './panels.js';
import { PinPad } from './pin-pad.js';
import { Presses } from './presses.js';
import { sceneNow, textIn } from './scene.js';
import { formatValue, Scores, valueOf } from './scores.js';
import { readSettings } from './settings.js';
import { StaffMenu } from './staff.js';
import { createDemo, type KioskGame } from './game-elements.js';
import { styles } from './styles.js';
import { TEXTS } from './text.js';
import { renderVenue } from './title.js';
import { Visit, type Ending } from './visit.js';

type Screen =
  'dark' | 'attract' | 'chooser' | 'playing' | 'hint' | 'ending' | 'result' | 'initials' | 'pin' | 'staff';

const DEMO_MS = 40_000;
/** How long the end of a game stays up. It also outlasts a player who is still hammering the buttons. */
const ENDING_MS = 2500;
const HOURS_CHECK_MS = 30_000;
const DOUBLE_PRESS_MS = 500;

const { settings, faults } = readSettings(optionsInAddress());

class ArcadeKiosk extends LitElement {
  static override styles = styles;

  @state() private screen: Screen = 'attract';
  @state() private isWarning = false;
  @state() private language = settings.lang[0];
  /** It follows the date only between visitors. */
  @state() private scene = sceneNow(settings);
  @state() private demo?: KioskGame;
  @state() private isLogoMissing = false;
  private offers = offersOf(settings);
  private offer = this.offers[0];
  /** It outlasts Home until its player has gone, so that a slip loses no game. */
  private visit?: Visit;
  private result?: FinishedVisit;
  private menu?: StaffMenu;
  private nextStep?: Subscription;
  private lastOk = -Infinity;
  private readonly changed = (): void => this.requestUpdate();
  private readonly renderLayout = layoutFor(settings, this.changed);
  private readonly choose = (): void => this.showLobby('chooser');
  private readonly idleWatch = new IdleWatch(1000 * settings.idle, {
    warn: () => this.warn(),
    gone: () => this.rest(),
  });
  private readonly presses = new Presses(() => this.wake());
  private readonly scores = new Scores((game) => firstListOf(game, settings), this.changed);
  private readonly pinPad = new PinPad(settings.pin, {
    changed: this.changed,
    open: () => this.openMenu(),
    close: this.choose,
  });

  /** The kiosk is the whole page, so nothing that starts here is ever stopped. */
  protected override firstUpdated(): void {
    inputs().subscribe((input) => this.take(input));
    if (settings.hours.length) interval(HOURS_CHECK_MS).subscribe(() => this.followHours());
    void this.scores.load();
    this.rest();
  }

  protected override updated(): void {
    document.documentElement.lang = this.language;
    const hasButtons = ['chooser', 'result', 'hint', 'pin', 'staff'].includes(this.screen);
    if (hasButtons && !this.shadowRoot?.activeElement?.matches('button')) focusFirstChoice(this.area);
  }

  private get area(): ParentNode {
    return this.renderRoot.querySelector('.dialog') ?? this.renderRoot;
  }

  private go(screen: Screen): void {
    this.screen = screen;
    this.presses.screenChanged();
  }

  private schedule(milliseconds: number, step: () => void): void {
    this.nextStep?.unsubscribe();
    this.nextStep = timer(milliseconds).subscribe(step);
  }

  /** Only a person's input comes here. Says whether it did no more than end the warning or the dark. */
  private wake(): boolean {
    const onlyWakes = this.isWarning || this.screen === 'dark';
    if (this.isWarning) this.visit?.release();
    this.isWarning = false;
    this.idleWatch.restart();
    if (this.screen === 'playing') this.visit?.noteInput();
    if (this.screen === 'dark') this.choose();
    if (onlyWakes) this.presses.screenChanged();
    return onlyWakes;
  }

  private warn(): void {
    this.isWarning = this.screen !== 'attract';
    if (this.screen === 'playing') this.visit?.hold();
  }

  /** The visitor has gone, and the next inherits nothing. */
  private rest(): void {
    this.idleWatch.stop();
    this.visit?.pause();
    [this.visit, this.isWarning, this.language] = [undefined, false, settings.lang[0]];
    this.scene = sceneNow(settings);
    this.showLobby('attract');
    this.followHours();
  }

  private followHours(): void {
    const isShut = !isOpen(settings.hours, new Date());
    if (this.screen === 'dark' && !isShut) this.rest();
    if (this.screen !== 'attract' || !isShut) return;
    this.nextStep?.unsubscribe();
    this.demo = undefined;
    this.go('dark');
  }

  private showDemo(offer: Offer): void {
    this.offer = offer;
    this.demo = createDemo(offer, { ...settings, scene: this.scene });
    const showNext = (): void => {
      if (this.screen === 'attract') this.scene = sceneNow(settings);
      // A visitor who is reading a list keeps it.
      const games = this.offers.filter(({ name }) => name !== 'smallTree');
      this.showDemo(this.screen === 'attract' ? neighbourOf(games, offer, 1) : offer);
    };
    (this.demo as HTMLElement).addEventListener('game-end', () => this.schedule(2 * ENDING_MS, showNext));
    this.schedule(DEMO_MS, showNext);
  }

  private showLobby(screen: 'attract' | 'chooser'): void {
    // The window may not have had its full size when the page began.
    this.offers = offersOf(settings);
    [this.result, this.menu] = [undefined, undefined];
    this.pinPad.clear();
    this.showDemo(this.offers.find(({ name }) => name === this.offer.name) ?? this.offers[0]);
    this.go(screen);
  }

  private openMenu(): void {
    const { scores, offers, changed } = this;
    this.menu = new StaffMenu({
      scores,
      offers,
      changed,
      moved: () => this.presses.screenChanged(),
      close: this.choose,
    });
    this.go('staff');
  }

  private showVisit(visit: Visit): void {
    this.nextStep?.unsubscribe();
    [this.visit, this.offer, this.demo] = [visit, visit.offer, undefined];
    this.go('playing');
    this.performUpdate();
  }

  private play({ name }: Offer): void {
    const offer = offersOf(settings).find((other) => other.name === name) ?? this.offer;
    const inScene = { ...settings, scene: this.scene };
    const visit = new Visit(offer, inScene, {
      ended: (ending) => this.onEnd(ending),
      left: () => {
        visit.pause();
        this.visit = undefined;
        this.choose();
      },
      asksForHint: () => {
        visit.pause();
        this.go('hint');
      },
      changed: this.changed,
    });
    this.showVisit(visit);
    visit.begin();
  }

  private goOn(): void {
    if (this.visit) this.showVisit(this.visit);
    this.visit?.resume();
  }

  private goHome(): void {
    this.visit?.pause();
    if (this.screen !== 'playing') this.visit = undefined;
    this.choose();
  }

  private onEnd(ending: Ending): void {
    const { offer, scores, changed } = this;
    const value = valueOf(ending);
    const score = value && !ending.assisted ? scores.add(offer, value) : undefined;
    this.visit?.pause();
    // A player who only watched the last pieces fall still gets the time to sign.
    this.idleWatch.restart();
    this.go('ending');
    this.schedule(ENDING_MS, () => {
      if (!score && ending.status !== 'won') return this.goHome();
      const initials =
        score &&
        new Initials({ changed, sign: (letters) => scores.sign(score, letters), leave: () => this.goHome() });
      const figure = formatValue(offer.list, value, this.language);
      this.result = { figure, ending, initials };
      this.go(initials ? 'initials' : 'result');
      this.presses.awaitPause();
    });
  }

  private take({ name, event }: Input): void {
    const { screen } = this;
    const focused = this.shadowRoot?.activeElement ?? null;
    const onlyWakes = this.wake();
    if (screen === 'playing' && !onlyWakes) return void (focused || this.visit?.element.focus());
    // The press is the kiosk's alone: it must not also be the first move of the game that it starts.
    if (event?.key !== 'Tab') event?.preventDefault();
    event?.stopPropagation();
    const isSecondOk =
      name === 'ok' &&
      (event?.repeat || (screen === 'staff' && performance.now() - this.lastOk < DOUBLE_PRESS_MS));
    this.lastOk = name === 'ok' ? performance.now() : -Infinity;
    if (onlyWakes || isSecondOk || screen === 'ending') return;
    if (screen === 'attract') this.play(this.offer);
    else if (screen === 'initials') this.result?.initials?.take(name);
    else if (name === 'ok') (focused as HTMLElement | null)?.click();
    else if (/^(up|down|left|right)$/.test(name)) focusNearestButton(this.area, focused, name);
    else if ((screen === 'pin' || screen === 'staff') && name === 'back') this.choose();
    else if (screen === 'pin' && /^\d$/.test(name)) this.pinPad.type(name);
  }

  private renderPanel(): unknown {
    const { screen, scene, language, scores, offers, offer, visit, result } = this;
    const text = TEXTS[language];
    if (result) return renderFinishedVisit(text, result, settings.message, () => this.goHome());
    if (!this.demo)
      return renderRail(text, visit?.isHelped ?? false, () => screen === 'playing' && this.goHome());
    const attend = (act: () => unknown): void => {
      if (screen === 'attract') this.screen = 'chooser';
      act();
    };
    return renderLobby(
      { settings, scene, language, scores, offers, offer },
      {
        play: (chosen) => this.play(chosen),
        preview: (chosen) => chosen !== this.offer && attend(() => this.showDemo(chosen)),
        speak: (chosen) => attend(() => (this.language = chosen)),
        openStaff: () => this.go('pin'),
      },
    );
  }

  private renderDialog(): unknown {
    const text = textIn(this.language, this.scene);
    const takeHint = (): void => {
      this.goOn();
      void this.visit?.takeHint();
    };
    if (this.screen === 'hint') return renderHintQuestion(text, takeHint, () => this.goOn());
    return this.screen === 'pin' ? this.pinPad.render(text) : this.menu?.render(text, this.language);
  }

  protected override render(): TemplateResult {
    const { screen, scene, scores, demo, result, visit, isLogoMissing } = this;
    if (screen === 'dark') return html`<div class="kiosk" data-screen="dark"></div>`;
    const text = TEXTS[this.language];
    const venue = renderVenue(
      isLogoMissing ? { ...settings, logo: '' } : settings,
      () => (this.isLogoMissing = true),
    );
    const goOn = visit && (() => this.goOn());
    return this.renderLayout({
      screen,
      scene,
      floor: demo ? 'with-lobby starts' : result ? 'with-result' : 'with-rail',
      panel: [venue, this.renderPanel()],
      banner:
        demo &&
        renderBanner(text, {
          isAttract: screen === 'attract',
          faults,
          cannotSave: scores.hasFailed,
          isLogoMissing,
          goOn,
        }),
      game: demo ?? visit?.element,
      dialog: this.renderDialog(),
      dialogName: screen === 'hint' ? text.hint : text.staff,
      warning: this.isWarning ? text.stillThere : undefined,
      // Only a game's own button gives up the game that Home left. A touch on its picture leads back to it.
      pressFloor: demo && !visit ? () => this.play(this.offer) : undefined,
      pressGame: demo && visit?.offer.name === this.offer.name ? goOn : undefined,
    });
  }
}

document.title = settings.title;
lockDown();
takeSlowPressesAsTaps();
customElements.define('arcade-kiosk', ArcadeKiosk);
