// Tunes the attacking robot's weights by the cross-entropy method, and prints them after each generation.
// Usage: npm run tune [-- generations]. Its seeds start with "tune", and no benchmark's do.
import { Random } from '#lib/engine/random.js';
import { WEIGHTS } from '#lib/engine/tetris/robot/attack/weights.js';
import { playAlone } from '../test/support/matches.js';

const GENERATIONS = Number(process.argv[2] ?? 12);
const CANDIDATES = 24;
const KEPT = 6;
const PIECES = 250;
/** A narrow beam ranks weights much as a wide one does, in a tenth of the time. */
const SEARCH = { depth: 5, width: 8, spins: true };
/** Two games alone, and two under garbage, so that it also learns to dig. */
const GARBAGE_EVERY = [Infinity, Infinity, 14, 9];
const DEATH_IN_ROWS = 40;

const random = new Random(1);
const uniform = () => (random.below(2 ** 30) + 0.5) / 2 ** 30;
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const mapWeights = (valueOf) => Object.fromEntries(Object.keys(WEIGHTS).map((name) => [name, valueOf(name)]));
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

function rowsAPiece(weights, generation) {
  const games = GARBAGE_EVERY.map((every, game) =>
    playAlone(`tune ${generation} ${game}`, PIECES, { ...SEARCH, weights }, every),
  );
  return meanOf(games.map(({ sent, isDead }) => sent - DEATH_IN_ROWS * isDead)) / PIECES;
}

let centre = WEIGHTS;
const spread = mapWeights((name) => (name === 'patience' ? 0.012 : 0.3 * Math.abs(WEIGHTS[name]) + 3));
for (let generation = 0; generation < GENERATIONS; generation++) {
  // Games are noisy, so the spread shrinks on a schedule and not by what the best have in common.
  const scale = 1 - (0.6 * generation) / GENERATIONS;
  const results = Array.from({ length: CANDIDATES }, () => {
    const weights = mapWeights((name) => centre[name] + scale * spread[name] * normal());
    return { weights, value: rowsAPiece(weights, generation) };
  }).sort((a, b) => b.value - a.value);
  centre = mapWeights((name) =>
    Number(meanOf(results.slice(0, KEPT).map(({ weights }) => weights[name])).toPrecision(3)),
  );
  console.log(meanOf(results.map(({ value }) => value)).toFixed(3), JSON.stringify(centre));
}
