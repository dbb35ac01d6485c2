import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GameError, tree } from '#lib/engine/index.js';
import { contrast, paletteOf, schemesFrom, underWires, unreadable } from '../../../demo/maker/colours.js';
import { readDoorList } from '../../../demo/maker/door-list.js';
import { readLink } from '../../../demo/maker/links.js';
import { cropped, joined } from '../../../demo/maker/shape/bitmap.js';
import { letter } from '../../../demo/maker/shape/letters.js';

const SEEDED = { seed: 1, numRuns: 200 };
const texts = (list, count = 24) =>
  readDoorList(list, count).map(({ door, text, link }) => [door, text, link].filter(Boolean).join(' '));

test('a row that lacks its number is named, and a comma in a text is kept', () => {
  for (const list of ['1\tTea\n\tCocoa\n3\tPie', 'Day\tText\n\tCocoa\n2\tTea\n3\tPie'])
    assert.throws(() => texts(list), { message: /^"Cocoa" has no door’s number/ });
  assert.deepEqual(texts('1,Tea, and cake\n2,"Pie, hot"'), ['1 Tea, and cake', '2 Pie, hot']);
  assert.deepEqual(texts('1,000 thanks\n2,500 lights'), ['1 1,000 thanks', '2 2,500 lights']);
});

test('a list gives the same doors however it was typed or copied', () => {
  for (const list of [
    'Cocoa\nA story',
    '\ufeff  Cocoa \r\n\r\nA\u00a0story\r\n',
    'Cocoa\rA story',
    '1. Cocoa\n2. A story',
    'Day 1: Cocoa\nDay 2 – A story',
    '1\tCocoa\n2\tA story\n\t\n',
    'Tag\tText\nTag 1\tCocoa\nTag 2\tA story',
    'Advent 2027\n\nDay\tText\n-\t-\n1\tCocoa\n2\tA story',
    'Day,Text\n1,Cocoa\n2,"A story"',
    'Day;Text\n1;Cocoa\n2;A story',
    '"Day"\t"Text"\n"1"\t"Cocoa"\n"2"\t"A story"',
    'Text\tDay\nCocoa\t1\nA story\t2',
    '１\tCocoa\n２\tA story',
    '```\nCocoa\nA story\n```',
    '1 Dec\tCocoa\n2 Dec\tA story',
    '01/12/2027\tCocoa\n02/12/2027\tA story',
    'Message\tLink\nCocoa\t\nA story\t',
  ])
    assert.deepEqual(texts(list), ['1 Cocoa', '2 A story'], list);
});

test('a list keeps links, gaps, quotes, line breaks, and numbers that are part of a text', () => {
  assert.deepEqual(texts('Cocoa\texample.org/a\nA story'), ['1 Cocoa example.org/a', '2 A story']);
  assert.deepEqual(texts('3\t"Two\nlines, ""quoted"""\n24\t"Ho"'), ['3 Two\nlines, "quoted"', '24 "Ho"']);
  assert.deepEqual(texts('12 drummers\n11 pipers'), ['1 12 drummers', '2 11 pipers']);
  assert.deepEqual(texts('10 stickers\n20 sweets'), ['1 10 stickers', '2 20 sweets']);
  assert.deepEqual(texts('One\n\nThree', 3), ['1 One', '2', '3 Three']);
});

test('a wrong list is named, and no text gives any other error', () => {
  assert.throws(() => readDoorList('x\n'.repeat(32), 24), /door 32/);
  assert.throws(() => readDoorList('1\ta\n1\tb', 24), /Door 1 is in the list twice/);
  assert.throws(() => readDoorList(' \n', 24), /empty/);
  assert.throws(() => readDoorList('"'.repeat(1e6), 24), /limit/);
  const sign = fc.constantFrom('1', '2', 'a', ' ', '\t', '\n', '"', '.', 'x.org', 'Link');
  fc.assert(
    fc.property(fc.string({ unit: sign, maxLength: 30, size: 'max' }), (list) => {
      try {
        return readDoorList(list, 24).every(({ door }) => door >= 1 && door <= 31);
      } catch (error) {
        return error instanceof GameError;
      }
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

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

test('the colours that the maker picks can be read, whatever the logo or background', () => {
  const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(colour, colour, fc.constantFrom('night', 'daylight'), (one, other, theme) => {
      const palettes = [paletteOf({ theme, colours: { background: one } }), ...schemesFrom([one, other])];
      assert.deepEqual(palettes.flatMap(unreadable), []);
      assert.ok(contrast(underWires(one), '#a9cdc2') >= 3);
    }),
    SEEDED,
  );
  assert.equal(contrast('#000000', '#ffffff'), 21);
});
