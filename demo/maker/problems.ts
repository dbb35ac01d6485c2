// What must be mended before a design can leave the maker, and what the owner should know first.
import { readFumen } from '../../src/components/tetris-diagram/fumen.js';
import { readCalendar } from '../../src/components/tinsel-calendar/config.js';
import { attempt, GameError } from '../../src/engine/errors.js';
import { tetris, tree } from '../../src/engine/index.js';
import { readQueue } from '../../src/engine/tetris/queue.js';
import { DIAGRAM, MATCH, TAGS } from '../games.js';
import { contestWarnings } from './contest/problems.js';
import { isEmpty, type Design, type PageKind } from './design.js';
import { messageOf, t } from './language.js';
import { linkProblem } from './links.js';
import { isApplied } from './list/fill.js';
import { nameWarnings } from './people/recipients.js';
import { needsSearch } from './position.js';
import { countTiles } from './shape/bitmap.js';
import { wordProblem } from './shape/sources.js';
import { prizesOf, type Subject } from './subject.js';

const FEWEST_TILES = 4;

export function pastedProblem({ source, fumen }: Design): string | undefined {
  if (source !== 'fumen') return undefined;
  if (!fumen.trim()) return t('Paste a fumen first.');
  const pages = attempt(() => readFumen(fumen));
  return pages instanceof GameError
    ? messageOf(pages, 'That fumen can’t be read. Copy all of it again.')
    : undefined;
}

function shapeProblem(design: Design, { rows, shape }: Subject['attributes']): string | undefined {
  const problem = wordProblem(design);
  if (problem) return messageOf(problem);
  if (design.shape === 'picture' && !design.shapePicture) return t('Add a picture for the shape.');
  if (rows || countTiles(shape.split('/')) >= FEWEST_TILES) return undefined;
  return t('The shape needs at least {count} tiles.', { count: FEWEST_TILES });
}

export function gameProblem(
  design: Design,
  kind: PageKind,
  { tag, attributes }: Subject,
): string | undefined {
  const problem =
    kind === 'exercise'
      ? pastedProblem(design)
      : tag === TAGS.tree
        ? shapeProblem(design, attributes)
        : undefined;
  if (problem) return problem;
  if (kind === 'exercise' && needsSearch(design)) return t('Looking for a solution…');
  if (attempt(() => readQueue(attributes.queue)) instanceof GameError) return t('Check the pieces.');
  if (tag === DIAGRAM || tag === MATCH) return undefined;
  if (attributes.goal === 'build' && !attributes.target && !attributes.placements)
    return t('Draw or paste the stack to build.');
  if (attributes.goal && !attributes.queue) return t('The exercise needs at least one piece.');
  const result = attempt(() => {
    if (tag === TAGS.tree) return tree.create(attributes);
    if (tag === TAGS.tetris) return tetris.create(attributes);
    return readCalendar({ ...attributes, timeZone: attributes['time-zone'] }, Date.now());
  });
  if (!(result instanceof GameError)) return undefined;
  if (kind === 'calendar') return messageOf(result, 'Check the first date.');
  return messageOf(
    result,
    tag === TAGS.tree
      ? 'This shape can’t be made into a puzzle.'
      : 'Check the field, the goal and the pieces.',
  );
}

/** Only winter has a first date that goes without saying. */
export function dateProblem({ scene, starts }: Design, kind: PageKind): string | undefined {
  const isMissing = kind === 'calendar' && scene !== 'winter' && !starts;
  return isMissing ? t('Choose the day on which the first door opens.') : undefined;
}

export function linkProblems(design: Design, kind: PageKind): string[] {
  return prizesOf(design, kind).flatMap(([, { link }], index) => {
    const problem = linkProblem(link);
    const place = kind === 'calendar' ? t('Door {door}', { door: index + 1 }) : t('The greeting');
    return problem ? `${place}: ${messageOf(problem)}` : [];
  });
}

/** Such as "3, 7–24". */
function inRuns(numbers: number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts
    .map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index]}`))
    .join(', ');
}

export function warningsOf(design: Design, kind: PageKind): string[] {
  const { list, applied, starts, doors, doorCount } = design;
  if (kind === 'contest') return contestWarnings(design);
  if (kind !== 'calendar') return kind === 'card' ? nameWarnings(design) : [];
  const numbers = Array.from({ length: Math.max(doorCount, doors.length) }, (_, index) => index + 1);
  const empty = numbers.filter((door) => door <= doorCount && isEmpty(doors[door - 1]));
  const beyond = numbers.filter((door) => door > doorCount && !isEmpty(doors[door - 1]));
  const warnings = [
    list.trim() && !isApplied(design) && t('The list is not behind the doors yet. Press “Fill the doors”.'),
    isApplied(design) &&
      (applied?.starts ?? starts) !== starts &&
      t(
        'The first date has changed since the list filled the doors. Fill them again, or its dates will be off.',
      ),
    empty.length > 0 && t('Nothing is behind these doors: {doors}.', { doors: inRuns(empty) }),
    beyond.length > 0 &&
      t('These doors are filled, but the calendar ends before them: {doors}.', { doors: inRuns(beyond) }),
  ];
  return warnings.filter((warning): warning is string => Boolean(warning));
}
