// Who is on a list, and what has to be asked before that is certain.
import { quote } from '../../../src/engine/errors.js';
import { LONGEST_NAME, type Design } from '../design.js';
import { checkTableSize } from '../list/table.js';
import type { Phrase } from '../phrase.js';
import { headingOf, type Heading } from './headings.js';
import { readRows, type Commas, type Row } from './rows.js';
import { canTurnRound, turnedRound } from './surname-first.js';

export const MOST_PEOPLE = 1000;
/** A title and a few notes can stand above the heading. */
const LAST_HEADING_ROW = 5;
const NO_NAMES: Phrase = ['The list has no names. Put each person’s name on their line.'];

export interface Person {
  name: string;
  email: string;
}

/** A way to make names of the columns, with the first name that it gives. */
export interface Naming {
  columns: number[];
  heading: string;
  example: string;
}

export interface PeopleList {
  /** Empty while there is a question. */
  people: Person[];
  /** Words whose commas the owner has to explain, and the ways that they can be read. */
  doubtful?: { words: string; readings: Commas[] };
  namings: Naming[];
  naming?: Naming;
  /** The first row, and whether it is read as a heading. */
  top?: { words: string; isHeading: boolean };
  question?: Phrase;
  notes: Phrase[];
}

const askAbout = (words: string): Phrase => ['Choose how to read {text}.', { text: quote(words) }];
const hasLetters = (cell: string): boolean => /\p{L}/u.test(cell);
const wordsOf = ({ cells, email }: Row): string => [...cells, email].filter(Boolean).join(', ');

function nameIn(cells: string[], columns: number[]): string {
  return columns.flatMap((column) => cells[column] || []).join(' ');
}

/** How many rows stand above the people. */
function countHeadingRows(rows: Row[]): number {
  const top = rows.slice(0, LAST_HEADING_ROW);
  // Further down a plain list, "Guest" is one of the people.
  const isHeading = ({ cells, email }: Row, index: number): boolean =>
    !email &&
    cells.some((cell) => headingOf(cell) && (headingOf(cell) === 'name' || index === 0 || cells.length > 1));
  const named = top.findIndex(isHeading);
  if (named >= 0) return named + 1;
  const [first, ...rest] = rows;
  const isAboveAddresses = first.cells.filter(Boolean).length > 1 && !first.email && rest.length > 0;
  return (isAboveAddresses && rest.every(({ email }) => email)) || /[:：]$/.test(wordsOf(first)) ? 1 : 0;
}

/** Each column of words, and the first and last names together. `sure` is the one that needs no question. */
function namingsOf(body: Row[], heading: string[]): { namings: Naming[]; sure?: Naming } {
  const where = (test: (cell: string) => boolean): number[] =>
    [
      ...new Set(body.flatMap(({ cells }) => cells.flatMap((cell, column) => (test(cell) ? column : [])))),
    ].sort((a, b) => a - b);
  const worded = where(hasLetters).length ? where(hasLetters) : where(Boolean);
  const headed = (kind: Heading): number[] =>
    worded.filter((column) => headingOf(heading[column] ?? '') === kind);
  const [names, firsts, lasts] = [headed('name'), headed('first'), headed('last')];
  // Beside a first or a last name, "Name" is the other of the two.
  const parts = [firsts[0] ?? names[0], lasts[0] ?? (firsts.length ? names[0] : undefined)];
  const pair = parts.every((column) => column !== undefined) ? parts : worded.slice(0, 2);
  const named = [...names, ...firsts, ...lasts];
  const sets = [
    ...worded.map((column) => [column]),
    ...(pair.length > 1 && named.length !== 1 ? [pair] : []),
  ];
  const namings = sets.map((columns) => ({
    columns,
    heading: columns.flatMap((column) => heading[column] || []).join(' + '),
    example: body.map(({ cells }) => nameIn(cells, columns)).find(Boolean) ?? '',
  }));
  const candidates = named.length ? named : worded;
  // A firm's name is not taken for a person's, just because the names are missing.
  const isSure =
    candidates.length === 1 && !(headed('company').includes(candidates[0]) && heading.length > 1);
  return { namings, sure: isSure ? namings[worded.indexOf(candidates[0])] : undefined };
}

