// A match's rounds, as the element plays and stores them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { nextRound, outcomeOf, roundRules } from '#lib/components/tetris-match/rounds.js';
import { verifyReplay } from '#lib/engine/index.js';
import { Recording } from '#lib/engine/replay/format.js';
import { Timeline } from '#lib/engine/replay/timeline.js';

const lostBy = (round, player) => roundRules.step(round, { type: 'quit', player, at: 0 }).state;

test('a draw counts for nobody, and another round follows it', () => {
  const { state } = roundRules.step(roundRules.create({ seed: 'idle' }), { type: 'tick', at: 3_600_000 });
  assert.deepEqual([state.status, state.winner, outcomeOf(state)], ['lost', null, 'playing']);
  assert.deepEqual(roundRules.snapshot(nextRound(state)).score, [0, 0]);
});

test('the longest match keeps its handicap, and has a new seed for each round', () => {
  let round = roundRules.create({ seed: '🎄'.repeat(64), wins: 9, players: [{ level: 5 }] });
  const seeds = [];
  for (let next = round; next; next = nextRound(round)) {
    seeds.push(next.options.seed);
    round = lostBy(next, seeds.length % 2);
  }
  assert.equal(new Set(seeds).size, 17);
  const { score, options } = roundRules.snapshot(round);
  assert.deepEqual([score, options.players[0].level, outcomeOf(round)], [[9, 8], 5, 'won']);
});

test('a stored round keeps its series, and the engine alone reads it too', () => {
  const { entries } = JSON.parse(readFileSync('test/fixtures/export-v1-match.json', 'utf8'));
  const { replay } = Object.values(entries).find((entry) => entry.replay);
  const { end } = new Timeline(roundRules, replay);
  assert.deepEqual(end.series, { opponent: 'robot', skill: 2, wins: 2, before: [1, 1] });
  assert.deepEqual(roundRules.snapshot(end), { ...verifyReplay(replay), score: [2, 1] });
});

test('a replay whose score can’t be is refused', () => {
  const round = roundRules.create({ wins: 2 });
  for (const before of [[2, 0], [0], 'ab', null, [-1, 0]]) {
    const replay = Recording.of(roundRules, { ...round, series: { ...round.series, before } }).text(0);
    assert.throws(() => new Timeline(roundRules, replay), /before/);
  }
});
