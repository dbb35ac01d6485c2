// The games' options, in words for an owner who has never played.
import { MODE_NAMES, type Mode } from '../../../src/engine/tetris/modes.js';
import { SHAPES, type ShapeName } from '../../../src/engine/tree/shapes.js';
import type { SceneName } from '../../../src/scenes/table.js';
import { shapePicture } from '../../shape-pictures.js';
import type { Design } from '../design.js';
import { t } from '../language.js';
import { icon, type Choice } from './fields.js';

const WORDS: Record<Mode, string> = {
  marathon: t('150 rows'),
  endless: t('Endless'),
  sprint: t('40-row race'),
  ultra: t('Two minutes'),
  zen: t('No hurry'),
  dig: t('10-row dig'),
};
const SHAPE_NAMES: Record<ShapeName, string> = {
  tree: t('Tree'),
  fir: t('Fir'),
  star: t('Star'),
  heart: t('Heart'),
  snowman: t('Snowman'),
  egg: t('Egg'),
  flower: t('Flower'),
  pumpkin: t('Pumpkin'),
  balloon: t('Balloon'),
};

export const MODE_CHOICES = MODE_NAMES.map((mode): Choice<Mode> => [mode, WORDS[mode]]);
export const DIFFICULTY_CHOICES: Choice<Design['difficulty']>[] = [
  ['easy', t('Easy')],
  ['medium', t('Medium')],
  ['hard', t('Hard')],
];

/** Other scenes make the two trees into something of their own, such as a cake. */
export function shapeChoices(scene: SceneName): Choice<ShapeName>[] {
  const names = scene === 'winter' ? SHAPE_NAMES : { ...SHAPE_NAMES, tree: t('Wide'), fir: t('Slim') };
  return SHAPES.map((shape) => [shape, names[shape], icon(shapePicture(shape, scene))]);
}
