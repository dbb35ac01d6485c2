// Exercises made by chance, and a search through the public engine alone to check the robot against.
import { tetris } from '#lib/engine/index.js';
import { Random } from '#lib/engine/random.js';
import { playTetris, times } from './play.js';

const MOVES = ['left', 'right', 'soft-drop', 'hold']
  .map((type) => ({ type }))
  .concat(['cw', 'ccw', 'half'].map((turn) => ({ type: 'rotate', turn })));

/** As a bag deals them. */
export function queueOf(random, length) {
  const bag = [];
  return Array.from({ length }, () => {
    if (!bag.length) bag.push(...'IOTSZJL');
    return random.take(bag);
  }).join('');
}

/** Pieces dropped anywhere, no higher than `rows` and with no row cleared. */
export function droppedStack(random, pieces, rows, { mayHaveRoofs = false } = {}) {
  let field = [];
  for (let placed = 0, tries = 0; placed < pieces; tries++) {
    if (tries % 300 === 0) [field, placed] = [[], 0];
    const moves = [times(random.below(4), 'cw'), times(random.below(6), random.pick(['left', 'right']))];
    const after = playTetris({ field, queue: random.pick([...'IOTSZJL']) }, ...moves, 'hard-drop');
    const hasRoof = /[^.].{9}\./.test(after.field.join(''));
    if (after.field.length <= rows && !after.lines && (mayHaveRoofs || !hasRoof))
      [field, placed] = [after.field, placed + 1];
  }
  return field;
}

export function perfectClear(seed, pieces) {
  const random = new Random(seed);
  return {
    goal: 'perfect-clear',
    field: droppedStack(random, 10 - pieces, 4),
    queue: queueOf(random, pieces + 1),
  };
}

const SLOTS = {
  't-spin-single': ['...#......', '###...###.', '####.#####'],
  't-spin-double': ['...#......', '###...####', '####.#####'],
  't-spin-triple': ['...##.....', '...#......', '####.#####', '####..####', '####.#####'],
};

/** A slot with cells taken from the top of the stack around it, and a T among the pieces. */
export function tSpin(seed, pieces) {
  const random = new Random(seed);
  const goal = random.pick(Object.keys(SLOTS));
  const field = SLOTS[goal].map((row) => [...row]);
  for (let taken = 0; taken < 4 * (pieces - 1);) {
    const [x, y] = [random.below(10), random.below(field.length)];
    if (field[y][x] === '#' && field[y - 1]?.[x] !== '#') [field[y][x], taken] = ['.', taken + 1];
  }
  const queue = [...queueOf(random, 7).replace('T', '').slice(0, pieces)];
  queue.splice(random.below(pieces + 1), 0, 'T');
  return { goal, field: field.map((row) => row.join('')), queue: queue.join('') };
}

/** Follows `suggest` to the end, and gives the last snapshot. */
export function followRobot(state) {
  for (let commands; (commands = tetris.suggest(state)).length;)
    for (const command of commands) state = tetris.step(state, { ...command, at: 0 }).state;
  return tetris.snapshot(state);
}

/** Tries every command in every position. Only for one or two pieces. */
export function canBeWon(options) {
  const seen = new Set();
  const states = [tetris.create(options)];
  for (const state of states) {
    const { piece, field } = tetris.snapshot(state);
    const isHigh = piece.cells[0][1] > field.length + 4;
    for (const move of isHigh ? MOVES.slice(2, 4) : [...MOVES, { type: 'hard-drop' }]) {
      const next = tetris.step(state, { ...move, at: 0 }).state;
      const after = tetris.snapshot(next);
      if (after.status === 'won') return true;
      const key = JSON.stringify([
        after.field,
        after.piece,
        after.hold,
        after.next,
        after.lines,
        next.holdUsed,
        after.piece?.type === 'T' && next.lastKick,
      ]);
      if (after.status === 'playing' && seen.size < seen.add(key).size) states.push(next);
    }
  }
  return false;
}
