// Plays a list's entries a slice at a time, the likeliest winners first, and says how they stand.
import { Observable } from 'rxjs';
import { inSlices } from '../../browser/slices.js';
import { attempt, GameError } from '../../engine/errors.js';
import { Judge, type Contest, type Verdict } from '../../engine/contest/judge.js';
import { sortKeyOf, type Measure } from '../../engine/ranking/ranking.js';
import { readClaims, readEnvelope } from '../../engine/replay/format.js';
import type { Steps } from '../../engine/replay/verify.js';
import type { ListedEntry } from './list.js';

const PROGRESS_MS = 1000;

export interface Row extends ListedEntry {
  rank: number;
  value: number;
}

export interface Checked {
  /** Every entry that has been found good so far, the best first. */
  rows: Row[];
  done: number;
  total: number;
}

export class Checker {
  readonly measure: Measure;
  private readonly judge: Judge;
  /** By replay, so that a list which is fetched again costs only its new entries. */
  private readonly verdicts = new Map<string, Verdict>();

  /** Throws a `GameError` on a bad contest. */
  constructor(contest: Contest) {
    this.judge = new Judge(contest);
    this.measure = this.judge.measure;
  }

  /** It emits as soon as the first `wanted` rows are known, each second after that, and at the end. */
  check(entries: readonly ListedEntry[], wanted: number): Observable<Checked> {
    return new Observable((subscriber) => {
      const stop = new AbortController();
      const steps = this.checkAll(entries, wanted, (checked) => subscriber.next(checked));
      inSlices(steps, stop.signal).then(
        () => subscriber.complete(),
        (error: unknown) => subscriber.error(error),
      );
      return () => stop.abort();
    });
  }

  /** A replay's own word for its time only decides when it is played. For points, the longer games go first. */
  private *orderOf(entries: readonly ListedEntry[]): Steps<number[]> {
    const keys: number[] = [];
    for (const { replay } of entries) {
      const time = attempt(() => readClaims(readEnvelope(replay)).endTime);
      keys.push(time instanceof GameError ? Number.MAX_VALUE : sortKeyOf(this.measure, time));
      yield;
    }
    return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
  }

  private *checkAll(
    entries: readonly ListedEntry[],
    wanted: number,
    tell: (checked: Checked) => void,
  ): Steps<void> {
    const verdicts: Verdict[] = [];
    const seen = new Set<string>();
    let [done, good, toldAt] = [0, 0, performance.now()];
    const tellNow = (): void => {
      const { ranked } = this.judge.standingsOf(verdicts);
      tell({
        rows: ranked.map(({ index, rank, value }) => ({ ...entries[index], rank, value })),
        done,
        total: entries.length,
      });
      toldAt = performance.now();
    };
    for (const index of yield* this.orderOf(entries)) {
      const { replay } = entries[index];
      const verdict = this.verdicts.get(replay) ?? (yield* this.judge.judge(replay));
      this.verdicts.set(replay, verdict);
      verdicts[index] = seen.has(replay) ? 'copy' : verdict;
      seen.add(replay);
      done++;
      const fillsList = typeof verdicts[index] === 'number' && ++good === wanted && this.measure === 'time';
      if (fillsList || performance.now() - toldAt > PROGRESS_MS) tellNow();
      yield;
    }
    tellNow();
  }
}
