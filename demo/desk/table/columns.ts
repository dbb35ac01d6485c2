// Which column of a sheet holds what. The cells decide where they can, since headings are the owner's own words.
import { headingWord, type DateOrder } from '../../maker/list/cells.js';
import type { Entry } from '../entry.js';
import { addressIn } from '../people.js';
import { hasReplay, type Sheet } from './sheet.js';
import { proposeOrder, readTime } from './times.js';

export const ROLES = ['name', 'lastName', 'email', 'replay', 'date'] as const;
export type Role = (typeof ROLES)[number];

export interface Layout {
  /** -1 for none. */
  columns: Record<Role, number>;
  order: DateOrder;
  isOrderInDoubt: boolean;
  isNewestFirst: boolean;
}

const SAMPLE_ROWS = 100;
const NICKNAME = /nick|display|player|spitzname|spieler|pseudo|apodo|alias|ニックネーム|昵称/;
const FIRST_NAME = /first|given|forename|vorname|prénom|prenom|de pila|^名$/;
const LAST_NAME = /last|family|surname|nachname|familienname|apellido|de famille|^姓$|名字|苗字/;
const NAME = /name|naam|\bnom[es]?\b|nombre|llamas|hei(ß|ss)|名前|氏名|姓名|名字/;
const WHOLE_NAME = /full|\b(and|und|et|y)\b|&|complet/;
/** What form tools add, and other things that have names. */
const NOT_A_PERSON = /\b(form|page|file|company|team|school|agent|referr?er|status|ip)\b|firm/;
const MAIL = /mail|correo|courriel|メール|邮/;
const SENT =
  /complet|submi|created|timestamp|fertigstell|abschluss|zeitstempel|horodat|marca temporal|finaliza|de fin|完了|完成|提交|タイムスタンプ|时间戳/;
const NOT_SENT = /birth|\bdob\b|geburt|naissance|nacimiento|生年|出生|modifi|update|änderung/;

interface Column {
  index: number;
  heading: string;
  /** The share of a sample of its cells that pass. */
  share: (test: (cell: string) => unknown) => number;
}

function columnsOf({ headings, rows }: Sheet): Column[] {
  const stride = Math.ceil(rows.length / SAMPLE_ROWS);
  const withReplay = rows.find(({ cells }) => cells.some(hasReplay));
  const sample = rows.filter((row, index) => index % stride === 0 || row === withReplay);
  return headings.map((heading, index) => ({
    index,
    heading: headingWord(heading).replace(/[_-]/g, ' '),
    share: (test) => sample.filter(({ cells }) => cells[index] && test(cells[index])).length / sample.length,
  }));
}

/** The first of those with the highest score, or -1 if none scores. */
function best(columns: Column[], scoreOf: (column: Column) => number): number {
  const scores = columns.map(scoreOf);
  const highest = Math.max(0, ...scores);
  return highest ? columns[scores.indexOf(highest)].index : -1;
}

function nameColumns(free: Column[]): [name: number, lastName: number] {
  const isWords = (cell: string): boolean =>
    cell.length < 100 && /\p{L}/u.test(cell) && !/:\/\/|^anonym/i.test(cell);
  const named = (words: RegExp, but?: RegExp): number =>
    best(free, ({ heading, share }) => (words.test(heading) && !but?.test(heading) ? share(isWords) : 0));
  const [nickname, first, last] = [
    named(NICKNAME),
    named(FIRST_NAME, WHOLE_NAME),
    named(LAST_NAME, WHOLE_NAME),
  ];
  const plain = named(
    NAME,
    new RegExp(`^(?!.*(${WHOLE_NAME.source})).*(${FIRST_NAME.source}|${LAST_NAME.source})`),
  );
  if (nickname >= 0) return [nickname, -1];
  // Beside "Prénom" or "Apellidos", a plain "Nom" or "Nombre" is the other half.
  const halves = first >= 0 ? [first, last >= 0 ? last : plain] : [plain, last];
  const [name = best(free, ({ share }) => Math.round(share(isWords))), lastName = -1] = new Set(
    halves.filter((index) => index >= 0),
  );
  return [name, lastName];
}

/** How a column of dates is written, and which way it runs. */
export function datedLayout({ rows }: Sheet, columns: Layout['columns'], chosen?: DateOrder): Layout {
  const cells = columns.date < 0 ? [] : rows.map(({ cells }) => cells[columns.date] ?? '');
  const { order, isInDoubt } = proposeOrder(cells);
  const times = cells.flatMap((cell) => readTime(cell, chosen ?? order)?.at ?? []);
  return {
    columns,
    order: chosen ?? order,
    isOrderInDoubt: isInDoubt,
    isNewestFirst: times[0] > times[times.length - 1],
  };
}

export function proposeLayout(sheet: Sheet): Layout {
  const all = columnsOf(sheet);
  // The page that an entry was sent from can have a friend's replay in its address.
  const replay = best(
    all,
    ({ heading, share }) =>
      (share(hasReplay) + share((cell) => /^tinsel\d/.test(cell))) / (/refer/.test(heading) ? 100 : 1),
  );
  const email = best(all, ({ heading, share }) => {
    const addresses = share(addressIn);
    return MAIL.test(heading) ? 2 * addresses : addresses > 0.5 ? addresses : 0;
  });
  const date = best(all, ({ heading, share }) => {
    const isSent = SENT.test(heading);
    // A bare number is more often an ID or a postcode than a spreadsheet's count of days.
    const isDate = (cell: string): unknown =>
      (isSent || /\D/.test(cell)) && (readTime(cell, 'day-first') ?? readTime(cell, 'month-first'));
    return NOT_SENT.test(heading) || share(isDate) < 0.5
      ? 0
      : 1 + 2 * Number(isSent) + Math.round(share((cell) => cell.includes(':')));
  });
  const [name, lastName] = nameColumns(
    all.filter(
      ({ index, heading, share }) =>
        ![replay, email, date].includes(index) &&
        !NOT_A_PERSON.test(heading) &&
        share((cell) => readTime(cell, 'month-first')) < 0.5,
    ),
  );
  return datedLayout(sheet, { name, lastName, email, replay, date });
}

/** The oldest first, since of two that are alike the later is the copy. */
export function entriesOf({ rows }: Sheet, { columns, order, isNewestFirst }: Layout): Entry[] {
  const entries = rows.map(({ row, cells }): Entry => {
    const [name, lastName, email, answer, date] = ROLES.map((role) => cells[columns[role]] ?? '');
    const isFamilyFirst = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]+$/u.test(name + lastName);
    const parts = isFamilyFirst ? [lastName, name] : [name, lastName];
    return { row, name: parts.join(' ').trim(), email, answer, time: readTime(date, order) };
  });
  if (isNewestFirst) entries.reverse();
  // One without a date stays behind the entry before it.
  let at = 0;
  return entries
    .map((entry) => ({ entry, at: (at = entry.time?.at ?? at) }))
    .sort((a, b) => a.at - b.at)
    .map(({ entry }) => entry);
}