/** Two rows are one person only if all their words agree, since two people can share a name. */
function peopleIn(
  body: Row[],
  { columns }: Naming,
  commas?: Commas,
): Pick<PeopleList, 'people' | 'notes' | 'question'> {
  const people = new Map<string, Person>();
  const [nameless, repeated]: string[][] = [[], []];
  for (const row of body) {
    const cells = commas === 'surname' ? row.cells.map(turnedRound) : row.cells;
    const name = nameIn(cells, columns);
    const key = [name, ...cells.filter(hasLetters), row.email].join('\n').toLowerCase();
    if (name.length > LONGEST_NAME)
      return {
        people: [],
        notes: [],
        question: [
          '{text} is too long for a name. The limit is {count} characters.',
          { text: quote(name), count: LONGEST_NAME },
        ],
      };
    if (!name) nameless.push(wordsOf(row));
    else if (people.has(key)) repeated.push(name);
    else people.set(key, { name, email: row.email });
  }
  const some = (all: string[]): string =>
    [...new Set(all)]
      .map((words, index) => (index < 5 ? quote(words) : '…'))
      .slice(0, 6)
      .join(', ');
  const notes: Phrase[] = [];
  if (nameless.length)
    notes.push(['These rows have no name, and get no card: {rows}.', { rows: some(nameless) }]);
  if (repeated.length)
    notes.push(['These are in the list more than once, and get one card: {rows}.', { rows: some(repeated) }]);
  return { people: [...people.values()], notes };
}

export function readPeople(pasted: string, answers: Design['peopleRead'] = {}): PeopleList {
  const { rows, doubtful: line } = readRows(pasted, answers.commas);
  const asName: Commas[] = line && canTurnRound(line) ? ['surname', 'name'] : ['name'];
  const doubtful: PeopleList['doubtful'] = line
    ? { words: line, readings: [...asName, 'people', 'columns'] }
    : undefined;
  const nobody = { people: [], namings: [], notes: [], doubtful };
  if (!rows.length) return pasted.trim() ? { ...nobody, question: NO_NAMES } : nobody;
  const found = countHeadingRows(rows);
  const above = answers.hasHeading === undefined ? found : answers.hasHeading ? found || 1 : 0;
  const body = rows.slice(above);
  // An address book's export has many columns, and most are empty.
  const width = body.reduce((most, { cells }) => Math.max(most, cells.filter(Boolean).length), 0);
  checkTableSize(body.length, width, MOST_PEOPLE);
  if (line && !answers.commas) return { ...nobody, question: askAbout(line) };

  const top = { words: wordsOf(rows[Math.max(0, found - 1)]), isHeading: above > 0 };
  const { namings, sure } = body.length ? namingsOf(body, rows[above - 1]?.cells ?? []) : { namings: [] };
  if (!namings.length) return { ...nobody, top, question: NO_NAMES };
  const naming = namings.find(({ columns }) => columns.join() === answers.columns?.join()) ?? sure;
  if (!naming) return { ...nobody, top, namings, question: ['Choose the column that holds the names.'] };
  const read = { doubtful, top, namings, naming, ...peopleIn(body, naming, answers.commas) };
  // In a cell or among a mail's recipients, a comma is part of one name.
  const words = line ? undefined : body.map(({ cells }) => nameIn(cells, naming.columns)).find(canTurnRound);
  if (!words) return read;
  const readings: Commas[] = ['surname', 'name'];
  const isAnswered = readings.some((reading) => reading === answers.commas);
  return {
    ...read,
    doubtful: { words, readings },
    ...(!isAnswered && { people: [], question: askAbout(words) }),
  };
}
