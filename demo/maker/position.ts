// A drawn field or a pasted fumen, as an exercise or a diagram.
import { readFumen } from '../../src/components/tetris-diagram/fumen.js';
import { exerciseOf } from '../../src/components/tetris-diagram/practice/exercise.js';
import { attempt, GameError } from '../../src/engine/errors.js';
import { DIAGRAM, TAGS } from '../games.js';
import type { Design } from './design.js';
import type { Rows } from './shape/bitmap.js';

function written(rows: Rows): string {
  return rows.join('/').replace(/^(\.+(\/|$))+/, '');
}

/** Undefined if the fumen is damaged, or has no pieces to play. */
export function exerciseIn({ fumen }: Design): Record<string, string> | undefined {
  const exercise = attempt(() => exerciseOf(readFumen(fumen), 0));
  return exercise instanceof GameError ? undefined : exercise && { ...exercise };
}

function fieldOf({ source, fumen, field }: Design): string {
  if (source === 'drawing') return written(field);
  const pages = attempt(() => readFumen(fumen));
  return pages instanceof GameError ? '' : written([...pages[0].field].reverse());
}

/** The stack to build includes what is there at the start. */
export function targetOf({ field, target }: Design): Rows {
  return field.map((row, y) =>
    [...row].map((character, x) => (target[y]?.[x] === '#' ? '#' : character)).join(''),
  );
}

export function boardOptionsOf(design: Design): Record<string, string> {
  const { source, goal, lineCount, queue, hold } = design;
  const target =
    goal === 'build' && source === 'drawing'
      ? written(targetOf(design).filter((row) => row.includes('.')))
      : '';
  const chosen = {
    goal: goal === 'lines' ? `lines-${lineCount}` : goal,
    field: fieldOf(design),
    target,
    queue: queue.trim(),
    hold,
  };
  return (source === 'fumen' ? exerciseIn(design) : undefined) ?? chosen;
}

export function positionOf(design: Design): [tag: string, options: Record<string, string>] {
  const { source, fumen, shownAs } = design;
  if (shownAs === 'exercise') return [TAGS.tetris, { ...boardOptionsOf(design), palette: 'conventional' }];
  if (source === 'drawing') return [DIAGRAM, { field: fieldOf(design) }];
  return [DIAGRAM, { fumen: fumen.trim(), practice: shownAs === 'practice' ? 'on' : '' }];
}
