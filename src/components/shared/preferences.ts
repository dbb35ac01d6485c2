// The player's settings, and the one way to the database.
import { changeSettings, type Settings } from '../../browser/storage/archive.js';
import { orNothing, PlayerStore } from '../../browser/storage/player-store.js';
import { list, type Table } from '../../browser/storage/table.js';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Cabinet } from './cabinet.js';

type Value = Settings[string];

export class Preferences<G extends GameTypes> {
  /** What the player changed since the page opened. It wins even over the host's `sound` and `music`. */
  changed: Settings = {};
  private saved: Settings = {};
  private hasWarned = false;

  constructor(private readonly cabinet: Cabinet<G>) {}

  private get store(): PlayerStore {
    return new PlayerStore(this.cabinet.director.setup.storage);
  }

  get<T extends Value>(name: string, fallback: T): T {
    const value = this.changed[name] ?? this.saved[name];
    return typeof value === typeof fallback ? (value as T) : fallback;
  }

  /** A setting that must be one of `allowed`, whatever was stored or imported. */
  pick<T extends Value>(name: string, allowed: readonly T[], fallback: T): T {
    const value = this.get(name, fallback);
    return allowed.includes(value) ? value : fallback;
  }

  set(values: Settings): void {
    Object.assign(this.changed, values);
    void this.write((table) => changeSettings(table, values));
    this.cabinet.host.requestUpdate();
  }

  async load(): Promise<void> {
    const { presenter, game, director, host, attention } = this.cabinet;
    const stored = await this.read((table) => list(table, 'settings', 'settings'));
    const chosenBefore = JSON.stringify(presenter.chosenOptions());
    this.saved = stored?.[0]?.values ?? {};
    const isChoiceNew = JSON.stringify(presenter.chosenOptions()) !== chosenBefore;
    if (isChoiceNew && game.status === 'ready' && !attention.countdown) director.reset();
    host.requestUpdate();
  }

  /** Storage that can't be read is as good as empty. The player hears of it when there is something to save. */
  async read<T>(work: (table: Table) => Promise<T>): Promise<T | undefined> {
    return orNothing(await this.store.read(work));
  }

  async write<T>(work: (table: Table) => Promise<T>): Promise<T | undefined> {
    const result = await this.store.write(work);
    if (result instanceof GameError && !this.hasWarned) {
      this.hasWarned = true;
      const { screen, events, wording } = this.cabinet;
      screen.say(wording.t('cannotSave'));
      events.report(result, false);
    }
    return orNothing(result);
  }
}
