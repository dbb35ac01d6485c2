// What the tiles lie on, and where a logo goes in it.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { placeLogo } from '#lib/components/xmas-tree-puzzle/face/placement.js';
import { outlineOf, shapeOf } from '#lib/components/xmas-tree-puzzle/facts.js';
import { contourOf } from '#lib/components/xmas-tree-puzzle/view/contour.js';
import { hashText } from '#lib/engine/random.js';
import { readOptions } from '#lib/engine/tree/options.js';

const gridOf = (shape, rows) => readOptions({ shape, rows }).grid;
const contour = (rows) => contourOf(rows[0].length, rows.length, (x, y) => rows[y]?.[x] === '#');
const drawn = (side, isTile) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isTile(x, y) ? '#' : '.')).join(''),
  );

/** The curve passes through the middle of each side of a loop. */
function covers(loops, x, y) {
  let winding = 0;
  for (const loop of loops) {
    const curve = loop.map((point, index) =>
      point.map((value, axis) => (value + loop.at(index - 1)[axis]) / 2),
    );
    curve.forEach(([x1, y1], index) => {
      const [x0, y0] = curve.at(index - 1);
      if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) winding += Math.sign(y1 - y0);
    });
  }
  return winding !== 0;
}

test('an outline holds every wire of any drawing, and leaves every gap of one tile open', () => {
  const row = fc
    .array(fc.constantFrom('#', '#', '.'), { minLength: 7, maxLength: 7 })
    .map((places) => places.join(''));
  const check = (rows) => {
    const loops = contour(rows);
    const isTile = (x, y) => rows[y]?.[x] === '#';
    for (let y = 0; y < rows.length; y++)
      for (let x = 0; x < 7; x++) {
        const isGap = (isTile(x - 1, y) && isTile(x + 1, y)) || (isTile(x, y - 1) && isTile(x, y + 1));
        if (!isTile(x, y) && !isGap) continue;
        const reach = isTile(x, y) ? 0.49 : 0.2;
        for (let eighth = 0; eighth < 8; eighth++) {
          const [dx, dy] = [Math.cos, Math.sin].map((part) => reach * part((eighth * Math.PI) / 4));
          assert.equal(
            covers(loops, x + 0.5 + dx, y + 0.5 + dy),
            isTile(x, y),
            `${x},${y} of ${rows.join('/')}`,
          );
        }
      }
  };
  fc.assert(fc.property(fc.array(row, { minLength: 1, maxLength: 7 }), check), { seed: 1, numRuns: 200 });
});

test('stairs become a straight slope or a round, and a true corner stays', () => {
  const spreadOf = (values) => Math.max(...values) - Math.min(...values);
  const [triangle] = contour(drawn(12, (x, y) => x <= y));
  const slope = triangle.filter(([x, y]) => x > 4 && x < 9 && y < 10);
  assert.ok(slope.length > 9 && spreadOf(slope.map(([x, y]) => x - y)) < 0.1);
  const [round] = contour(drawn(11, (x, y) => Math.hypot(x - 5, y - 5) < 5.5));
  assert.ok(spreadOf(round.map(([x, y]) => Math.hypot(x - 5.5, y - 5.5))) < 0.25);
  const corner = contour(['##..', '##..', '####', '####']);
  assert.deepEqual([covers(corner, 0.07, 0.07), covers(corner, 2.3, 1.7)], [true, false]);
});

test('the tiles of the egg, flower, pumpkin and balloon stay as they are at every size', () => {
  const hashes = ['egg', 'flower', 'pumpkin', 'balloon'].map((shape) =>
    hashText(Array.from({ length: 49 }, (_, index) => outlineOf(gridOf(shape, index + 3))).join(' ')),
  );
  assert.deepEqual(hashes, [3723203411, 1290174762, 3377351034, 1291545570]);
});

test('a board that only happens to have the tiles of an egg or a pumpkin is not shown as one', () => {
  const drawingOf = (shape, rows) => outlineOf(gridOf(shape, rows)).join('/');
  const shownAs = (shape, rows) => shapeOf(gridOf(shape, rows), shape);
  assert.equal(drawingOf('pumpkin', 3), '###/###/###');
  assert.deepEqual(
    [shownAs('pumpkin', 3), shownAs('3x3'), shapeOf(gridOf('3x3'))],
    ['pumpkin', undefined, undefined],
  );
  assert.deepEqual([shownAs(drawingOf('egg', 9)), shownAs(drawingOf('heart', 9))], [undefined, 'heart']);
  assert.equal(shapeOf(gridOf('egg', 9)), 'egg', 'A game ID says no more than its tiles');
});

test('a traced logo lies on its tiles whatever its margins, and any other lies wholly on tiles', () => {
  const letter = gridOf('....../.#..../.#..../.####./......');
  assert.deepEqual(placeLogo(letter, true, 4 / 3, [0, 0, 1, 1]).box, [1, 1, 4, 3]);
  assert.deepEqual(placeLogo(letter, true, 4 / 3, [0.25, 0.25, 0.5, 0.5]).box, [-1, -0.5, 8, 6]);
  for (const shape of ['tree', 'heart', 'flower'])
    for (const aspect of [0.5, 1, 4]) {
      const grid = gridOf(shape, 9);
      const [left, top, width, height] = placeLogo(grid, false, aspect, [0, 0, 1, 1]).box;
      assert.ok(Math.abs(width / height - aspect) < 1e-9 && Math.max(width, height) >= 4);
      for (let y = Math.floor(top); y < top + height; y++)
        for (let x = Math.floor(left); x < left + width; x++) assert.ok(grid.filled[y * grid.width + x]);
    }
});
