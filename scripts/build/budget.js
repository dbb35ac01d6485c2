/** The most that each script may weigh, in gzipped kB. Each leaves about 5% of slack, so that plain code fits. */
export const SIZE_BUDGET = {
  'dist/tinsel-arcade.js': 106,
  'dist/xmas-tree-puzzle.js': 86,
  'dist/tetris-board.js': 77,
  'dist/tinsel-calendar.js': 115,
};
