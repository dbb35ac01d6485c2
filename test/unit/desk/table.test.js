import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { GameError } from '#lib/engine/errors.js';
import { replayIn } from '../../../demo/desk/entry.js';
import { personOf, publicName } from '../../../demo/desk/people.js';
import { datedLayout, entriesOf, proposeLayout } from '../../../demo/desk/table/columns.js';
import { readSheet } from '../../../demo/desk/table/sheet.js';
import { dayOf, readTime } from '../../../demo/desk/table/times.js';
import { TREE, treeEntry } from '../../support/entrants.js';

const [A, B] = [1, 2].map((person) => treeEntry({ ...TREE, seed: `${person}` }, person));
const wrapped = (replay, between) => replay.match(/.{1,60}/g).join(between);

function read(text) {
  const sheet = readSheet(text);
  return entriesOf(sheet, proposeLayout(sheet)).map(({ name, email, answer, time }) => [
    name,
    email,
    replayIn(answer),
    time && dayOf(time, 'Europe/Berlin'),
  ]);
}

// These follow each tool's layout as it is commonly seen. They were written for this test, not exported.
const EXPORTS = {
  'Google Forms': `"Timestamp","Username","What is your name?","Your game (don't change this)"\n"2027/03/28 2:15:07 PM GMT+1","ann@example.org","Ann Lee","${A}"\n"2027/03/29 12:05:00 AM GMT+2","bo@example.org","Bo Ek","${B}"`,
  'Google Sheets, pasted': `Timestamp\tEmail Address\tName\tCode\n3/28/2027 14:15:07\tann@example.org\tAnn Lee\t${A}\n3/29/2027 0:05:00\tbo@example.org\tBo Ek\t${B}\n`,
  'Microsoft Forms': `\ufeffID,Start time,Completion time,Email,Name,Last modified time,Your name,Your email,Replay\r\n1,3/27/27 23:58:00,3/28/27 0:01:07,anonymous,,,Ann Lee,ann@example.org,${A}\r\n2,3/29/27 9:00:00,3/29/27 9:01:00,anonymous,,,Bo Ek,bo@example.org,${B}\r\n`,
  'Formspree, newest first': `_date,_status,email,name,replay\n2027-03-28T22:30:00.123456+00:00,,bo@example.org,Bo Ek,${B}\n2027-03-28T10:00:00.5+00:00,,ann@example.org,Ann Lee,${A}`,
  'Netlify, with a challenge in the referrer': `"referrer","form_name","name","email","replay","ip","user_agent","created_at"\n"https://example.org/#tinsel-challenge=${A}","contest","Bo Ek","bo@example.org","${B}","192.0.2.1","Mozilla/5.0 (X11; Linux)","2027-03-29T08:00:00.000Z"\n"https://example.org/#tinsel-challenge=${B}","contest","Ann Lee","ann@example.org","${A}","192.0.2.2","Mozilla/5.0","2027-03-28T08:00:00.000Z"`,
  Flamingo: `"your-name","your-email","your-replay","Date"\r\n"Bo Ek","bo@example.org","${wrapped(B, '\r\n')}","2027-03-29T09:00:00+02:00"\r\n"Ann Lee","ann@example.org","${A}","2027-03-28T09:00:00+02:00"`,
  Jotform: `"Submission Date","Name - First Name","Name - Last Name","Date of birth","Email","Game"\n"Mar 29, 2027",Bo,Ek,"Jan 2, 2001",bo@example.org,${B}\n"Mar 28, 2027",Ann,Lee,"May 3, 2002",ann@example.org,${A}`,
  'German Excel, with a title': `\ufeffsep=;\r\nOstern, 2027;;;;\r\n;;;;\r\nZeitstempel;Name;Vorname;E-Mail-Adresse;Spiel\r\n28.03.2027 14:15;Lee;Ann;ann@example.org;${A}\r\n;;;;\r\n29.03.2027 08:00;Ek;Bo;bo@example.org;${B}\r\n`,
  French: `Horodateur;Nom;Prénom;Adresse e-mail;Partie\n28/03/2027 14:15:07;Lee;Ann;ann@example.org;${A}\n29/03/2027 08:00:00;Ek;Bo;bo@example.org;${B}`,
  Spanish: `Marca temporal,Nombre,Apellidos,Correo electrónico,Partida\n2027/03/28 2:15:07 p. m. CET,Ann,Lee,ann@example.org,${A}\n2027/03/29 8:00:00 a. m. CET,Bo,Ek,bo@example.org,${B}`,
  Japanese: `タイムスタンプ,お名前,メールアドレス,リプレイ\n2027/03/28 9:15:07 午後 GMT+9,Ann Lee,ann@example.org,${A}\n2027年3月29日 8:00,Bo Ek,bo@example.org,${B}`,
  'no headings, and replays in links': `Ann Lee,ann@example.org,https://example.org/?x=1&replay=${A}&y=2,46474.5\nBo Ek,bo@example.org,https://example.org/?replay=${wrapped(B, '%0D%0A')},46475.25`,
  'two exports in one file': `Wer,Mail,Spiel,Datum\nAnn Lee,ann@example.org,${A},2027-03-28\nWer,Mail,Spiel,Datum\nBo Ek,bo@example.org,Here: ${B} Thanks!,2027-03-29`,
};

