// What the desk saves. Only the results have mail addresses in them.
import type { Measure } from '../../src/engine/ranking/ranking.js';
import type { Game } from '../games.js';
import { asCsv } from '../maker/output/card-links.js';
import type { PublicEntry } from '../maker/output/entries-file.js';
import type { English } from '../maker/texts/index.js';
import { notesOn } from './notes.js';
import { publicName } from './people.js';
import type { Standing, Status } from './standings.js';
import type { Words } from './words.js';

export const STATUS_WORDS: Record<Status, English> = {
  ranked: 'Ranked',
  repeat: 'Same person',
  'left-out': 'Left out',
  refused: 'Refused',
};
/** A leaderboard takes 20 MB. */
const LARGEST_LIST = 19_000_000;
/** At most what JSON makes of a name and its keys. */
const ENTRY_OVERHEAD = 200;

export function resultsCsv(words: Words, game: Game, measure: Measure, standings: Standing[]): string {
  const { t } = words;
  const headings: English[] = [
    'Rank',
    'Name',
    'Mail address',
    measure === 'time' ? 'Milliseconds' : 'Points',
    'Date',
    'Entry',
    'Status',
    'Notes',
  ];
  const rows = standings.map((standing) => {
    const { name, email, value, day, row } = standing.entry;
    const notes = notesOn(words, game, standing).map(({ text }) => text);
    return [standing.rank, name, email, value, day, row, t(STATUS_WORDS[standing.status]), notes.join(' ')];
  });
  return asCsv([
    headings.map((heading) => t(heading)),
    ...rows.map((row) => row.map((cell) => String(cell ?? ''))),
  ]);
}

/** The ranked entries whose names may show, oldest first. If they don't all fit in `room` characters, the best do. */
export function publicEntries(
  { t }: Words,
  standings: Standing[],
  room: number = LARGEST_LIST,
): PublicEntry[] {
  return standings
    .filter(
      ({ status, entry }) =>
        status === 'ranked' && !entry.isNameHidden && (room -= entry.replay.length + ENTRY_OVERHEAD) >= 0,
    )
    .sort((a, b) => a.index - b.index)
    .map(({ entry }) => ({ name: publicName(entry) || t('No name'), replay: entry.replay }));
}

export function ticketList({ t }: Words, holders: Standing[]): string {
  return holders.map(({ entry }, index) => `${index + 1}. ${publicName(entry) || t('No name')}\n`).join('');
}
