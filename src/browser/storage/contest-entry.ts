// The finished game that a player would enter in a contest.

export interface ContestEntry {
  replay: string;
  /** Lower is better. */
  rank: number;
  assisted: boolean;
  /** The date of a daily game, which is in no other day's contest. */
  day?: string;
  isSent?: boolean;
}

/** The best game is kept until it is sent. After that, the next may be another person's. */
export function chooseEntry(kept: ContestEntry | undefined, later: ContestEntry): ContestEntry {
  if (kept?.replay === later.replay) return kept.isSent ? kept : later;
  if (!kept || kept.isSent || kept.day !== later.day) return later;
  const isBetter = later.assisted === kept.assisted ? later.rank < kept.rank : kept.assisted;
  return isBetter ? later : kept;
}
