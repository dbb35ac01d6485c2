// The one list of our elements. Each has `src/<tag>.ts` and `src/components/<tag>/element.ts`.
export const GAME_TAGS = ['xmas-tree-puzzle', 'tetris-board'];
export const TAGS = [...GAME_TAGS, 'tetris-match', 'tetris-diagram', 'tinsel-calendar', 'tinsel-leaderboard'];
