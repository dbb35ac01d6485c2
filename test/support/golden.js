// What released seeds give. Node and each browser compute this, and must match test/fixtures/golden.json.
import { tetris, tree } from '#lib/engine/index.js';
import { hashText } from '#lib/engine/random.js';
import { playTetris, times } from './play.js';

const BOARDS = [
  {},
  { rows: 5 },
  { rows: 25 },
  { shape: 'fir' },
  { shape: 'star' },
  { shape: 'heart', rows: 12 },
  { shape: 'snowman' },
  { shape: 'egg' },
  { shape: 'flower', rows: 13 },
  { shape: 'pumpkin', rows: 6 },
  { shape: 'balloon' },
  { shape: '7x6', wrap: true },
  { shape: '40x40' },
  { shape: '###/#.#/###/###' },
];

export function goldenGames() {
  const games = {};
  for (const board of BOARDS) {
    for (const difficulty of ['easy', 'medium', 'hard']) {
      const options = { seed: 'golden ✦', difficulty, ...board };
      const { puzzle, difficulty: grade } = tree.snapshot(tree.create(options));
      games[JSON.stringify(options)] = `${grade} ${puzzle.length > 200 ? hashText(puzzle) : puzzle}`;
    }
  }
  for (const rules of ['modern', 'classic']) {
    for (const level of [1, 9]) {
      const options = { seed: 'golden ✦', rules, level };
      const moves = times(
        5,
        times(4, 'left'),
        700,
        'hard-drop',
        'cw',
        333,
        times(4, 'right'),
        'hard-drop',
        'hold',
        'ccw',
        1500,
        'hard-drop',
      );
      const { field, score, next, elapsed } = tetris.snapshot(playTetris(options, moves.flat()).state);
      games[JSON.stringify(options)] = `${field.join('/')} ${score} ${next.join('')} ${elapsed}`;
    }
  }
  return games;
}
