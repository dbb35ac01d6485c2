// A draw that anyone can redo from the published list and the announced number. docs/desk.md gives the method.
import { digestOf } from './digest.js';
import type { Standing } from './standings.js';

export interface Winner {
  ticket: number;
  digest: string;
}

/** Those of rank `top` or better, as they came. The first has ticket 1. */
export function ticketHolders(standings: Standing[], top: number = Infinity): Standing[] {
  return standings.filter(({ rank }) => rank !== undefined && rank <= top).sort((a, b) => a.index - b.index);
}

/** Its digits alone, so that "4 711" and "4,711" draw alike. Undefined if it is no number, or list of numbers. */
export function readDrawNumber(typed: string): string | undefined {
  const text = typed.normalize('NFKC');
  return /^[\d\s\p{P}+]*$/u.test(text) ? text.replace(/\D/g, '') || undefined : undefined;
}

/** All the tickets, in the order in which they win. */
export function drawOrder(number: string, tickets: number): Winner[] {
  return Array.from({ length: tickets }, (_, index) => ({
    ticket: index + 1,
    digest: digestOf(`${number}:${index + 1}`),
  })).sort((a, b) => (a.digest < b.digest ? -1 : 1));
}
