// Games as people and programs would play them, for a contest's entries. The people are a model, not recordings.
import { Random } from '#lib/engine/random.js';
import { targetOf } from '#lib/engine/tree/advice.js';
import { placeOf, spread, turnArms } from '#lib/engine/tree/grid.js';
import { record, ROBOTS, RULES } from './record.js';

export const TREE = { shape: 'fir', rows: 8 };

/** `moves` are `{ wait, command }`. */
export const replayOf = (game, options, moves) => record(game, options, (_, index) => moves[index]).text;

/**
 * Someone who looks for `look` ms, works outwards from the plug in an order of their own at about `pace` ms a tile,
 * and turns a tile once too often with the chance `slips`.
 */
export function treeMoves(options, person, { look = 1500, pace = 900, slips = 0.1 } = {}) {
  const random = new Random(person);
  const chance = () => random.below(1000) / 1000;
  const state = RULES.tree.create(options);
  const target = targetOf(state);
  const { order, distance } = spread(state.grid, state.grid.source, target);
  const tiles = order.map((tile) => [tile, distance[tile] + 6 * chance()]).sort((a, b) => a[1] - b[1]);
  const moves = tiles.flatMap(([tile]) => {
    const needed = [0, 1, 2, 3].find((quarters) => turnArms(state.start[tile], quarters) === target[tile]);
    return Array.from({ length: needed && needed + (chance() < slips ? 4 : 0) }, (_, tap) => ({
      wait: Math.round(tap ? 110 + 60 * chance() : pace * (0.5 + chance())),
      command: { type: 'rotate', ...placeOf(state.grid, tile) },
    }));
  });
  return moves.with(0, { ...moves[0], wait: look });
}

export const treeEntry = (options, person, manner) =>
  replayOf('tree', options, treeMoves(options, person, manner));

/** The robot's choices at about `pace` ms a piece, with a step the wrong way for the share `slips` of them. */
export function blockMoves(options, person, { look = 400, pace = 500, slips = 0.1 } = {}) {
  const random = new Random(person);
  const moves = [];
  let planned = [];
  record('tetris', options, (state) => {
    let wait = Math.round(pace / 20);
    if (!planned.length) {
      const slip = random.below(100) < 100 * slips ? [{ type: 'left' }, { type: 'right' }] : [];
      planned = [...slip, ...ROBOTS.tetris.suggest(state)];
      wait = moves.length ? Math.round((pace * (40 + random.below(70))) / 100) : look;
    }
    moves.push({ wait, command: planned.shift() });
    return moves.at(-1);
  });
  return moves;
}

/** A form tool's export of `count` people's entries. Without a seed in `options`, each has a puzzle of their own. */
export function exportOf(count, options = TREE) {
  const rows = Array.from({ length: count }, (_, person) => [
    new Date(Date.UTC(2027, 2, 1) + 60_000 * person).toISOString(),
    `Player ${person + 1}`,
    `player${person + 1}@example.org`,
    treeEntry({ seed: `seed-${person}`, ...options }, person),
  ]);
  return [['created_at', 'name', 'email', 'replay'], ...rows].map((row) => row.join(',')).join('\r\n');
}
