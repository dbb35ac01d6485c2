import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { calendarDate } from '#lib/browser/clock.js';
import { readDate, untilTomorrow } from '#lib/components/tinsel-calendar/dates.js';
import { doorsOf, readCalendar } from '#lib/components/tinsel-calendar/config.js';
import { puzzleFor } from '#lib/components/tinsel-calendar/puzzles.js';
import { armsOf, playTree } from '../../support/play.js';

const HOUR = 3_600_000;
const read = (text) => readDate('starts', text, '2027-11-20');

test('a date is read as people type it', () => {
  for (const text of [
    ' “2027-12-01” ',
    '2027/12/1',
    '2027‑12‑01',
    '２０２７年１２月１日',
    '1 December 2027',
    'Wed, Dec. 1st, 2027',
    '1. Dezember 2027',
    '1er décembre 2027',
    '1 de diciembre de 2027',
    '1 December',
    '2027-12-01T00:00',
    '2027-12-01T00:00:00.000Z',
    '2027-12-01T00:00:00-05:00',
    '2027-12-01 00:00:00 +0000 UTC',
    'Wed, 01 Dec 2027 00:00:00 GMT',
    'Wed Dec 01 2027 00:00:00 GMT+0100 (Central European Standard Time)',
    'December 1, 2027 at 12:00 AM',
  ])
    assert.equal(read(text), '2027-12-01', text);
  assert.deepEqual(['24/12/2027', '12/24/2027', '12.12.2027', ''].map(read), [
    '2027-12-24',
    '2027-12-24',
    '2027-12-12',
    undefined,
  ]);
});

test('a date that is ambiguous or unreal is named, and never guessed', () => {
  assert.throws(() => read('01/12/2027'), {
    message: /^starts="01\/12\/2027": it can be 2027-12-01 or 2027-01-12/,
  });
  for (const text of [
    '2027-11-31',
    '1/12/27',
    'December',
    'December 2027',
    '1 Dec 27',
    'tomorrow',
    '1 ju 2027',
  ])
    assert.throws(() => read(text), { code: 'bad-option', message: /use a real date/ }, text);
  for (const text of ['2027-12-01T18:00', '2027-11-30T23:00:00.000Z', '2027-12-01 10:00:00'])
    assert.throws(() => read(text), { code: 'bad-option', message: /has a time of day/ }, text);
  for (const [name, value] of [
    ['doors', 32],
    ['timeZone', 'Lapland'],
    ['today', 'soon'],
  ])
    assert.throws(() => readCalendar({ [name]: value }, 0), { message: new RegExp(`="${value}"`) });
});

test('no text gives anything but a real date or an error that names it', () => {
  const word = fc.oneof(
    fc.nat(3000).map(String),
    fc.nat(32).map(String),
    fc.constantFrom('dec', 'May', '/', '-', '.', ' '),
    fc.string({ maxLength: 3 }),
  );
  const property = fc.property(fc.array(word, { maxLength: 6 }), (words) => {
    try {
      const date = read(words.join(' '));
      return date === undefined || new Date(date).toISOString().startsWith(date);
    } catch (error) {
      return error.code === 'bad-option';
    }
  });
  fc.assert(property, { seed: 16, numRuns: 400 });
});

test('doors open by the zone’s date, and stay open through January', () => {
  const openAt = (time, timeZone) =>
    doorsOf(readCalendar({ timeZone }, Date.parse(time)), {}).filter(({ status }) => status === 'open')
      .length;
  assert.deepEqual(
    ['Pacific/Auckland', 'Europe/London', 'America/Los_Angeles'].map((zone) =>
      openAt('2027-12-01T00:30Z', zone),
    ),
    [1, 1, 0],
  );
  assert.deepEqual(
    ['2027-12-31T23:59Z', '2028-01-31T23:59Z', '2028-02-01T00:00Z'].map((time) => openAt(time, 'UTC')),
    [24, 24, 0],
  );
  const plan = readCalendar({ starts: '2027-12-30', doors: 3, today: '2027-12-29' }, 0);
  assert.deepEqual(doorsOf(plan, { 3: 'won' }).at(-1), { door: 3, date: '2028-01-01', status: 'won' });
});

test('midnight is found on days of 23 and 25 hours, and where it is skipped', () => {
  assert.equal(untilTomorrow(Date.parse('2027-03-28T00:00Z'), 'Europe/London'), 23 * HOUR);
  assert.equal(untilTomorrow(Date.parse('2027-10-30T23:00Z'), 'Europe/London'), 25 * HOUR);
  const evening = Date.parse('2026-09-06T03:00Z');
  assert.deepEqual(
    [calendarDate(evening, 'America/Santiago'), untilTomorrow(evening, 'America/Santiago')],
    ['2026-09-05', HOUR],
  );
});

test('the puzzles grow gently, vary, and fit a phone', () => {
  const games = Array.from({ length: 24 }, (_, index) =>
    playTree(puzzleFor({ starts: '2027-12-01', count: 24, seed: '' }, index + 1)),
  );
  const tiles = games.map((game) => game.tiles);
  assert.ok(
    tiles[0] <= 20 &&
      tiles.at(-1) >= 45 &&
      tiles.every((count, index) => !index || Math.abs(count - tiles[index - 1]) <= 9),
    String(tiles),
  );
  assert.ok(
    games.every(
      ({ puzzle }, index) =>
        armsOf(puzzle).width <= 9 && games[index - 1]?.options.shape !== games[index].options.shape,
    ),
  );
});
