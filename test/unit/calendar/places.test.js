import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { orderFor, placesFor } from '#lib/components/tinsel-calendar/view/places.js';

test('in any box, each door has 44 px of its own inside the picture', () => {
  const [count, width, height] = [
    [1, 31],
    [200, 2000],
    [150, 1400],
  ].map(([min, max]) => fc.integer({ min, max }));
  fc.assert(
    fc.property(count, width, height, fc.constantFrom(0.05, 0.8), (count, width, height, sky) => {
      const { places, leastHeight } = placesFor(count, { width, height }, sky);
      // At its least height, the rows are closest.
      const centres = places.map(({ x, y }) => [x * width, y * leastHeight]);
      assert.equal(centres.length, count);
      centres.forEach(([x, y], index) => {
        assert.ok(x >= 22 && x <= width - 22 && y >= 22 && y <= leastHeight - 22, `door ${index + 1}`);
        for (const [otherX, otherY] of centres.slice(0, index))
          assert.ok(Math.max(Math.abs(x - otherX), Math.abs(y - otherY)) >= 44);
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('shuffled doors take each place once, in an order that only the seed decides', () => {
  const inOrder = orderFor(24, false, '');
  assert.deepEqual(inOrder, [...Array(24).keys()]);
  assert.deepEqual(
    orderFor(24, true, '').toSorted((a, b) => a - b),
    inOrder,
  );
  assert.deepEqual(orderFor(24, true, '').slice(0, 4), [15, 21, 9, 14]);
  assert.notDeepEqual(orderFor(24, true, 'ours'), orderFor(24, true, ''));
});
