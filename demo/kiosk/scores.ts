// The kiosk's high scores. docs/formats.md describes how they are stored.
import { is, literal, number, object, optional, picklist, string, union, type InferOutput } from 'valibot';
import { calendarDate, formatTime } from '../../src/browser/clock.js';
import { orNothing, PlayerStore } from '../../src/browser/storage/player-store.js';
import { newId } from '../../src/browser/storage/new-id.js';
import { GameError } from '../../src/engine/errors.js';
import type { TetrisSnapshot, TreeSnapshot } from '../../src/engine/index.js';
import { sortKeyOf, type Measure } from '../../src/engine/ranking/ranking.js';
import { MODE_NAMES } from '../../src/engine/tetris/modes.js';
import { tetrisRanking } from '../../src/engine/tetris/ranking.js';
import { treeRanking } from '../../src/engine/tree/ranking.js';
import { GAMES, type Game } from '../games.js';
import type { ListedOffer } from './offers.js';

export const SHOWN = 5;
export const UNSIGNED = '···';
/** More are kept than shown, so that removing one brings the next up. */
const KEPT = 20;

const SCORE = object({
  version: union([literal(1), literal(2)]),
  id: string(),
  game: picklist(GAMES),
  list: optional(string()),
  /** Points, or milliseconds in a list that goes by time. */
  value: number(),
  day: string(),
  initials: string(),
});

export type Score = InferOutput<typeof SCORE>;
export type Period = 'today' | 'allTime';
export const PERIODS: Period[] = ['today', 'allTime'];

function measureOf(list: string): Measure {
  const [game, option] = list.split('/');
  if (game === 'tree') return treeRanking.measureOf({});
  return tetrisRanking.measureOf({ mode: MODE_NAMES.find((mode) => mode === option) });
}

/** It is 0 for a game that has nothing to list. */
export function valueOf(end: TreeSnapshot | TetrisSnapshot): number {
  return (end.game === 'tree' ? treeRanking.valueFor(end) : tetrisRanking.valueFor(end)) ?? 0;
}

export function formatValue(list: string, value: number, language: string): string {
  return measureOf(list) === 'time' ? formatTime(value) : value.toLocaleString(language);
}

export class Scores {
  hasFailed = false;
  private all: Score[] = [];
  private readonly database = new PlayerStore('kiosk-scores');

  constructor(
    private readonly firstListOf: (game: Game) => string,
    private readonly changed: () => void,
  ) {}

  get lists(): string[] {
    return [...new Set(this.all.map((score) => this.listOf(score)))];
  }

  async load(): Promise<void> {
    const stored: unknown[] = orNothing(await this.database.read((table) => table.getAll())) ?? [];
    this.all = stored.filter((score) => is(SCORE, score));
    this.changed();
  }

  top(list: string, period: Period, count: number = SHOWN): Score[] {
    const today = calendarDate();
    const measure = measureOf(list);
    return this.all
      .filter((score) => this.listOf(score) === list && (period === 'allTime' || score.day === today))
      .sort((a, b) => sortKeyOf(measure, a.value) - sortKeyOf(measure, b.value) || (a.id < b.id ? -1 : 1))
      .slice(0, count);
  }

  /** Stores it at once, before it has initials, and returns it if it made a list. It is shown even if it can't be stored. */
  add({ game, list }: ListedOffer, value: number): Score | undefined {
    const score: Score = {
      version: 2,
      id: newId(),
      game,
      list,
      value,
      day: calendarDate(),
      initials: UNSIGNED,
    };
    this.all.push(score);
    const kept = PERIODS.flatMap((period) => this.top(list, period, KEPT));
    const dropped = this.all.filter((other) => this.listOf(other) === list && !kept.includes(other));
    this.all = this.all.filter((other) => !dropped.includes(other));
    void this.store([score], dropped);
    return PERIODS.some((period) => this.top(list, period).includes(score)) ? score : undefined;
  }

  sign(score: Score, initials: string): void {
    void this.store([Object.assign(score, { initials })], []);
  }

  /** Removes all by default. Gives what was removed, or undefined if that could not be stored and nothing has changed. */
  async remove(scores: Score[] = this.all): Promise<Score[] | undefined> {
    if (!(await this.store([], scores))) return undefined;
    this.all = this.all.filter((score) => !scores.includes(score));
    return scores;
  }

  async restore(scores: Score[]): Promise<boolean> {
    const isStored = await this.store(scores, []);
    if (isStored) this.all = [...new Set([...this.all, ...scores])];
    return isStored;
  }

  private listOf({ list, game }: Score): string {
    return list ?? this.firstListOf(game);
  }

  private async store(written: Score[], removed: Score[]): Promise<boolean> {
    const result = await this.database.write((table) =>
      Promise.all([
        ...written.map((score) => table.put(score, score.id)),
        ...removed.map(({ id }) => table.delete(id)),
      ]),
    );
    const isStored = !(result instanceof GameError);
    this.hasFailed ||= !isStored;
    this.changed();
    return isStored;
  }
}
