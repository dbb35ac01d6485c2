// A drawn field or a pasted fumen, as an exercise or a diagram.
import { readFumen } from '../../src/components/tetris-diagram/fumen.js';
import { attempt, GameError } from '../../src/engine/errors.js';
import { hashText } from '../../src/engine/random.js';
import { isPattern } from '../../src/engine/tetris/queue.js';
import { DIAGRAM, TAGS } from '../games.js';
import type { Design } from './design.js';
import { onGrid, targetsOf } from './drill/targets.js';
import type { Rows } from './shape/bitmap.js';

function written(rows: Rows): string {
  return rows.join('/').replace(/^(\.+(\/|$))+/, '');
}

/** Whether a fumen is to be played, and has yet to be searched for its exercise. */
export function needsSearch({ source, shownAs, fumen, found }: Design): boolean {
  return source === 'fumen' && shownAs !== 'diagram' && found?.fumenHash !== hashText(fumen);
}

/** Undefined if there is no fumen, or nothing in it to play. */
export function exerciseIn(design: Design): Record<string, string> | undefined {
  const isPlayed = design.source === 'fumen' && design.shownAs !== 'diagram';
  return isPlayed && !needsSearch(design) ? design.found?.exercise : undefined;
}

export function followsFumen(design: Design): boolean {
  return exerciseIn(design) !== undefined && !(design.hasOwnTask && design.shownAs === 'exercise');
}

function fieldOf(design: Design): string {
  if (design.source === 'drawing') return written(design.field);
  const pages = attempt(() => readFumen(design.fumen));
  // The pieces that are drawn in a fumen are there to be played.
  return (
    exerciseIn(design)?.field ?? (pages instanceof GameError ? '' : written([...pages[0].field].reverse()))
  );
}

/** The stack that a picture of the goal starts from. */
export function startOf(design: Design): Rows {
  return onGrid(fieldOf(design).split('/').filter(Boolean).reverse());
}

/** A streak counts only where each deal is another. */
function streakOf({ streak }: Design, queue: string): string {
  return streak > 1 && isPattern(queue.normalize('NFKC')) ? String(streak) : '';
}

export function boardOptionsOf(design: Design): Record<string, string> {
  const { goal, lineCount, queue, hold, fumenQueue } = design;
  const pasted = followsFumen(design) && exerciseIn(design);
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
  const exercise = exerciseIn(design);
  // A quiz with no answer has its goal only from its own pieces.
  const goal = queue && exercise && !exercise.placements ? exercise.goal : '';
  const drill = exercise && { goal, queue, streak: streakOf(design, queue) };
  const practice = shownAs === 'practice' && { practice: 'on', ...drill };
  return [DIAGRAM, { fumen: fumen.trim(), ...practice }];
}
