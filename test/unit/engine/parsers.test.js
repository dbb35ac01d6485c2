import assert from 'node:assert/strict';
import { test } from 'node:test';
import { streakOf } from '#lib/browser/storage/profile.js';
import { fuzz, OVERSIZED, PARSERS } from '../../support/fuzz.js';

for (const [name, parser] of Object.entries(PARSERS)) {
  test(`damaged ${name} is read or gives a GameError`, () => {
    const { accepted, refused } = fuzz(parser, 4000, 1);
    assert.ok(accepted > 20 && refused > 20, `${accepted} accepted, ${refused} refused`);
  });
}

for (const [name, use] of Object.entries(OVERSIZED)) {
  test(`${name} is refused, with the limit named`, () =>
    assert.throws(use, { code: 'too-large', message: /limit is \d/ }));
}

test('a streak ends today or yesterday, and runs across a new year', () => {
  const days = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'];
  assert.deepEqual(
    ['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streakOf(days, today)),
    [3, 3, 0],
  );
});
