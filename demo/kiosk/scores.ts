// The kiosk's high scores. docs/formats.md describes how they are stored.
import { is, literal, number, object, picklist, string, type InferOutput } from 'valibot';
import { calendarDate, formatTime } from '../../src/browser/clock.js';
import { newId } from '../../src/browser/storage/table.js';
import { orNothing, PlayerStore } from '../../src/browser/storage/player-store.js';
import { GameError } from '../../src/engine/errors.js';
import { GAMES, type Game } from '../games.js';

export const SHOWN = 5;
/** More are kept than shown, so that removing one brings the next up. */
const KEPT = 20;

const SCORE = object({
  version: literal(1),
  id: string(),
  game: picklist(GAMES),
  /** Points, or milliseconds for the tree. */
  value: number(),
  day: string(),
  initials: string(),
});

export type Score = InferOutput<typeof SCORE>;
export type Period = 'today' | 'allTime';
export const PERIODS: Period[] = ['today', 'allTime'];

export function formatScore({ game, value }: Score, language: string): string {
  return game === 'tree' ? formatTime(value) : value.toLocaleString(language);
}

export class Scores {
  hasFailed = false;
  private all: Score[] = [];
  private readonly database = new PlayerStore('kiosk-scores');

  constructor(private readonly changed: () => void) {}

  async load(): Promise<void> {
    const stored: unknown[] = orNothing(await this.database.read((table) => table.getAll())) ?? [];
    this.all = stored.filter((score) => is(SCORE, score));
    this.changed();
  }

  top(game: Game, period: Period, count: number = SHOWN): Score[] {
    const today = calendarDate();
    return this.all
      .filter((score) => score.game === game && (period === 'allTime' || score.day === today))
      .sort((a, b) => (game === 'tree' ? a.value - b.value : b.value - a.value) || (a.id < b.id ? -1 : 1))
      .slice(0, count);
  }

  /** Stores it at once, before it has initials, and returns it if it made a list. */
  add(game: Game, value: number): Score | undefined {
    const score: Score = { version: 1, id: newId(), game, value, day: calendarDate(), initials: '···' };
    this.all.push(score);
    const kept = GAMES.flatMap((name) => PERIODS.flatMap((period) => this.top(name, period, KEPT)));
    this.store(
      [score],
      this.all.filter((other) => !kept.includes(other)),
    );
    return PERIODS.some((period) => this.top(game, period).includes(score)) ? score : undefined;
  }

  sign(score: Score, initials: string): void {
    this.store([Object.assign(score, { initials })], []);
  }

  remove(score: Score): void {
    this.store([], [score]);
  }

  reset(): void {
    this.store([], this.all);
  }

  private store(written: Score[], removed: Score[]): void {
    this.all = this.all.filter((score) => !removed.includes(score));
    this.changed();
    void this.database
      .write((table) =>
        Promise.all([
          ...written.map((score) => table.put(score, score.id)),
          ...removed.map(({ id }) => table.delete(id)),
        ]),
      )
      .then((result) => {
        if (!(result instanceof GameError)) return;
        this.hasFailed = true;
        this.changed();
      });
  }
}
