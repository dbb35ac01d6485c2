import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseEntry } from '#lib/browser/storage/contest-entry.js';
import { attempt, GameError } from '#lib/engine/errors.js';
import { findReplay } from '#lib/engine/replay/format.js';
import { findChallenge, textFor } from '#lib/shell/race/challenge-link.js';
import { fixture } from '../../support/fixtures.js';

const replay = fixture('replay-v1-tree.txt').trim();

test('a challenge keeps its name and replay, however mail has wrapped or quoted it', () => {
  const names = fc.string({ unit: 'grapheme', maxLength: 4 });
  const property = fc.property(
    names,
    fc.integer({ min: 7, max: 90 }),
    fc.constantFrom('\n', '\r\n> ', ' '),
    (name, width, gap) => {
      const link = `https://example.org/#${textFor({ target: 'p1z', name, replay })}`;
      const wrapped = link.match(new RegExp(`.{1,${width}}`, 'g')).join(gap);
      const found = findChallenge(`Can you beat that?\n${wrapped}.\nSent from my phone`);
      assert.deepEqual({ ...found, replay: findReplay(found.replay) }, { target: 'p1z', name, replay });
    },
  );
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('a challenge that is cut anywhere is refused, or names no other person', () => {
  const text = textFor({ target: 'p1z', name: 'Annabel', replay });
  for (let length = 0; length < 60; length++) {
    const found = attempt(() => findChallenge(text.slice(0, length)));
    assert.ok(!found || found instanceof GameError || found.name === 'Annabel');
  }
  assert.equal(attempt(() => findChallenge(text.replace('=1.', '=2.'))).code, 'newer-version');
});

test('the entry is the best game without help, until it is sent or its day is over', () => {
  const game = (rank, more) => ({ replay: `game ${rank}`, rank, assisted: false, ...more });
  const kept = (...games) => games.reduce(chooseEntry, undefined).rank;
  assert.equal(kept(game(5), game(3), game(4)), 3);
  assert.equal(kept(game(5), game(1, { assisted: true })), 5);
  assert.equal(kept(game(1, { assisted: true }), game(5)), 5);
  assert.equal(kept(game(1, { isSent: true }), game(5)), 5);
  assert.equal(kept(game(1, { day: '2027-04-01' }), game(5, { day: '2027-04-02' })), 5);
  assert.ok(chooseEntry(game(1, { isSent: true }), game(1)).isSent);
});
