// The games' options, as the form offers them.
import { MODE_NAMES, type Mode } from '../../../src/engine/tetris/modes.js';
import { DIFFICULTIES } from '../../../src/engine/tree/options.js';
import { SHAPES, type ShapeName } from '../../../src/engine/tree/shapes.js';
import type { SceneName } from '../../../src/scenes/table.js';
import { shapePicture } from '../../shape-pictures.js';
import type { Design } from '../design.js';
import { DIFFICULTY_WORDS, MODE_WORDS, SHAPE_WORDS } from '../game-words.js';
import { t } from '../language.js';
import { icon, type Choice } from './fields.js';

export const MODE_CHOICES = MODE_NAMES.map((mode): Choice<Mode> => [mode, t(MODE_WORDS[mode])]);
export const DIFFICULTY_CHOICES = DIFFICULTIES.map((grade): Choice<Design['difficulty']> => [
  grade,
  t(DIFFICULTY_WORDS[grade]),
]);

/** Other scenes make the two trees into something of their own, such as a cake. */
export function shapeChoices(scene: SceneName): Choice<ShapeName>[] {
  const names: typeof SHAPE_WORDS =
    scene === 'winter' ? SHAPE_WORDS : { ...SHAPE_WORDS, tree: 'Wide', fir: 'Slim' };
  return SHAPES.map((shape) => [shape, t(names[shape]), icon(shapePicture(shape, scene))]);
}
