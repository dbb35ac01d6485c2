// The games' options, in words for an owner who has never played.
import type { Mode } from '../../src/engine/tetris/modes.js';
import type { ShapeName } from '../../src/engine/tree/shapes.js';
import type { Difficulty } from '../../src/engine/tree/types.js';
import type { English } from './texts/index.js';

export const MODE_WORDS: Record<Mode, English> = {
  marathon: '150 rows',
  endless: 'Endless',
  sprint: '40-row race',
  ultra: 'Two minutes',
  zen: 'No hurry',
  dig: '10-row dig',
};
export const SHAPE_WORDS: Record<ShapeName, English> = {
  tree: 'Tree',
  fir: 'Fir',
  star: 'Star',
  heart: 'Heart',
  snowman: 'Snowman',
  egg: 'Egg',
  flower: 'Flower',
  pumpkin: 'Pumpkin',
  balloon: 'Balloon',
};

export const DIFFICULTY_WORDS: Record<Difficulty, English> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
