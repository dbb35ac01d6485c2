import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { fileNamesFor } from '../../../demo/maker/output/card-files.js';
import {
  asCells,
  asCsv,
  linkTable,
  readPageAddress,
  withFileName,
} from '../../../demo/maker/output/card-links.js';
import { hashFor, nameInHash } from '../../../demo/maker/people/card-link.js';
import { readPeople } from '../../../demo/maker/people/people-list.js';
import { withName } from '../../../demo/maker/people/placeholder.js';
import { filledIn } from '../../../demo/maker/phrase.js';
import { fixture } from '../../support/fixtures.js';

const namesIn = (...given) => readPeople(...given).people.map(({ name }) => name);
const questionOn = (...given) => filledIn(...readPeople(...given).question);

test('a list gives the same people however it was written', () => {
  for (const list of [
    'Ann Lee\nBo Ek\n李 明',
    '\ufeff\r\n  Ann  Lee \r\n\r\nBo\u00a0Ek\r\n\u202a李\u3000明\u202c\r\n',
    'Name\nAnn Lee\nBo Ek\n李 明',
    'For the party:\n- Ann Lee\n• Bo Ek\n* 李 明',
    '1. Ann Lee\n2) Bo Ek\n3、李 明',
    '1 Ann Lee\n2 Bo Ek\n3 李 明',
    '•\tAnn Lee\n•\tBo Ek\n•\t李 明',
    'Ann Lee,\nBo Ek,\n李 明',
    '"Ann Lee"\n"Bo Ek"\n"李 明"',
    '1\tAnn Lee\ta@example.org\n2\tBo Ek\t\n3\t李 明\tc@example.org',
    'Clients 2026;;\n;;\nFirma;Full name;E-Mail\n"A; B";Ann Lee;a@example.org\nC;Bo Ek;\nD;李 明;',
    'Who,Where\nAnn Lee,a@example.org\nBo Ek,b@example.org\n李 明,c@example.org',
    'Name,Town\nAnn\tLee,A\nBo Ek,B\n李 明,C',
    '| Name | Town |\n|---|---|\n| Ann Lee | A |\n| Bo Ek | B |\n| 李 明 | C |',
    'To: Ann Lee <a@example.org>; "Bo Ek" <b@example.org>,\n\t李 明 <c@example.org>',
    'Ann Lee (a@example.org)\nBo Ek - b@example.org\n李 明 c@example.org',
    'Ann Lee, a@example.org\nBo Ek, b@example.org\n李 明, c@example.org',
  ])
    assert.deepEqual(namesIn(list), ['Ann Lee', 'Bo Ek', '李 明'], list);
  assert.deepEqual(
    readPeople('Lee, Ann <a@example.org>, "Ek, Bo" <b@example.org>', { commas: 'name' }).people,
    [
      { name: 'Lee, Ann', email: 'a@example.org' },
      { name: 'Ek, Bo', email: 'b@example.org' },
    ],
  );
});

test('what can be read in two ways is asked, and gives no cards until it is answered', () => {
  const commas = 'Lee, Ann\nEk, Bo';
  assert.match(questionOn(commas), /how to read .Lee, Ann/);
  assert.deepEqual(namesIn(commas), []);
  assert.deepEqual(namesIn(commas, { commas: 'name' }), ['Lee, Ann', 'Ek, Bo']);
  assert.deepEqual(namesIn(commas, { commas: 'columns', columns: [1] }), ['Ann', 'Bo']);
  assert.deepEqual(namesIn(`${commas}\nCy Oz, Jr.\nOz, Di, PhD`, { commas: 'surname' }), [
    'Ann Lee',
    'Bo Ek',
    'Cy Oz, Jr.',
    'Di Oz, PhD',
  ]);
  for (const list of ['Lee, Ann <a@example.org>', 'Name\tTown\nLee, Ann\tAyr']) {
    assert.match(questionOn(list), /how to read .Lee, Ann/);
    assert.deepEqual(namesIn(list, { commas: 'surname' }), ['Ann Lee']);
  }
  assert.deepEqual(namesIn('Ann, Bo, and Cy', { commas: 'people' }), ['Ann', 'Bo', 'Cy']);
  assert.match(questionOn('Ann,Bo,Cy\nDi,Ed'), /how to read/);

  const columns = 'Name;Vorname\nLee;Ann\nEk;Bo';
  assert.match(questionOn(columns), /Choose the column/);
  assert.deepEqual(
    readPeople(columns).namings.map(({ example }) => example),
    ['Lee', 'Ann', 'Ann Lee'],
  );
  assert.deepEqual(namesIn(columns, { columns: [1, 0] }), ['Ann Lee', 'Bo Ek']);
  assert.match(questionOn('Name,Company\n,Birch\n,Cedar'), /Choose the column/);
  assert.deepEqual(namesIn('Choir\nAnn', { hasHeading: true }), ['Ann']);
  assert.deepEqual(namesIn('Person\nAnn', { hasHeading: false }), ['Person', 'Ann']);
});

