import { optionError } from '../errors.js';
import { readText } from '../typed-text.js';
import { analyse } from './analysis.js';
import { generate } from './generator.js';
import type { Grid } from './grid.js';
import { formatId, parseId, type Board } from './net-id.js';
import { readOptions } from './options.js';
import { countLooseArms, isSolved } from './step.js';
import type { ResolvedTreeOptions, TreeOptions, TreeState } from './types.js';

function begin(options: ResolvedTreeOptions, { grid, arms }: Board): TreeState {
  const analysis = analyse(grid, arms);
  if (!analysis.solutions.length)
    throw optionError('puzzle', options.puzzle, 'it has no solution', 'no-solution');
  const position = { grid, start: arms, turns: new Int16Array(arms.length) };
  const state: TreeState = {
    ...position,
    options,
    analysis,
    locks: new Uint8Array(arms.length),
    looseArms: countLooseArms(position),
    status: 'playing',
    elapsed: 0,
    assisted: false,
    moves: 0,
    hints: 0,
  };
  return isSolved(state) ? { ...state, status: 'won' } : state;
}

export function create(given: TreeOptions, mostTiles: number): TreeState {
  const checkTiles = (name: 'puzzle' | 'shape', { tiles }: Grid): void => {
    if (tiles.length <= mostTiles) return;
    throw optionError(
      name,
      given[name],
      `it has ${tiles.length} tiles, and the limit is ${mostTiles}`,
      'too-large',
    );
  };
  if (readText('puzzle', given.puzzle)) {
    const board = parseId(given.puzzle);
    checkTiles('puzzle', board.grid);
    return begin({ seed: '', puzzle: formatId(board.grid, board.arms) }, board);
  }
  const { options, grid } = readOptions(given);
  checkTiles('shape', grid);
  return begin(options, { grid, arms: generate(grid, options.seed, options.difficulty) });
}