for (const [tool, text] of Object.entries(EXPORTS))
  test(`an export is read: ${tool}`, () =>
    assert.deepEqual(read(text), [
      ['Ann Lee', 'ann@example.org', A, '2027-03-28'],
      ['Bo Ek', 'bo@example.org', B, '2027-03-29'],
    ]));

test('any names come through any separator, and any text is read or refused', () => {
  const names = fc.array(fc.stringMatching(/^[A-Zé][a-z ,;"'\n=é]{0,12}[a-z]$/), {
    minLength: 1,
    maxLength: 5,
  });
  fc.assert(
    fc.property(names, fc.constantFrom(',', ';', '\t'), fc.boolean(), (all, delimiter, quotes) => {
      const text = Papa.unparse([['Name', 'Replay'], ...all.map((name) => [name, A])], { delimiter, quotes });
      assert.deepEqual(
        read(text).map(([name, , replay]) => [name, replay]),
        all.map((name) => [name, A]),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
  const parts = fc.oneof(
    fc.string(),
    fc.constantFrom(A, ',', ';', '\t', '\n', '"', '1/2/2027 99:99', 'a@b.cd'),
  );
  fc.assert(
    fc.property(fc.array(parts), (all) => {
      try {
        assert.ok(read(all.join('')).length > 0);
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a file that was cut off, or has a stray quote, loses no other row', () => {
  const namesIn = (text) => read(text).map(([name, , replay]) => [name, replay === A]);
  assert.deepEqual(namesIn(`"Name","Replay"\n"Lee, Ann","${A}"\n"Bo","${B.slice(0, 50)}`), [
    ['Lee, Ann', true],
    ['Bo', false],
  ]);
  assert.deepEqual(namesIn(`Name\tReplay\n"Bo\t${B}\nAnn\t${A}`), [
    ['"Bo', false],
    ['Ann', true],
  ]);
});

test('dates that can be read both ways are in doubt, and follow the owner’s answer', () => {
  const sheet = readSheet(`Date,Replay\n04/01/2027,${A}\n04/02/2027,${B}`);
  const layout = proposeLayout(sheet);
  const daysWith = (one) => entriesOf(sheet, one).map(({ time }) => dayOf(time));
  assert.ok(layout.isOrderInDoubt);
  assert.deepEqual(daysWith(layout), ['2027-04-01', '2027-04-02']);
  assert.deepEqual(daysWith(datedLayout(sheet, layout.columns, 'day-first')), ['2027-01-04', '2027-02-04']);
  const time = readTime('2027-04-01T23:30:00Z', 'day-first');
  assert.deepEqual(
    ['America/Chicago', 'Asia/Tokyo'].map((zone) => dayOf(time, zone)),
    ['2027-04-01', '2027-04-02'],
  );
});

test('a table without replays, or past the limits, is refused by name', () => {
  assert.throws(() => readSheet('Name,Mail\nAnn,ann@example.org'), /No cell of this table has a replay/);
  assert.throws(() => readSheet(`Replay\n${'tinsel1tree0a\n'.repeat(20_001)}`), /The limit is 20000/);
  assert.equal(readSheet(`Replay\n${'tinsel1tree0a\n'.repeat(20_000)}`).rows.length, 20_000);
  assert.throws(() => readSheet('x'.repeat(2 ** 25 + 1)), /32 MB/);
});

test('a person is known by their mailbox, or else by their name', () => {
  const count = (...pairs) => new Set(pairs.map(([name, email], row) => personOf({ name, email, row }))).size;
  assert.equal(
    count(
      ['A', 'ann@example.org'],
      ['B', ' Ann+2@Example.org'],
      ['C', 'Ann <ann@example.org>'],
      ['ann@example.org', ''],
    ),
    1,
  );
  assert.equal(count(['A', 'a.nn@gmail.com'], ['B', 'ann@googlemail.com']), 1);
  assert.equal(count(['Ann', 'a.nn@example.org'], ['Ann', 'ann@example.org']), 2);
  assert.equal(count(['Ann  Lee', ''], ['ann lee', 'none']), 1);
  assert.equal(count(['', ''], ['', '']), 2);
});

test('a public name has no address in it', () => {
  const names = {
    'ann@example.org': '',
    'Ann <ann@example.org>': 'Ann',
    'Ann, ann@gmail': 'Ann',
    'ann＠example.org': '',
    'ann (at) example.org': '',
    'ann @ example.org': '',
    'ann@\u200bexample.org': '',
    '@ann': '@ann',
    'Ann @ home': 'Ann @ home',
    [`${'x'.repeat(39)}😀`]: 'x'.repeat(39),
  };
  for (const [name, shown] of Object.entries(names)) assert.equal(publicName({ name }), shown, name);
});
