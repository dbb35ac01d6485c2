// A shape's small picture, in a box of 24. A scene draws its own tree.
import { SHAPE_PICTURES } from '../src/components/xmas-tree-puzzle/choices.js';
import type { ShapeName } from '../src/engine/tree/shapes.js';
import type { SceneName } from '../src/scenes/table.js';
import { artOf } from './scenes.js';

export function shapePicture(shape: ShapeName, scene: SceneName): string {
  return artOf(scene).shapePictures?.[shape] ?? SHAPE_PICTURES[shape];
}
