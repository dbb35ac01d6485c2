// What there is to say of an entry, in plain words.
import { quote } from '../../src/engine/errors.js';
import type { Game } from '../games.js';
import { DIFFICULTY_WORDS, MODE_WORDS, SHAPE_WORDS } from '../maker/game-words.js';
import type { English } from '../maker/texts/index.js';
import type { Flag } from './review/flags.js';
import type { Difference, Refusal } from './review/refusals.js';
import type { Reviewed } from './review/review.js';
import type { Standing } from './standings.js';
import type { Words } from './words.js';

const REFUSALS = {
  empty: 'The replay’s cell is empty.',
  'no-replay': 'There is no replay in this answer.',
  cut: 'The replay was cut short by a spreadsheet or a form. Try the form tool’s own export, without saving it again.',
  damaged: 'The replay is cut short or was changed.',
  newer: 'The replay is from a later version of the game.',
  unfinished: 'The game was not finished.',
  helped: 'The game was played with hints or AutoPlay.',
} satisfies Record<string, English>;

const OPTIONS = new Map<string, [label: English, values?: Record<string, English>]>([
  ['game', ['Game', { tree: 'Tree puzzle', tetris: 'Falling blocks', match: 'Block duel' }]],
  ['shape', ['Shape', SHAPE_WORDS]],
  ['rows', ['Size']],
  ['difficulty', ['Difficulty', DIFFICULTY_WORDS]],
  ['mode', ['Goal', MODE_WORDS]],
]);

function differenceText({ t }: Words, { option, played, wanted }: Difference): string {
  if (option === 'seed' || option === 'puzzle')
    return t('It is not the contest’s puzzle or order of pieces.');
  const [label, values = {}] = OPTIONS.get(option) ?? [];
  const named = (value: string): string =>
    Object.hasOwn(values, value)
      ? t(values[value])
      : /^\w{1,20}$/.test(value)
        ? value
        : value
          ? quote(value)
          : '–';
  return t('{option}: {played} instead of {wanted}.', {
    option: label ? t(label) : named(option),
    played: named(played),
    wanted: named(wanted),
  });
}

function differencesText(words: Words, differences: Difference[]): string {
  return [...new Set(differences.slice(0, 5).map((one) => differenceText(words, one)))].join(' ');
}

function refusalText(words: Words, refusal: Refusal): string {
  if (refusal.kind === 'copy')
    return words.t('The same replay came earlier, in entry {row}.', { row: refusal.row });
  if (refusal.kind !== 'other-game') return words.t(REFUSALS[refusal.kind]);
  return `${words.t('Another game than the contest’s.')} ${differencesText(words, refusal.differences)}`.trim();
}

function flagText({ t, number }: Words, game: Game, flag: Flag): string {
  if (flag.kind === 'alike') return t('The same moves as entry {row}, or nearly.', { row: flag.row });
  if (flag.kind === 'same-seed')
    return t(
      'The same game as entry {row}, though each try gets a new one. It may have been watched first.',
      { row: flag.row },
    );
  if (flag.kind === 'busy') return t('An inhuman pace: {rate} turns a second.', { rate: number(flag.rate) });
  if (flag.kind === 'fast')
    return t(
      game === 'tree'
        ? 'An inhuman pace: {rate} tiles a second.'
        : 'An inhuman pace: {rate} pieces a second.',
      { rate: number(flag.rate) },
    );
  return t(
    flag.kind === 'even'
      ? 'An inhuman pace: as even as a clock.'
      : 'No wasted move and no pause, from the first instant.',
  );
}

export interface Note {
  tone: 'refusal' | 'flag' | 'plain';
  text: string;
}

export function notesOn(words: Words, game: Game, { entry, status, bestRow, isLate }: Standing): Note[] {
  const { t } = words;
  const noted = (tone: Note['tone'], text: string | false | undefined): Note[] =>
    text ? [{ tone, text }] : [];
  return [
    ...noted('refusal', entry.refusal && refusalText(words, entry.refusal)),
    ...noted('plain', status === 'left-out' && t('You left this entry out.')),
    ...noted('plain', bestRow !== undefined && t('This person counts with entry {row}.', { row: bestRow })),
    ...noted('flag', isLate && t('It came after the closing date.')),
    ...entry.flags.flatMap((flag) => noted('flag', flagText(words, game, flag))),
    ...noted('plain', entry.isNameHidden && t('The name is not public.')),
  ];
}

/** If most replays are of another game, the design has more likely changed than the entrants have cheated. */
export function mismatchText(words: Words, entries: Reviewed[]): string | undefined {
  const others = entries.flatMap(({ refusal }) =>
    refusal?.kind === 'other-game' ? [refusal.differences] : [],
  );
  if (2 * others.length <= entries.filter(({ replay }) => replay).length) return undefined;
  const counts = new Map<string, number>();
  for (const text of others.slice(0, 500).map((one) => differencesText(words, one)))
    counts.set(text, (counts.get(text) ?? 0) + 1);
  const [[commonest]] = [...counts].sort((a, b) => b[1] - a[1]);
  return `${words.t('Most entries are of another game than this contest’s. Was the game changed after they were played, or are they another contest’s?')} ${commonest}`;
}
