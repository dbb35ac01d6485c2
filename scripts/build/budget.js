/** The most that each script may weigh, in gzipped kB. Each leaves about 5% of slack, so that plain code fits. */
export const SIZE_BUDGET = {
  'dist/tinsel-arcade.js': 116,
  'dist/xmas-tree-puzzle.js': 88,
  'dist/tetris-board.js': 87,
  'dist/tinsel-calendar.js': 124,
  'dist/tetris-diagram.js': 34,
};
