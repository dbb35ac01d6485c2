// The long fuzz run: `npm run fuzz [-- inputs]`, which also caps the heap at 256 MB.
import assert from 'node:assert/strict';
import { fuzz, OVERSIZED, PARSERS } from '../test/support/fuzz.js';
import { report, round, timeOf } from './measure.js';

const runs = Number(process.argv[2] ?? 1_000_000);

for (const [name, use] of Object.entries(OVERSIZED)) {
  const time = timeOf(() => assert.throws(use, { code: 'too-large' }));
  report(`Refusing ${name}`, `${round(time)} ms`, 'within 100 ms', time <= 100);
}
for (const [name, parser] of Object.entries(PARSERS)) {
  const { accepted, refused } = fuzz(parser, runs, 2);
  report(`${runs} damaged inputs: ${name}`, `${accepted} read, ${refused} refused with a GameError`);
}
