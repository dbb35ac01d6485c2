import { readdirSync } from 'node:fs';

/** The most that each script may weigh, in gzipped kB. Each leaves about 2% of slack, so that plain code fits. */
export const SIZE_BUDGET = {
  'dist/tinsel-arcade.js': 167,
  'dist/xmas-tree-puzzle.js': 124,
  'dist/tetris-board.js': 124,
  'dist/tetris-match.js': 116,
  'dist/tinsel-calendar.js': 184,
  'dist/tetris-diagram.js': 50,
  'dist/tinsel-leaderboard.js': 55,
};

/** The same for the files that come before a first move. */
export const LOADER_BUDGET = { 'tetris-board': 82, 'xmas-tree-puzzle': 87, nothing: 3 };

export function firstFiles(tag) {
  const names = tag === 'nothing' ? ['loader.'] : ['loader.', 'lit-', 'games-', `${tag}-`, 'winter-'];
  return names.map(
    (start) => `dist/modules/${readdirSync('dist/modules').find((name) => name.startsWith(start))}`,
  );
}
