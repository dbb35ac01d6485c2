// Replays that are short to write and dear to play, and the longest that a real game could give.
import { Recording } from '#lib/engine/replay/format.js';
import { RULES } from './record.js';

/** Writes the commands down without playing them. */
function written(game, options, count, commandAt) {
  const start = RULES[game].create(options);
  let recording = Recording.of(RULES[game], start);
  for (let index = 0; index < count; index++) recording = recording.plus({ at: 0, ...commandAt(index) });
  return recording.text(0);
}

const turn = (index, size = 100) => ({
  type: 'rotate',
  x: index % size,
  y: Math.floor(index / size) % size,
  turn: 'cw',
});
const HUGE = { shape: '100x100' };

export const COSTLY = {
  'undoing and redoing a restart': (count) =>
    written('tree', HUGE, count, (index) =>
      index < 10_000 ? turn(index) : { type: index === 10_000 ? 'restart' : index % 2 ? 'undo' : 'redo' },
    ),
  'restarts that change nothing': (count) => written('tree', HUGE, count, () => ({ type: 'restart' })),
  'turns on the largest board': (count) => written('tree', HUGE, count, (index) => turn(index)),
  'turns of a piece': (count) => written('tetris', { mode: 'zen' }, count, () => ({ type: 'rotate' })),
};

/** Ten turns of every tile of the largest board that an element shows, and a restart after each round. */
export function longRealGame() {
  return written('tree', { shape: '50x50' }, 25_010, (index) =>
    index % 2501 === 2500 ? { type: 'restart' } : turn(index, 50),
  );
}
