import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { KINDS, newDesign, NO_PRIZE, readDesign } from '../../../demo/maker/design.js';
import { cleanFileName, fileNameOf } from '../../../demo/maker/designs/file-names.js';
import { publishedPart } from '../../../demo/maker/parts.js';
import { subjectOf } from '../../../demo/maker/subject.js';
import { TEXTS } from '../../../demo/maker/texts/index.js';

const SEEDED = { seed: 1, numRuns: 200 };

test('no two designs are given one file name, and a new design renames no older one', () => {
  const titles = fc.constantFrom('', 'Card', 'Grüße', 'grusse!', 'grusse card', 'card 2', '図書館');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...KINDS), titles), { maxLength: 9 }), (given) => {
      const all = given.map(([kind, title], index) => ({
        key: `${index}`,
        kind,
        changedAt: 1,
        design: newDesign(kind, { title }),
      }));
      const namesOf = (entries) => entries.map((entry) => fileNameOf(entry, entries));
      assert.equal(new Set(namesOf(all)).size, all.length);
      assert.deepEqual(namesOf(all.slice(0, -1)), namesOf(all).slice(0, -1));
    }),
    SEEDED,
  );
  assert.deepEqual(['Advent (2).html', '../a/b?.HTM', '待降節'].map(cleanFileName), [
    'Advent',
    'a-b',
    '待降節',
  ]);
});

test('a page carries all that it shows, and nothing else that was ever typed', () => {
  const picture = (name) => `data:image/png;base64,${name}`;
  const prize = (name) => ({
    ...NO_PRIZE,
    text: `SECRET${name}`,
    description: 'SECRETalt',
    linkText: 'SECRETlink',
  });
  const typed = {
    word: 'SECRETword',
    emoji: 'SECRETemoji',
    shapePicture: picture('SECRETshape'),
    logo: picture('SECRETlogo'),
    backdrop: picture('SECRETbackdrop'),
    face: picture('SECRETface'),
    greeting: prize('won'),
    doors: [prize('1'), prize('2')],
    doorCount: 1,
    list: 'SECRETlist',
    applied: { list: 'SECRETlist', doors: [prize('old')], isCurrent: true },
    message: 'SECRETkiosk',
    fumen: 'SECRETfumen',
    people: 'SECRETpeople',
    anyone: 'SECRETanyone',
    pageAddress: 'SECRETaddress',
    terms: 'SECRETterms',
    formLink: 'example.org/SECRETform?game=REPLAY',
    formAction: 'example.org/SECRETaction',
  };
  const choices = fc.record({
    shape: fc.constantFrom('fir', 'word', 'emoji', 'picture'),
    game: fc.constantFrom('tree', 'tetris'),
    entryWay: fc.constantFrom('link', 'post', 'wordpress'),
    mode: fc.constantFrom('', 'zen'),
    shownAs: fc.constantFrom('exercise', 'diagram'),
    help: fc.constantFrom('none', 'hints', 'all'),
  });
  const secretsIn = (data) => [...new Set(JSON.stringify(data).match(/SECRET\w+/g))].sort();
  fc.assert(
    fc.property(
      fc.constantFrom('card', 'calendar', 'game', 'contest', 'exercise'),
      choices,
      (kind, chosen) => {
        const design = newDesign(kind, { ...typed, ...chosen, drawing: ['####'] });
        const [subject, published] = [
          subjectOf(design, kind),
          JSON.parse(JSON.stringify(publishedPart(design, kind))),
        ];
        assert.deepEqual(subjectOf(readDesign(published), kind), subject);
        const source =
          subject.tag === 'xmas-tree-puzzle' &&
          { word: typed.word, emoji: typed.emoji, picture: typed.shapePicture }[chosen.shape];
        assert.deepEqual(secretsIn(published), secretsIn([subject, source]));
      },
    ),
    SEEDED,
  );
});

test('every text is used, and each translation has the places that the English has', () => {
  const code = readdirSync('demo', { recursive: true })
    .filter((path) => /^(maker|desk).(?!texts).*\.ts$/.test(path))
    .map((path) => readFileSync(`demo/${path}`, 'utf8'))
    .join();
  const placesIn = (text) => (text.match(/{\w+}/g) ?? []).sort().join();
  for (const [english, translations] of Object.entries(TEXTS)) {
    assert.ok(code.includes(`'${english}'`), english);
    assert.deepEqual(translations.map(placesIn), Array(5).fill(placesIn(english)), english);
  }
});
