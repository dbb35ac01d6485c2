// What a run of pages shows: where it starts, where its pieces go, and the clears that they make.
import { trimmed } from '../../../engine/tetris/field.js';
import { nameOfClear } from '../../../engine/tetris/lesson.js';
import { isDifficult } from '../../../engine/tetris/scoring.js';
import type { ClearName, Field, Spin } from '../../../engine/tetris/types.js';
import { captionOf, EMPTY_ROW, pictureOf, withoutFullRows, type Page } from '../pages.js';
import { orderOf, type Order, type Step } from './drawn-pieces.js';

export interface Answer {
  start: Field;
  /** The pieces in an order that works. It is empty where none are drawn. */
  pieces: string;
  /** All the pieces in one picture, with the rows that clear still in it. */
  placements: Field;
  /** Empty where the pictures leave them open. */
  clears: ClearName[];
  end: Field;
}

const MINI = /\bmini\b|\btsm[sd]?\b|ミニ|迷你/i;

function fieldAfter(page: Page): Field {
  return page.locks ? withoutFullRows(pictureOf(page)) : page.field;
}

/** The pieces that are drawn in `field` and not in `base`, or undefined if it doesn't grow out of `base` by pieces. */
function piecesAdded(base: Field, field: Field): Order | undefined {
  const rows = Array.from({ length: Math.max(base.length, field.length) }, (_, y) =>
    [...(field[y] ?? EMPTY_ROW)]
      .map((character, x) => {
        const wasFilled = (base[y] ?? EMPTY_ROW)[x] !== '.';
        return wasFilled ? (character === '.' ? '?' : '#') : character === '#' ? '?' : character;
      })
      .join(''),
  );
  return rows.join().includes('?') ? undefined : orderOf(rows);
}

/** A fumen can hold several unrelated pictures. This is the run of pages that lead to one and follow from it. */
export function runAround(pages: Page[], index: number): Page[] {
  const follows = (at: number): boolean =>
    Boolean(pages[at - 1] && pages[at] && piecesAdded(fieldAfter(pages[at - 1]), pages[at].field));
  let [first, end] = [index, index + 1];
  while (follows(first)) first--;
  while (follows(end)) end++;
  return pages.slice(first, end);
}

/** A page's piece that doesn't lock is only on its way, unless the page is the last. */
function shownOn(page: Page, run: Page[]): Field {
  return page.locks || page === run.at(-1) ? pictureOf(page) : page.field;
}

/** Lays each page over the ones before, in the rows that they have not cleared. */
function merge(start: Field, run: Page[]): Field {
  const rows = [...start];
  let left = [...rows.keys()];
  for (const page of run) {
    const picture = shownOn(page, run);
    picture.forEach((row, y) => {
      left[y] ??= rows.push(EMPTY_ROW) - 1;
      rows[left[y]] = rows[left[y]].replace(/\./g, (_, x: number) => row[x]);
    });
    if (page.locks) left = left.filter((_, y) => picture[y]?.includes('.') ?? true);
  }
  return trimmed(rows.filter((row) => /[^#]/.test(row)));
}

function clearsOf(orders: Order[], run: Page[]): ClearName[] {
  // A T that can simply be dropped is taken for a spin only on the author's word.
  const isMiniMeant = run.some((page) => MINI.test(captionOf(page)));
  const spinOf = ({ spin, isDroppable }: Step): Spin =>
    !isDroppable ? spin : spin !== 'none' && isMiniMeant ? 'mini' : 'none';
  const clears = orders.flatMap(({ steps }) => steps).filter(({ rows }) => rows);
  const areShown =
    orders.every(({ showsClears }) => showsClears) ||
    clears.some((step) => isDifficult(step.rows, spinOf(step)));
  return areShown ? clears.map((step) => nameOfClear(step.rows, spinOf(step))) : [];
}

function countIn(text: string, letter: string): number {
  return text.split(letter).length - 1;
}

function lettersOf(orders: Order[]): string {
  return orders.flatMap(({ steps }) => steps.map(({ type }) => type)).join('');
}

/** `offered` is a quiz's pieces. Undefined if a piece hangs in the air, or lies where none can go. */
export function answerOf(run: Page[], offered?: string): Answer | undefined {
  const [first] = run;
  const found = run.flatMap((page, index) => [
    ...(index ? [piecesAdded(fieldAfter(run[index - 1]), page.field)] : []),
    piecesAdded(page.field, shownOn(page, run)),
  ]);
  if (found.includes(undefined)) return undefined;
  const later = found as Order[];
  const opening = orderOf(first.field);
  const all = opening ? lettersOf([opening, ...later]) : '';
  // Colours that are no whole pieces, or that the quiz has no pieces for, are part of the start like the grey.
  const playsOpening =
    opening?.steps.length &&
    opening.steps.every(({ type }) => !offered || countIn(all, type) <= countIn(offered, type));
  const orders = playsOpening ? [opening, ...later] : later;
  const start = playsOpening ? first.field.map((row) => row.replace(/[^#]/g, '.')) : first.field;
  return {
    start: withoutFullRows(start),
    pieces: lettersOf(orders),
    placements: merge(
      start.map((row) => row.replace(/[^.]/g, '#')),
      run,
    ),
    clears: clearsOf(orders, run),
    end: withoutFullRows(pictureOf(run[run.length - 1])),
  };
}
