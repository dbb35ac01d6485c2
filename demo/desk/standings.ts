// Where each entry stands, once the owner has had their say.
import type { Review, Reviewed } from './review/review.js';

export type Status = 'ranked' | 'repeat' | 'left-out' | 'refused';

export interface Standing {
  entry: Reviewed;
  /** Its place in the order of arrival. */
  index: number;
  status: Status;
  rank?: number;
  /** For a repeat, the row of the entry that counts for its person. */
  bestRow?: number;
  isLate: boolean;
}

/** The ranked entries, best first, and then the rest as they came. Of a person's equal results, the first counts. */
export function standingsOf(
  { judge, entries }: Review,
  leftOut: ReadonlySet<string>,
  closes: string,
): Standing[] {
  const all = entries.map((entry, index): Standing => ({
    entry,
    index,
    status: !entry.mark ? 'refused' : leftOut.has(entry.mark) ? 'left-out' : 'ranked',
    isLate: Boolean(closes && entry.day && entry.day > closes),
  }));
  const rankNow = (): { index: number; rank: number }[] =>
    judge.standingsOf(all.map(({ entry, status }) => (status === 'ranked' ? entry.value : undefined))).ranked;
  const bestRows = new Map<string, number>();
  for (const { index } of rankNow()) {
    const { person, row } = entries[index];
    if (bestRows.has(person)) Object.assign(all[index], { status: 'repeat', bestRow: bestRows.get(person) });
    else bestRows.set(person, row);
  }
  const ranked = rankNow().map(({ index, rank }) => ({ ...all[index], rank }));
  return [...ranked, ...all.filter(({ status }) => status !== 'ranked')];
}
