import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readFumen } from '#lib/components/tetris-diagram/fumen.js';
import { mirrored } from '#lib/components/tetris-diagram/pages.js';
import { exerciseOf } from '#lib/components/tetris-diagram/practice/exercise.js';
import { GameError, tetris } from '#lib/engine/index.js';
import { followRobot } from '../../support/exercises.js';
import { DRAWN, fumenOf, OPENER, placing, QUIZ, RISING, SLOT } from '../../support/fumens.js';

const exerciseIn = (fumen, page = 0) => exerciseOf(readFumen(fumen), page);

test('pages have their clears, quiz, rise and flip', () => {
  assert.deepEqual(readFumen(SLOT)[1].field, ['...#......']);
  assert.deepEqual(
    readFumen(QUIZ).map(({ quiz }) => quiz),
    [
      { hold: 'O', queue: 'IIT' },
      { hold: 'I', queue: 'IT' },
      { hold: 'I', queue: 'T' },
    ],
  );
  const [before, after] = readFumen(RISING);
  assert.deepEqual(
    [before.garbage, before.rises, before.flips, after.field],
    ['########.#', true, true, ['#.########', '.......LLL']],
  );
  assert.deepEqual(mirrored(readFumen(OPENER)[1]).piece, {
    type: 'J',
    cells: [
      [8, 0],
      [9, 0],
      [9, 1],
      [9, 2],
    ],
  });
});

test('a fumen reads the same however it was shared', () => {
  for (const text of [
    `https://fumen.example/?${SLOT.replace('v115', 'm115')}#english.js`,
    `https://fumen.example/#?d=${encodeURIComponent(SLOT)}&lng=en`,
    ` “${SLOT}” `,
    `Look at this one (${SLOT}).`,
    `> V${SLOT.slice(1).replace(/.{20}/g, '$&\r\n> ')}`,
  ])
    assert.deepEqual(readFumen(text), readFumen(SLOT), text);
});

test('a damaged, cut-off or oversized fumen is named', () => {
  for (const [text, message] of [
    ['https://tiny.example/abc', /starts with v115@/],
    ['v115@', /damaged or cut off/],
    [SLOT.slice(0, -2), /damaged or cut off/],
    [OPENER.slice(0, -3), /damaged or cut off/],
    [`${OPENER.slice(0, 12)}…`, /damaged or cut off/],
    [OPENER.replace('vh', 'v$'), /damaged or cut off at "\$/],
    ['v105@AAAA', /version 105/],
    [`v115@${'A'.repeat(30_000)}`, /limit is 30000 characters/],
    [`v115@${`vh/${'AgH'.repeat(64)}`.repeat(32)}`, /limit is 2000 pages/],
  ])
    assert.throws(() => readFumen(text), { name: 'GameError', message });
});

test('whatever is changed in a fumen, it is refused or gives an exercise that the engine takes', () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...'ABQgh8/+?%e', '')), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.constantFrom(SLOT, OPENER, QUIZ, DRAWN, RISING), changes, (fumen, edits) => {
      const signs = [...fumen];
      for (const [at, sign] of edits) signs[5 + (at % (signs.length - 5))] = sign;
      let pages = [];
      try {
        pages = readFumen(signs.join(''));
      } catch (error) {
        assert.ok(error instanceof GameError, error);
      }
      for (const { field } of pages) assert.match(field.join(' '), /^([.#IOTSZJL]{10} ?)*$/);
      const exercise = pages.length && exerciseOf(pages, 0);
      if (exercise) assert.equal(tetris.snapshot(tetris.create(exercise)).status, 'playing');
    }),
    { seed: 115, numRuns: 600 },
  );
});

test('practice takes the quiz, or else the pieces that are placed or drawn, and can be solved', () => {
  assert.deepEqual(exerciseIn(QUIZ, 2), {
    goal: 'perfect-clear',
    field: '####....../####......',
    queue: 'IIT',
    hold: 'O',
    target: '',
    placements: '####IIIIOO/####IIIIOO',
    clears: 'single single',
  });
  const opener = 'L..ZZ.S.../L...ZZSSOO/LL.IIIISOO';
  assert.deepEqual(exerciseIn(OPENER), {
    goal: 'build',
    field: '',
    queue: 'ILZSO',
    hold: '',
    target: opener,
    placements: opener,
    clears: '',
  });
  assert.equal(exerciseIn(DRAWN).field, '....######/...#######/..########/...#######');
  const unrelated = fumenOf(
    { field: 'XXXXXXIIII' },
    { field: 'OOX_______/OOX_______' },
    { field: 'OOX_______/OOXIIII___' },
  );
  assert.deepEqual(
    [0, 1, 2].map((page) => exerciseIn(unrelated, page).queue),
    ['I', 'OI', 'OI'],
  );
  for (const fumen of [SLOT, OPENER, QUIZ, DRAWN])
    assert.equal(followRobot(tetris.create(exerciseIn(fumen))).status, 'won');
  for (const page of [{ field: 'XX________' }, { field: 'TT________' }, placing('O', 'spawn', 4, 5)])
    assert.equal(exerciseIn(fumenOf(page)), undefined);
});

test('words after a fumen, or after a link that holds one, are no part of it', () => {
  for (const fumen of ['v115@vhAVQJ', OPENER, QUIZ]) {
    const link = `https://fumen.zui.jp/?${fumen}`;
    for (const text of [
      `${fumen} thanks`,
      `Try ${fumen} and then a TSD`,
      `${fumen} OK 2`,
      `${link}, what do you think?`,
      `${link}\nsee you`,
      `[this one](${link}) is good`,
      `<a href="${link}">this one</a>`,
      `${link}です`,
      `${fumen.replace(/.{8}/g, '$&\n')} thanks`,
    ])
      assert.deepEqual(readFumen(text), readFumen(fumen), text);
  }
  assert.throws(() => readFumen(`${OPENER.slice(0, -2)} thanks`), { message: /damaged or cut off/ });
});
