// The state of a leaderboard's list, from its address and its contest.
import { map, merge, of, scan, startWith, switchMap, type Observable } from 'rxjs';
import { attempt, GameError } from '../../engine/errors.js';
import type { Contest } from '../../engine/contest/judge.js';
import type { Measure } from '../../engine/ranking/ranking.js';
import { Checker, type Checked } from './checker.js';
import { fetchList } from './list.js';

export interface ListState {
  measure: Measure;
  /** Undefined until the first rows are known. A list that is fetched again shows these meanwhile. */
  checked?: Checked;
  isClosed?: boolean;
  /** Why the latest try failed. */
  failure?: GameError;
}

/** Fetches and checks the list now, and again at each of the `reloads`. */
export function listStates(
  contest: Contest,
  src: string,
  rows: number,
  reloads: Observable<unknown>,
): Observable<ListState> {
  const checker = attempt(() => new Checker(contest));
  if (checker instanceof GameError) return of({ measure: 'time', failure: checker });
  const { measure } = checker;
  if (!src) return of({ measure });
  const load = (): Observable<Partial<ListState>> =>
    fetchList(src).pipe(
      switchMap((list) =>
        list instanceof GameError
          ? of({ failure: list })
          : merge(
              of({ isClosed: list.isClosed }),
              checker.check(list.entries, rows).pipe(map((checked) => ({ checked }))),
            ),
      ),
      startWith({ failure: undefined }),
    );
  return reloads.pipe(
    startWith(null),
    switchMap(load),
    scan((state: ListState, change) => ({ ...state, ...change }), { measure }),
  );
}
