// Ways to play the engines, for Node and the browser alike.
import { tetris, tree } from '#lib/engine/index.js';
import { atMost } from './loops.js';

/** Applies commands. A string is a type or a turn, and a number lets that many milliseconds pass. */
export function play(engine, start, ...moves) {
  let state = start;
  const events = [];
  for (const move of moves.flat()) {
    const { elapsed } = engine.snapshot(state);
    const named = ['cw', 'ccw', 'half'].includes(move) ? { type: 'rotate', turn: move } : { type: move };
    const command =
      typeof move === 'number'
        ? { type: 'tick', at: elapsed + move }
        : typeof move === 'string'
          ? named
          : move;
    const step = engine.step(state, { at: elapsed, ...command });
    state = step.state;
    events.push(...step.events);
  }
  return { ...engine.snapshot(state), state, events };
}

export const playTree = (options, ...moves) => play(tree, tree.create(options), ...moves);
export const playTetris = (options, ...moves) => play(tetris, tetris.create(options), ...moves);
export const times = (count, ...moves) => Array.from({ length: count }, () => moves).flat();

export function armsOf(id) {
  const [head, body] = id.split(':');
  const [width, height] = head.split('x').map((size) => parseInt(size));
  return {
    width,
    height,
    wrap: head.endsWith('w'),
    arms: [...body.replace(/[vh]/g, '')].map((digit) => parseInt(digit, 16)),
  };
}

export const turnClockwise = (arms) => (arms >> 1) | ((arms & 1) << 3);

/** The clockwise turns that solve a puzzle, one `{ x, y }` for each. */
export function clicksToSolve(id) {
  const { width, arms } = armsOf(id);
  const solution = armsOf(tree.solve(id)[0]).arms;
  return arms.flatMap((start, place) => {
    const clicks = [];
    const within = atMost(3);
    for (let now = start; within(now !== solution[place]); now = turnClockwise(now))
      clicks.push({ x: place % width, y: Math.floor(place / width) });
    return clicks;
  });
}

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  cw: 'ArrowUp',
  ccw: 'z',
  half: 'a',
  hold: 'c',
  'hard-drop': 'Space',
  'soft-drop': 'ArrowDown',
};

/** The default key for a command of the falling blocks. */
export const keyFor = (command) => KEYS[command.turn ?? command.type];

/** A position in which no tile follows from its neighbours alone. */
export const LONG_HINT =
  '9x9:00008000000097c00000028a000001dec1000157edb400089be80008a223d401775d5754000020000';
