// The words that attributes take, from the lists that the elements themselves check against.
import { runnerImport } from 'vite';

const read = async (path, name) => (await runnerImport(`./src/${path}.ts`)).module[name];

/** By the name of the property's type. */
export const KEYWORDS = {
  Difficulty: await read('engine/tree/options', 'DIFFICULTIES'),
  Mode: await read('engine/tetris/modes', 'MODE_NAMES'),
  Palette: await read('components/tetris-board/palette', 'PALETTES'),
  PieceType: await read('engine/tetris/pieces', 'PIECE_TYPES'),
  RuleSet: await read('engine/tetris/options', 'RULE_SETS'),
  SceneName: await read('scenes/table', 'SCENE_NAMES'),
  Theme: await read('shell/ui/theme', 'THEMES'),
};

export const SCENES = await read('scenes/table', 'SCENES');

/** These attributes take other text too. */
export const SHAPES = await read('engine/tree/shapes', 'SHAPES');
export const NAMED_GOALS = await read('engine/tetris/goals', 'NAMED_GOALS');
