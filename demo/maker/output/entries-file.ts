// What a leaderboard's `src` gives.

export interface PublicEntry {
  name: string;
  replay: string;
}

export function entriesFile(entries: readonly PublicEntry[]): string {
  return JSON.stringify({ version: 1, entries });
}

/** For a list that needs no server. */
export function entriesAddress(entries: readonly PublicEntry[]): string {
  return `data:application/json,${encodeURIComponent(entriesFile(entries))}`;
}
