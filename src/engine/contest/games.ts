// The games that can have a contest.
import type { GameTypes, Rules } from '../rules.js';
import { tetrisRanking } from '../tetris/ranking.js';
import { tetrisRules } from '../tetris/rules.js';
import type { TetrisGame } from '../tetris/types.js';
import { treeRanking } from '../tree/ranking.js';
import { createTreeRules } from '../tree/rules.js';
import type { TreeGame, TreeOptions } from '../tree/types.js';
import type { Ranking } from '../ranking/ranking.js';

type Header = Record<string, unknown>;

export interface RankedGame<G extends GameTypes> {
  rules: Rules<G>;
  ranking: Ranking<G['snapshot']>;
  /** False for a replay's header that is plainly not the contest's, and might take long to open. */
  resembles?(header: Header, own: Header): boolean;
}

function kindOfPuzzle({ puzzle, shape, rows, wrap, difficulty }: Header): string {
  const options = { shape, rows, wrap, difficulty } as TreeOptions;
  const grown = typeof shape === 'string' && treeRanking.comparedOptions({ ...options, seed: '' });
  return JSON.stringify([grown, String(puzzle).length]);
}

const tree: RankedGame<TreeGame> = {
  rules: createTreeRules(),
  ranking: treeRanking,
  resembles: (header, own) => kindOfPuzzle(header) === kindOfPuzzle(own),
};
const tetris: RankedGame<TetrisGame> = { rules: tetrisRules, ranking: tetrisRanking };

export const RANKED_GAMES = { tree, tetris };
