// Where the visitor's own game stands among the entries.
import type { ContestEntry } from '../../browser/storage/contest-entry.js';
import { sortKeyOf, type Measure } from '../../engine/ranking/ranking.js';
import type { Row } from './checker.js';

export interface Standing {
  rank: number;
  total: number;
  isListed: boolean;
}

export function standingOf({ replay, rank }: ContestEntry, rows: readonly Row[], measure: Measure): Standing {
  const listed = rows.find((row) => row.replay === replay);
  if (listed) return { rank: listed.rank, total: rows.length, isListed: true };
  const better = rows.filter(({ value }) => sortKeyOf(measure, value) < rank);
  return { rank: better.length + 1, total: rows.length + 1, isListed: false };
}
