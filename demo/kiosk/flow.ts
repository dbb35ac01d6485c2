// Moves the kiosk between its screens.
import { interval, timer, type Subscription } from 'rxjs';
import { neighbourOf } from './buttons.js';
import { createDemo, type KioskGame } from './game-elements.js';
import { isOpen } from './hours.js';
import { IdleWatch } from './idle-watch.js';
import { Initials } from './initials.js';
import { firstListOf, isListed, offersOf, type Offer } from './offers.js';
import type { FinishedVisit } from './panels.js';
import { settings } from './page-settings.js';
import { PinPad } from './pin-pad.js';
import { Presses } from './presses.js';
import { sceneNow } from './scene.js';
import { formatValue, Scores, valueOf } from './scores.js';
import { StaffMenu } from './staff.js';
import { Visit, type Ending } from './visit.js';

type Screen =
  'dark' | 'attract' | 'chooser' | 'playing' | 'hint' | 'ending' | 'result' | 'initials' | 'pin' | 'staff';

const DEMO_MS = 40_000;
/** How long the end of a game stays up. It also outlasts a player who is still hammering the buttons. */
const ENDING_MS = 2500;
const HOURS_CHECK_MS = 30_000;

export class Flow {
  screen: Screen = 'attract';
  isWarning = false;
  language = settings.lang[0];
  /** It follows the date only between visitors. */
  scene = sceneNow(settings);
  demo?: KioskGame;
  offers = offersOf(settings);
  offer = this.offers[0];
  /** It outlasts Home until its player has gone, so that a slip loses no game. */
  visit?: Visit;
  result?: FinishedVisit;
  menu?: StaffMenu;
  private nextStep?: Subscription;
  readonly choose = (): void => this.showLobby('chooser');
  private readonly idleWatch = new IdleWatch(1000 * settings.idle, {
    warn: () => this.warn(),
    gone: () => this.rest(),
  });
  private readonly presses = new Presses(() => this.wake());
  readonly scores = new Scores(
    (game) => firstListOf(game, settings),
    () => this.changed(),
  );
  readonly pinPad = new PinPad(settings.pin, {
    changed: () => this.changed(),
    open: () => this.openMenu(),
    close: this.choose,
  });

  constructor(
    private readonly changed: () => void,
    /** A game must be on the page before it can begin. */
    private readonly drawNow: () => void,
  ) {}

  /** The kiosk is the whole page, so nothing that starts here is ever stopped. */
  start(): void {
    if (settings.hours.length) interval(HOURS_CHECK_MS).subscribe(() => this.followHours());
    void this.scores.load();
    this.rest();
  }

  /** A visitor who looks at another game or picks a language is choosing, and no longer passing by. */
  browse({ offer, language }: Partial<Pick<Flow, 'offer' | 'language'>>): void {
    if (offer === this.offer) return;
    if (this.screen === 'attract') this.screen = 'chooser';
    if (offer) this.showDemo(offer);
    this.language = language ?? this.language;
    this.changed();
  }

  go(screen: Screen): void {
    this.screen = screen;
    this.changed();
    this.presses.screenChanged();
  }

  private schedule(milliseconds: number, step: () => void): void {
    this.nextStep?.unsubscribe();
    this.nextStep = timer(milliseconds).subscribe(step);
  }

  /** Only a person's input comes here. Says whether it did no more than end the warning or the dark. */
  wake(): boolean {
    const onlyWakes = this.isWarning || this.screen === 'dark';
    if (this.isWarning) this.visit?.release();
    if (this.isWarning) this.changed();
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
    this.changed();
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
      const games = this.offers.filter(({ name }) => name !== 'smallTree' && name !== 'twoPlayers');
      this.showDemo(this.screen === 'attract' ? neighbourOf(games, offer, 1) : offer);
    };
    (this.demo as HTMLElement).addEventListener('game-end', () => this.schedule(2 * ENDING_MS, showNext));
    this.schedule(DEMO_MS, showNext);
    this.changed();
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
      offers: offers.filter(isListed),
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
    this.drawNow();
  }

  play({ name }: Offer): void {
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

  goOn(): void {
    if (this.visit) this.showVisit(this.visit);
    this.visit?.resume();
  }

  goHome(): void {
    this.visit?.pause();
    if (this.screen !== 'playing') this.visit = undefined;
    this.choose();
  }

  private onEnd(ending: Ending): void {
    const { offer, scores, changed } = this;
    if (!isListed(offer)) return;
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
}
