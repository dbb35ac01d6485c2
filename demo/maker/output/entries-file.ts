// What a leaderboard's `src` gives.

export const ENTRIES_FILE = 'entries.json';

export function entriesFile(entries: readonly { name: string; replay: string }[]): string {
  return JSON.stringify({ version: 1, entries });
}
