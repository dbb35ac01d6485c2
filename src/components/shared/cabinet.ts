// Wires one element's controllers together. Each of them reaches the others through here.
import type { LitElement } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { isTicking, statusOf, type Update } from '../../engine/session.js';
import { Attention } from './attention.js';
import { Controls } from './controls.js';
import { Director } from './director.js';
import { endsGame, GameEvents } from './play/dom-events.js';
import { GameRunner } from './play/runner.js';
import { Preferences } from './preferences.js';
import type { GameDefinition, Presenter } from './game-definition.js';
import { Records } from './player/records.js';
import { Regions } from './regions.js';
import { Saves } from './player/autosave.js';
import { Screen } from './screen.js';
import type { ControlGroup, Setup, SetupAttributes } from './play/setup.js';
import { Sharing } from './player/sharing.js';
import { Sound } from './audio/sound.js';
import { Translator, type Wording } from './i18n/wording.js';

/** A note stays at least this long, however fast the player moves. */
const SHORTEST_NOTE_MS = 4000;

export type Host = LitElement & SetupAttributes & { replay?: string };

export class Cabinet<G extends GameTypes> {
  readonly game: GameRunner<G>;
  readonly director = new Director(this);
  readonly preferences = new Preferences(this);
  readonly saves = new Saves(this);
  readonly records = new Records(this);
  readonly sharing = new Sharing(this);
  readonly screen = new Screen(this);
  readonly attention = new Attention(this);
  readonly controls = new Controls(this);
  readonly sound = new Sound(this);
  readonly events: GameEvents<G>;
  readonly regions: Regions;
  readonly presenter: Presenter<G>;
  private readonly translator: Translator;
  /** The AutoPlay switch. It starts as the host's `autoplay`. */
  private robotSwitch = false;

  constructor(
    readonly host: Host,
    readonly definition: GameDefinition<G>,
  ) {
    const { rules, english } = definition;
    this.events = new GameEvents(host, rules);
    this.translator = new Translator(host, english);
    this.game = new GameRunner(rules, rules.create(), () => this.attention.waitsForPlayer);
    this.regions = new Regions(host, () => isTicking(this.game.session));
    this.presenter = definition.createPresenter(this);
    // Last, so that the focus is placed once the presenter has drawn what is to take it.
    host.addController(this.screen);
    this.game.updates.subscribe((update) => this.follow(update));
  }

  get wording(): Wording {
    return this.translator.wording;
  }

  get title(): string {
    return this.director.setup.label || this.presenter.title();
  }

  get isRobotOn(): boolean {
    return this.robotSwitch && !this.game.timeline;
  }

  shows(group: ControlGroup): boolean {
    return this.director.setup.controls.includes(group);
  }

  /** A newly set attribute overrules what the player had switched. */
  followSetup(previous: Setup): void {
    const { setup } = this.director;
    if (setup.autoplay !== previous.autoplay) this.switchRobot(setup.autoplay);
    for (const kind of ['sound', 'music'] as const) {
      if (setup[kind] !== previous[kind]) delete this.preferences.changed[kind];
    }
  }

  switchRobot(on: boolean): void {
    this.robotSwitch = on;
    this.game.setRobot(this.isRobotOn);
    this.attention.refresh();
    this.host.requestUpdate();
  }

  send(command: G['command'], assisted?: boolean): void {
    if (this.director.problem) return;
    this.attention.noteCommand();
    this.game.send(command, assisted);
  }

  /** What the built-in Start button does. */
  startByButton(): void {
    const { director, attention, game } = this;
    this.screen.takeFocus();
    this.switchRobot(director.setup.autoplay);
    if (director.hasHostReplay || !this.presenter.opensWithCountdown()) return director.start();
    if (game.status !== 'ready') this.abandon();
    attention.countDown(() => director.start());
  }

  /** Takes a choice from a picker. The ready screen shows it at once; after a game, it is for the next. */
  choose(name: string, value: string | number): void {
    this.preferences.set({ [name]: value });
    if (this.game.status === 'ready') this.director.reset();
  }

  abandon(): void {
    this.saves.discard();
    this.director.reset();
  }

  /** Pauses or resumes, as the built-in button and key do. With `mayStart`, it also starts a game. */
  toggle(mayStart: boolean): void {
    const { game, attention } = this;
    const { timeline, status } = game;
    if (status === 'playing' || attention.countdown) return attention.pause();
    if (timeline && game.state.elapsed >= timeline.end.elapsed) {
      if (mayStart) game.showReplay(timeline, 0, { playing: true, speed: game.session.speed, begins: true });
    } else if (status === 'paused') {
      const resume = (): void => game.post({ kind: 'resume' });
      if (!timeline) this.screen.takeFocus();
      if (attention.waitsForPlayer) attention.countDown(resume);
      else resume();
    } else if (mayStart && this.shows('play')) {
      this.startByButton();
    }
  }

  /** The host's listeners come last, so that whatever they look at is already up to date. */
  private follow(update: Update<G>): void {
    const { message, before, session, applied } = update;
    const { screen, wording } = this;
    const status = statusOf(session);
    if (message.kind === 'load' || status !== statusOf(before)) {
      this.attention.stopCountdown();
      this.game.setRobot(this.isRobotOn);
      if (status === 'playing') screen.close();
      if (!screen.panel) screen.say('');
      if (status === 'paused' && !this.game.timeline) screen.announce(wording.t('paused'));
      this.host.requestUpdate();
    } else if (session.held !== before.held) {
      this.host.requestUpdate();
    } else if (applied && screen.note && screen.noteAge > SHORTEST_NOTE_MS) {
      screen.say('');
    }
    if (applied) this.regions.noteMove();
    if (Math.floor(session.state.elapsed / 1000) !== Math.floor(before.state.elapsed / 1000))
      this.regions.drawSoon(...(this.game.timeline ? ['figures', 'card'] : ['figures']));
    this.presenter.show(update);
    if (endsGame(update)) screen.announce(`${this.presenter.outcome()} ${this.sharing.summary()}`);
    this.sound.follow(update);
    this.saves.follow(update);
    this.records.follow(update);
    this.events.publish(update, this.director.leaveReplay !== undefined);
  }
}
