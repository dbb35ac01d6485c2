// The rows that a dig begins with.
import { hashText, Random } from '../random.js';
import { WIDTH } from './pieces.js';
import type { Field } from './types.js';

export function rowWithHole(hole: number): string {
  return `${'#'.repeat(hole)}.`.padEnd(WIDTH, '#');
}

/** No hole is straight above another, so that every row takes its own piece of work. */
export function garbageFor(seed: string, rows: number): Field {
  const random = new Random(hashText(`dig ${seed}`));
  let hole = random.below(WIDTH);
  return Array.from({ length: rows }, () => {
    hole = (hole + 1 + random.below(WIDTH - 1)) % WIDTH;
    return rowWithHole(hole);
  });
}

export function garbageLeft(field: Field): number {
  return field.filter((row) => row.includes('#')).length;
}
