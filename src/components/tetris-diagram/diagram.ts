// What a diagram's attributes ask for.
import { GameError } from '../../engine/errors.js';
import { readPicture } from '../../engine/tetris/picture.js';
import { HEIGHT } from '../../engine/tetris/pieces.js';
import { isGiven, readInteger, readKeyword, readLiteral, readSwitch } from '../../engine/typed-text.js';
import type { Attributes } from '../../shell/state/game-request.js';
import { THEMES, type Theme } from '../../shell/ui/theme.js';
import { readPalette, type Palette } from '../tetris-board/palette.js';
import { readStreak } from '../tetris-board/streak.js';
import { readFumen } from './fumen.js';
import { mirrored, pictureAsPage, pictureOf, type Page } from './pages.js';

export interface Diagram {
  pages: Page[];
  /** The same for every page, so that turning one moves nothing. */
  rows: number;
  theme: Theme;
  palette: Palette;
  label: string;
  /** For Try it. The code that reads the goal and the queue comes only with that. */
  stated: { goal: unknown; queue: unknown };
  streak: number;
}

export function readDiagram(given: Attributes): Diagram {
  if (isGiven(given.fumen) && isGiven(given.field))
    throw new GameError('bad-option', 'Set either fumen or field, and not both.');
  const read = isGiven(given.fumen)
    ? readFumen(given.fumen)
    : [pictureAsPage(readPicture('field', given.field))];
  const least = readInteger('rows', given.rows, 1, HEIGHT) ?? 1;
  const used = Math.max(...read.map((page) => pictureOf(page).length));
  return {
    pages: readSwitch(given.mirror) ? read.map(mirrored) : read,
    rows: used || isGiven(given.rows) ? Math.max(least, used) : 4,
    theme: readKeyword('theme', given.theme, THEMES),
    palette: readPalette(given.palette, 'conventional'),
    label: readLiteral(given.label),
    stated: { goal: given.goal, queue: given.queue },
    streak: readStreak(given.streak),
  };
}