test('nobody is dropped without a word, and namesakes both stay', () => {
  const { people, notes } = readPeople(
    'Ann <a@example.org>; ann <a@example.org>; Ann <b@example.org>; c@example.org',
  );
  assert.deepEqual(
    people.map(({ email }) => email),
    ['a@example.org', 'b@example.org'],
  );
  assert.match(notes.map((note) => filledIn(...note)).join(), /no name.*c@example.org.*more than once.*ann/);
  assert.deepEqual(namesIn('Ann\nBo\nGuest\nCy'), ['Ann', 'Bo', 'Guest', 'Cy']);
  assert.match(questionOn('a@example.org\nb@example.org'), /no names/);
  assert.match(questionOn('x'.repeat(81)), /limit is 80/);
  const many = (length) => Array.from({ length }, (_, index) => `Guest ${index}`).join('\n');
  assert.equal(namesIn(`Name\n${many(1000)}`).length, 1000);
  assert.throws(() => readPeople(many(1001)), /limit is 1000 rows/);
});

test('a name takes the place of {name} as it is typed, and the words read well without one', () => {
  assert.equal(
    withName('{Name} { name } {{NAME}} ｛名前｝ {other}', '$& {name}'),
    `${'$& {name} '.repeat(4)}{other}`,
  );
  for (const [written, plain] of [
    ['Dear {name},\nThank you.', 'Thank you.'],
    ['Dear {name}, thank you.', 'Thank you.'],
    ['Merry Christmas, {name}!', 'Merry Christmas!'],
    ['Hello {name}, and welcome', 'Hello, and welcome'],
    ['A card for {name}', 'A card'],
    ['{name}’s card', 'Card'],
    ['Well done. {name}, you won', 'Well done. You won'],
    ['Liebe/r {name},\nfrohe Ostern', 'Frohe Ostern'],
    ['¡Feliz Navidad, {name}!', '¡Feliz Navidad!'],
    ['{name}様、ありがとう', 'ありがとう'],
    ['亲爱的{name}：新年快乐', '新年快乐'],
    ['no name here,\n\nat all', 'no name here,\n\nat all'],
  ])
    assert.equal(withName(written, ''), plain);
});

test('a link gives back its name, and a damaged one gives none', () => {
  for (const [hash, name] of Object.entries(fixture('card-links-v1.json')))
    assert.equal(nameInHash(hash), name);
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }), fc.nat(), (name, place) => {
      const hash = hashFor(name);
      const at = place % hash.length;
      assert.deepEqual(
        [`${hash}).`, hash.slice(0, at), hash.slice(0, at) + hash.slice(at + 1)].map(nameInHash),
        [name, '', ''],
      );
    }),
    { seed: 1, numRuns: 200 },
  );
  assert.deepEqual(
    ['example.org/c.html#to=1', 'card.html', 'a@example.org', 'javascript:1'].map(readPageAddress),
    ['https://example.org/c.html', undefined, undefined, undefined],
  );
});

test('an address that lacks the file’s name is offered with it', () => {
  for (const [path, name, offered] of [
    ['/', 'easter', '/easter.html'],
    ['/cards?from=mail', 'easter', '/cards/easter.html?from=mail'],
    ['/cards/old.html', 'easter', '/cards/easter.html'],
    ['/cards/easter.html', 'easter'],
    ['/easter', 'easter'],
    ['/f%C3%BCr%20dich.html', 'für dich'],
    ['/cards/', 'index'],
  ])
    assert.equal(
      withFileName(`https://example.org${path}`, name),
      offered && `https://example.org${offered}`,
    );
});

test('a name stays text in a spreadsheet, and makes a safe file name of its own', () => {
  const names = ['=1+1', '@SUM(A1)', '+Ann', '-Bo', 'Lee, "Cy"'];
  const table = linkTable(
    names.map((name) => ({ name, email: '' })),
    'https://example.org/',
    ['Name', 'Mail', 'Link'],
  );
  for (const written of [asCsv(table), asCells(table)])
    assert.deepEqual(
      Papa.parse(written.trim())
        .data.slice(1)
        .map(([name, link]) => [name, nameInHash(link)]),
      names.map((name) => [name.replace(/^[=@+-]/, "'$&"), name]),
    );
  assert.deepEqual(
    fileNamesFor(['Zoë', 'zoe', 'Zoe-2', '../../a\\b', 'CON', '🎄', '?', '李明']),
    ['Zoë', 'zoe-2', 'Zoe-2-2', 'a b', 'CON_', 'card', 'card-2', '李明'].map((stem) => `${stem}.html`),
  );
  assert.deepEqual(fileNamesFor(['Siobhán O’Brien', 'Smith, John', 'Tom & Jerry <3', 'Bo "B" Ek, Jr. ❤️']), [
    'Siobhán O’Brien.html',
    'Smith, John.html',
    'Tom & Jerry.html',
    'Bo B Ek, Jr.html',
  ]);
});
