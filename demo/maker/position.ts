// A drawn field or a pasted fumen, as an exercise or a diagram.
import { readFumen } from '../../src/components/tetris-diagram/fumen.js';
import { exerciseOf } from '../../src/components/tetris-diagram/practice/exercise.js';
import { attempt, GameError } from '../../src/engine/errors.js';
import { isPattern } from '../../src/engine/tetris/queue.js';
import { DIAGRAM, TAGS } from '../games.js';
import type { Design } from './design.js';
import { onGrid, targetsOf } from './drill/targets.js';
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

/** The stack that a picture of the goal starts from. */
export function startOf(design: Design): Rows {
  const pages = design.source === 'fumen' && attempt(() => readFumen(design.fumen));
  return Array.isArray(pages) ? onGrid(pages[0].field) : design.field;
}

/** A streak counts only where each deal is another. */
function streakOf({ streak }: Design, queue: string): string {
  return streak > 1 && isPattern(queue.normalize('NFKC')) ? String(streak) : '';
}

export function boardOptionsOf(design: Design): Record<string, string> {
  const { source, goal, lineCount, queue, hold, fumenQueue } = design;
  const pasted = source === 'fumen' ? exerciseIn(design) : undefined;
  if (pasted) return fumenQueue.trim() ? { ...pasted, queue: fumenQueue.trim(), hold: '' } : pasted;
  const pictures = targetsOf(design).map((rows) => written(rows.filter((row) => row.includes('.'))));
  return {
    goal: goal === 'lines' ? `lines-${lineCount}` : goal,
    field: fieldOf(design),
    target: pictures.filter(Boolean).join(';'),
    queue: queue.trim(),
    hold,
  };
}

export function positionOf(design: Design): [tag: string, options: Record<string, string>] {
  const { source, fumen, shownAs } = design;
  if (shownAs === 'exercise') {
    const options = boardOptionsOf(design);
    return [TAGS.tetris, { ...options, streak: streakOf(design, options.queue), palette: 'conventional' }];
  }
  if (source === 'drawing') return [DIAGRAM, { field: fieldOf(design) }];
  const queue = design.fumenQueue.trim();
  const practice = shownAs === 'practice' && { practice: 'on', queue, streak: streakOf(design, queue) };
  return [DIAGRAM, { fumen: fumen.trim(), ...practice }];
}
