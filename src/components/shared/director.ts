// Decides which game an element has: from its attributes, the player's choices, or a replay.
import { calendarDate, randomName } from '../../browser/clock.js';
import { attempt, GameError } from '../../engine/errors.js';
import { Timeline } from '../../engine/replay/timeline.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Cabinet } from './cabinet.js';
import { readLiteral, readSetup, type Setup } from './play/setup.js';

function isGiven(value: unknown): boolean {
  return typeof value === 'string' ? readLiteral(value) !== '' : value !== undefined && value !== null;
}

export class Director<G extends GameTypes> {
  setup: Setup = readSetup({});
  /** The engine options that the host has set, as typed. */
  hostOptions: Record<string, unknown> = {};
  /** Set while an attribute has changed and has not been read yet. */
  isStale = true;
  /** Set while the player watches a record. It goes back to their game. */
  leaveReplay?: () => void;
  private setupProblem?: GameError;
  private gameProblem?: GameError;
  private given?: unknown[];
  private hostReplay?: Timeline<G>;
  /** The game that the ready screen describes, which the next start uses. */
  private prepared?: G['state'];

  constructor(private readonly cabinet: Cabinet<G>) {}

  get problem(): GameError | undefined {
    return this.setupProblem ?? this.gameProblem;
  }

  get isDaily(): boolean {
    return readLiteral(this.hostOptions.seed).toLowerCase() === 'daily';
  }

  get hasHostReplay(): boolean {
    return this.hostReplay !== undefined;
  }

  /** Reads the attributes if any has changed. Methods call it, so that they never act on old ones. */
  sync(): void {
    if (!this.isStale) return;
    this.isStale = false;
    const { host, definition, attention, events } = this.cabinet;
    const previous = this.setup;
    const oldProblem = this.problem;

    const setup = attempt(() => {
      definition.checkProperties?.(host);
      return readSetup(host);
    });
    this.setupProblem = setup instanceof GameError ? setup : undefined;
    if (!(setup instanceof GameError)) this.setup = setup;
    this.cabinet.followSetup(previous);

    const options = definition.optionNames.map(
      (name) => [name, Reflect.get(host, name)] as [string, unknown],
    );
    // A framework passes a new array on each render, and that is no change.
    const given = [host.replay, ...options.map(([, value]) => value)].map((value) =>
      Array.isArray(value) ? value.join('/') : isGiven(value) ? value : undefined,
    );
    const isNewGame = given.some((value, index) => !this.given || !Object.is(value, this.given[index]));
    if (isNewGame) {
      this.given = given;
      this.hostOptions = Object.fromEntries(options.filter(([, value]) => isGiven(value)));
      this.loadHostGame();
    }
    attention.refresh();

    const { problem } = this;
    if (problem) {
      if (problem.message !== oldProblem?.message) events.report(problem, true);
      return;
    }
    const isFresh = isNewGame || oldProblem !== undefined;
    const startsItself = (['autostart', 'autoplay'] as const).some(
      (name) => this.setup[name] && (isFresh || !previous[name]),
    );
    if ((startsItself || (isFresh && this.hostReplay)) && this.prepared) this.start(true);
    if (isFresh || this.setup.storage !== previous.storage) this.cabinet.saves.findSavedGame();
  }

  /** With `unasked`, nobody pressed anything, so a real-time game waits for its player. */
  start(unasked: boolean = false): void {
    const { game, attention, saves } = this.cabinet;
    if (this.problem) return;
    this.leaveReplay = undefined;
    // A page left open past midnight has prepared yesterday's game. A friend's puzzle has no seed.
    const seed = this.prepared?.options.seed;
    const isOutdated = this.isDaily && seed && seed !== calendarDate();
    const state = this.hostReplay?.start ?? (isOutdated ? undefined : this.prepared) ?? this.createGame();
    if (!state) return;
    this.prepared = undefined;
    if (!unasked) saves.discard();
    attention.noteStart(unasked && !this.hostReplay);
    if (this.hostReplay) game.showReplay(this.hostReplay, 0, { playing: true, begins: true });
    else game.begin(state);
  }

  /** Returns to the ready screen, with `options` from a friend's message if there are any. */
  reset(options?: G['options']): void {
    const { game, definition } = this.cabinet;
    if (this.gameProblem) return;
    const state = options ? definition.rules.create(options) : (this.hostReplay?.start ?? this.createGame());
    this.leaveReplay = undefined;
    this.prepared = state;
    if (state) game.prepare(state);
  }

  resumeSaved(saved: Timeline<G>): void {
    this.prepared = undefined;
    this.cabinet.attention.noteStart(false);
    this.cabinet.game.restore(saved);
  }

  watch(text: string): void {
    const { game, definition } = this.cabinet;
    const timeline = new Timeline(definition.rules, text);
    game.post({ kind: 'pause' });
    const back = this.leaveReplay ?? (game.timeline ? () => this.reset() : game.bookmark());
    this.leaveReplay = back;
    game.showReplay(timeline, 0, { playing: true, begins: true });
  }

  stopWatching(): void {
    const back = this.leaveReplay;
    this.leaveReplay = undefined;
    back?.();
  }

  private loadHostGame(): void {
    const { host, definition, game, saves } = this.cabinet;
    const replay = isGiven(host.replay)
      ? attempt(() => new Timeline(definition.rules, host.replay))
      : undefined;
    this.gameProblem = replay instanceof GameError ? replay : undefined;
    this.hostReplay = replay instanceof GameError ? undefined : replay;
    saves.letGo();
    this.reset();
    if (this.gameProblem) game.post({ kind: 'pause' });
  }

  private createGame(): G['state'] | undefined {
    const { definition, presenter } = this.cabinet;
    const seed = this.isDaily ? calendarDate() : readLiteral(this.hostOptions.seed) || randomName();
    const state = attempt(() =>
      definition.rules.create({ ...presenter.chosenOptions(), ...this.hostOptions, seed }),
    );
    if (!(state instanceof GameError)) return state;
    this.gameProblem = state;
    return undefined;
  }
}
