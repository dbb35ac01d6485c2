import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GameError, tree } from '#lib/engine/index.js';
import { loadChunk } from '#lib/browser/lazy.js';
import { SCENE_NAMES, SCENES } from '#lib/scenes/table.js';
import { contrast, paletteOf, schemesFrom, unreadable } from '../../../demo/maker/colours.js';
import { readLink } from '../../../demo/maker/links.js';
import { cropped, joined } from '../../../demo/maker/shape/bitmap.js';
import { letter } from '../../../demo/maker/shape/letters.js';

const SEEDED = { seed: 1, numRuns: 200 };
test('a link is http, https or mailto, however it was typed', () => {
  for (const typed of [
    'example.org/a',
    ' “https://example.org/a” ',
    '<HTTPS://Example.org/a>',
    'example.org:443/a',
  ])
    assert.equal(readLink(typed).href, 'https://example.org/a');
  assert.equal(readLink('desk@example.org').href, 'mailto:desk@example.org');
  for (const typed of [
    'javascript:alert(1)',
    ' Java\nScript:1',
    'data:text/html,x',
    'file:///a',
    '/offer',
    'see our site',
  ])
    assert.throws(() => readLink(typed), GameError, typed);
});

test('any drawing is joined into a shape that the engine takes, without moving a tile', () => {
  const rows = fc.array(fc.string({ unit: fc.constantFrom('.', '.', '#'), minLength: 8, maxLength: 8 }), {
    minLength: 1,
    maxLength: 8,
  });
  fc.assert(
    fc.property(rows, (drawing) => {
      fc.pre(drawing.join('').split('#').length > 2);
      const shape = joined(cropped(drawing)).join('/');
      assert.equal(shape.replaceAll('+', '.'), cropped(drawing).join('/'));
      assert.equal(tree.snapshot(tree.create({ shape })).options.shape, shape);
    }),
    SEEDED,
  );
});

test('every capital is one part, and no two look alike', () => {
  const capitals = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  for (const size of [1, 2, 3, 4, 5]) {
    const drawn = capitals.map((capital) => joined(letter(capital, size)).join());
    assert.deepEqual([new Set(drawn).size, drawn.join().includes('+')], [26, false]);
  }
  assert.deepEqual(letter('Ë', 1).slice(0, 3), ['#.#', '...', '###']);
});

test('the colours that the maker picks can be read, whatever the logo or background', async () => {
  for (const { art } of Object.values(SCENES)) await loadChunk(art);
  const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(
      colour,
      colour,
      fc.constantFrom('night', 'daylight', 'auto'),
      fc.constantFrom(...SCENE_NAMES),
      (one, other, theme, scene) => {
        const palettes = [
          paletteOf({ scene, theme, colours: { background: one } }),
          ...schemesFrom([one, other]),
        ];
        assert.deepEqual(palettes.flatMap(unreadable), []);
      },
    ),
    SEEDED,
  );
  assert.equal(contrast('#000000', '#ffffff'), 21);
});
