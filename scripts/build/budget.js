import { readdirSync } from 'node:fs';

/** The most that each script may weigh, in gzipped kB. Each leaves about 5% of slack, so that plain code fits. */
export const SIZE_BUDGET = {
  'dist/tinsel-arcade.js': 119,
  'dist/xmas-tree-puzzle.js': 91,
  'dist/tetris-board.js': 90,
  'dist/tinsel-calendar.js': 127,
  'dist/tetris-diagram.js': 34,
};

/** The same for the files that come before a first move. */
export const LOADER_BUDGET = { 'tetris-board': 68, 'xmas-tree-puzzle': 75, nothing: 3 };

export function firstFiles(tag) {
  const names = tag === 'nothing' ? ['loader.'] : ['loader.', 'games-', `${tag}-`];
  return names.map(
    (start) => `dist/modules/${readdirSync('dist/modules').find((name) => name.startsWith(start))}`,
  );
}
