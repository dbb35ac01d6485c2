import { readdirSync } from 'node:fs';

/** The most that each script may weigh, in gzipped kB. Each leaves about 2% of slack, so that plain code fits. */
export const SIZE_BUDGET = {
  'dist/tinsel-arcade.js': 159,
  'dist/xmas-tree-puzzle.js': 117,
  'dist/tetris-board.js': 117,
  'dist/tetris-match.js': 110,
  'dist/tinsel-calendar.js': 176,
  'dist/tetris-diagram.js': 51,
  'dist/tinsel-leaderboard.js': 60,
};

/** The same for the files that come before a first move. */
export const LOADER_BUDGET = { 'tetris-board': 83, 'xmas-tree-puzzle': 89, nothing: 3 };

export function firstFiles(tag) {
  const names = tag === 'nothing' ? ['loader.'] : ['loader.', 'games-', `${tag}-`, 'winter-'];
  return names.map(
    (start) => `dist/modules/${readdirSync('dist/modules').find((name) => name.startsWith(start))}`,
  );
}
