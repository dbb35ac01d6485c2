// Plays every entry once. What it finds depends on no choice of the owner's, so leaving an entry out plays nothing again.
import { Judge, type Contest } from '../../../src/engine/contest/judge.js';
import type { Steps } from '../../../src/engine/replay/verify.js';
import { isGiven } from '../../../src/engine/typed-text.js';
import { isDaily } from '../../../src/shell/state/game-request.js';
import { replayIn, type Entry } from '../entry.js';
import { markOf } from '../left-out.js';
import { personOf } from '../people.js';
import { dayOf } from '../table/times.js';
import { CONDUCTS } from './conduct.js';
import { flagsOf, type Flag } from './flags.js';
import { Likeness } from './likeness.js';
import { claimedOptions, refusalOf, wantedOf, type Refusal } from './refusals.js';

export interface Reviewed extends Entry {
  replay: string;
  person: string;
  day?: string;
  /** A valid entry has a value and a mark, and any other a refusal. */
  value?: number;
  mark?: string;
  refusal?: Refusal;
  flags: Flag[];
}

export interface Review {
  judge: Judge;
  /** The oldest first. */
  entries: Reviewed[];
}

const DATE = /^\d{4}-\d\d-\d\d$/;

/** Throws a `GameError` on a bad contest. `done` hears how many entries are done. */
export function* review(
  contest: Contest,
  given: Entry[],
  timeZone?: string,
  done?: (count: number) => void,
): Steps<Review> {
  const { game, options = {} } = contest;
  const hasDailySeed = isDaily({ options: { ...options } });
  const judge = new Judge(hasDailySeed ? { game, options: { ...options, seed: '' } } : contest);
  const wanted = wantedOf(contest);
  const likeness = new Likeness();
  const firstRows = new Map<string, number>();
  const seedRows = new Map<unknown, number>();
  const isNewEachTry = !isGiven(options.seed) && !('puzzle' in options && isGiven(options.puzzle));

  function* findingsOn({ row, answer }: Entry, replay: string): Steps<Partial<Reviewed>> {
    let verdict = yield* judge.judge(replay);
    const isPlayable = typeof verdict === 'number' || verdict === 'copy';
    const isOffDay = hasDailySeed && isPlayable && !DATE.test(String(claimedOptions(replay).seed));
    if (isOffDay) verdict = 'other-game';
    if (verdict === 'copy') return { refusal: { kind: verdict, row: firstRows.get(replay) ?? row } };
    if (typeof verdict !== 'number')
      return {
        refusal: refusalOf(
          verdict,
          answer,
          replay,
          hasDailySeed && !isOffDay ? { ...wanted, seed: '' } : wanted,
        ),
      };
    firstRows.set(replay, row);
    const conduct = yield* CONDUCTS[game](replay);
    const flags = flagsOf(game, conduct);
    const original = likeness.add(row, conduct);
    const { seed } = claimedOptions(replay);
    const sameSeed = isNewEachTry ? seedRows.get(seed) : undefined;
    if (!seedRows.has(seed)) seedRows.set(seed, row);
    if (original) flags.push({ kind: 'alike', row: original });
    else if (sameSeed) flags.push({ kind: 'same-seed', row: sameSeed });
    return { value: verdict, mark: markOf(replay), flags };
  }

  const entries: Reviewed[] = [];
  for (const entry of given) {
    const replay = replayIn(entry.answer);
    const day = entry.time && dayOf(entry.time, timeZone);
    entries.push({
      ...entry,
      replay,
      day,
      person: personOf(entry),
      flags: [],
      ...(yield* findingsOn(entry, replay)),
    });
    done?.(entries.length);
    yield;
  }
  return { judge, entries };
}
