import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import Papa from 'papaparse';
import { rankEntries } from '#lib/engine/index.js';
import { finish } from '#lib/engine/replay/verify.js';
import { drawOrder, readDrawNumber, ticketHolders } from '../../../demo/desk/draw.js';
import { storedEntries } from '../../../demo/desk/entry.js';
import { publicEntries, resultsCsv, ticketList } from '../../../demo/desk/files.js';
import { mismatchText, notesOn } from '../../../demo/desk/notes.js';
import { review } from '../../../demo/desk/review/review.js';
import { standingsOf } from '../../../demo/desk/standings.js';
import { Words } from '../../../demo/desk/words.js';
import { blockMoves, replayOf, TREE, treeEntry, treeMoves } from '../../support/entrants.js';
import { LONG_HINT } from '../../support/play.js';

const WORDS = new Words('en');
const CONTEST = { game: 'tree', options: TREE };
const FIXED = { ...TREE, seed: 'one' };
const SPRINT = { mode: 'sprint', seed: 'one' };
const ONE_PUZZLE = { game: 'tree', options: FIXED };
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

function reviewOf(given, contest = CONTEST) {
  const entries = given.map((one, index) => ({
    name: `P${index + 1}`,
    email: '',
    date: '',
    ...(typeof one === 'string' ? { replay: one } : one),
  }));
  return finish(review(contest, storedEntries(entries), 'UTC'));
}
const flagsIn = (replays, contest) =>
  reviewOf(replays, contest).entries.map(
    ({ flags, refusal }) => refusal?.kind ?? flags.map(({ kind, row }) => row ?? kind).join(),
  );
const withPace = (pace, more) => ({ replay: treeEntry(FIXED, 1, { pace }), ...more });

test('it ranks as rankEntries does, and words each refusal', () => {
  const [good, moves] = [treeEntry(FIXED, 1), treeMoves(FIXED, 2)];
  const replays = [
    good,
    treeEntry(FIXED, 3, { pace: 500 }),
    good,
    '',
    'I won!',
    good.slice(0, -9),
    good.slice(0, 255),
    good.replace('tinsel1', 'tinsel9'),
    replayOf('tree', FIXED, moves.slice(0, 5)),
    replayOf('tree', FIXED, [{ wait: 1, command: { type: 'hint' } }, ...moves]),
    treeEntry({ ...FIXED, shape: 'star', rows: 9 }, 1),
    replayOf('tetris', {}, [{ wait: 1, command: { type: 'quit' } }]),
  ];
  const standings = standingsOf(reviewOf(replays), new Set(), '');
  assert.deepEqual(
    standings
      .filter(({ rank }) => rank)
      .map(({ index, rank, entry }) => ({ index, rank, value: entry.value })),
    rankEntries(
      CONTEST,
      replays.map((replay) => ({ replay })),
    ).ranked,
  );
  const reasons = [
    /earlier, in entry 1/,
    /is empty/,
    /no replay/,
    /cut short or was changed/,
    /by a spreadsheet/,
    /later version/,
    /not finished/,
    /with hints/,
    /Size: 9 instead of 8\. Shape: Star instead of Fir\.$/,
    /Game: Falling blocks instead of Tree puzzle\.$/,
  ];
  reasons.forEach((reason, index) =>
    assert.match(notesOn(WORDS, 'tree', standings[index + 2])[0].text, reason),
  );
});

test('it says what differs if most entries are another game, and a daily contest takes any day’s', () => {
  const [easy, medium] = [TREE, { ...TREE, difficulty: 'medium' }].map((options) =>
    upTo(2).map((seed) => treeEntry({ ...options, seed: `${seed}` }, seed)),
  );
  assert.match(
    mismatchText(WORDS, reviewOf([easy[0], ...medium]).entries),
    /Difficulty: Medium instead of Easy\.$/,
  );
  assert.equal(mismatchText(WORDS, reviewOf([...easy, medium[0]]).entries), undefined);
  assert.match(
    mismatchText(WORDS, reviewOf(easy, { game: 'tree', options: FIXED }).entries),
    /not the contest’s puzzle/,
  );
  const days = ['2027-03-01', '2027-03-02', 'mine'].map((seed) => treeEntry({ ...TREE, seed }, 1));
  assert.deepEqual(flagsIn(days, { game: 'tree', options: { ...TREE, seed: 'daily' } }), [
    '',
    '',
    'other-game',
  ]);
});

test('any kind of board is reviewed', () => {
  for (const options of [
    { shape: '5x5', wrap: true },
    { shape: '###.###/###+###' },
    { shape: 'heart', difficulty: 'medium' },
    { puzzle: LONG_HINT },
  ])
    assert.deepEqual(flagsIn([treeEntry(options, 1)], { game: 'tree', options }), ['']);
});

test('a person counts with their best entry, and with their next once that is left out', () => {
  const found = reviewOf([
    withPace(900, { email: 'ann@example.org', date: '2027-04-01T23:59:59Z' }),
    withPace(700, { email: 'bo@example.org' }),
    withPace(500, { email: 'ANN@example.org', date: '2027-04-02T00:00:00Z' }),
  ]);
  const rowsWith = (leftOut) =>
    standingsOf(found, new Set(leftOut), '2027-04-01').map(({ entry, rank, status, isLate }) => [
      entry.row,
      rank ?? status,
      isLate,
    ]);
  assert.deepEqual(rowsWith([]), [
    [3, 1, true],
    [2, 2, false],
    [1, 'repeat', false],
  ]);
  assert.deepEqual(rowsWith([found.entries[2].mark]), [
    [2, 1, false],
    [1, 2, false],
    [3, 'left-out', true],
  ]);
});

test('quick people are not flagged, even on one puzzle and without a slip', () => {
  const experts = upTo(300).map((person) =>
    treeEntry(FIXED, person, { look: 800, pace: 250, slips: person % 2 ? 0.05 : 0 }),
  );
  assert.deepEqual(new Set(flagsIn(experts, ONE_PUZZLE)), new Set(['']));
  const sprints = upTo(3).map((person) => {
    const options = { ...SPRINT, seed: `${person}` };
    return replayOf('tetris', options, blockMoves(options, person, { look: 150, pace: 220 }));
  });
  assert.deepEqual(flagsIn(sprints, { game: 'tetris', options: { mode: 'sprint' } }), ['', '', '']);
});

test('a program’s pace and its flawless play are flagged', () => {
  const moves = treeMoves(FIXED, 1);
  const isNewTile = ({ command }, index) =>
    JSON.stringify(command) !== JSON.stringify(moves[index - 1]?.command);
  const timed = (waitFor) =>
    replayOf(
      'tree',
      FIXED,
      moves.map((move, index) => ({ ...move, wait: waitFor(move, index) })),
    );
  const flagsOn = (replay, contest) => flagsIn([replay], contest)[0];
  assert.equal(flagsOn(timed(() => 40)), 'fast');
  assert.equal(flagsOn(timed(() => 110)), 'busy');
  assert.equal(flagsOn(timed((_, index) => (index === 4 ? 60_000 : 10))), 'fast');
  assert.equal(flagsOn(timed((move, index) => (isNewTile(move, index) ? 800 : 0))), 'even');
  assert.equal(flagsOn(treeEntry(FIXED, 1, { look: 200, pace: 600, slips: 0 })), 'flawless');
  const sprint = (manner) =>
    flagsOn(replayOf('tetris', SPRINT, blockMoves(SPRINT, 1, manner)), { game: 'tetris', options: SPRINT });
  assert.deepEqual([sprint({ pace: 100 }), sprint({ slips: 0 })], ['fast', 'flawless']);
});

test('another entry’s moves are found among many, re-timed or with some added or dropped', () => {
  const moves = treeMoves(FIXED, 150, { slips: 0.2 });
  const retimed = moves.map((move, index) => ({ ...move, wait: 300 + ((index * 97) % 400) }));
  const spin = (index) => Array(4).fill({ wait: 150, command: moves[index].command });
  const padded = retimed
    .toSpliced(30, 0, ...spin(3))
    .toSpliced(12, 0, ...spin(40))
    .toSpliced(0, 0, ...spin(20));
  const slip = moves.findIndex(
    (move, index) => JSON.stringify(move.command) === JSON.stringify(moves[index + 4]?.command),
  );
  const crowd = upTo(300).map((person) => treeEntry(FIXED, person, { slips: 0.2 }));
  for (const copy of [retimed, padded, retimed.toSpliced(slip, 4)])
    assert.equal(flagsIn([...crowd, replayOf('tree', FIXED, copy)], ONE_PUZZLE).at(-1), '151');
  const sprints = [1, 2].map((person) => replayOf('tetris', SPRINT, blockMoves(SPRINT, person)));
  assert.deepEqual(flagsIn(sprints, { game: 'tetris', options: SPRINT }), ['', '1']);
});

test('where each try gets a new puzzle, a second game of one is flagged', () => {
  const replays = [treeEntry(FIXED, 1), treeEntry({ ...TREE, seed: 'two' }, 2), treeEntry(FIXED, 3)];
  assert.deepEqual(flagsIn(replays), ['', '', '1']);
  assert.match(
    notesOn(WORDS, 'tree', { entry: reviewOf(replays).entries[2] })[0].text,
    /The same game as entry 1/,
  );
});

test('the winners are those that the documented method gives', () => {
  const byTheBook = (number, tickets) =>
    upTo(tickets)
      .map(
        (index) =>
          `${createHash('sha256')
            .update(`${number}:${index + 1}`)
            .digest('hex')} ${index + 1}`,
      )
      .sort();
  for (const [number, tickets] of [
    ['4711', 250],
    ['03111927', 1],
    ['0', 1001],
  ])
    assert.deepEqual(
      drawOrder(number, tickets).map(({ digest, ticket }) => `${digest} ${ticket}`),
      byTheBook(number, tickets),
    );
  assert.deepEqual(['4 711', '4,711', '４７１１', '03-11-19', '', 'seven', '1e3'].map(readDrawNumber), [
    '4711',
    '4711',
    '4711',
    '031119',
    undefined,
    undefined,
    undefined,
  ]);
});

test('the files hold no formula, and the public ones no address or hidden name', () => {
  const standings = standingsOf(
    reviewOf([
      withPace(900, { name: '=HYPERLINK("x")', email: '+1@example.org' }),
      withPace(800, { name: 'bo@example.org' }),
      withPace(700, { name: 'Rude', isNameHidden: true }),
      { name: '\t@SUM(A1)', replay: '-1' },
    ]),
    new Set(),
    '',
  );
  const cells = Papa.parse(resultsCsv(WORDS, 'tree', 'time', standings)).data.flat();
  assert.deepEqual(
    cells.filter((cell) => /^\s*[=+@-]/.test(cell)),
    [],
  );
  assert.ok(cells.includes('\'=HYPERLINK("x")'));
  assert.deepEqual(
    publicEntries(WORDS, standings).map(({ name }) => name),
    ['=HYPERLINK("x")', 'No name'],
  );
  assert.deepEqual(
    publicEntries(WORDS, standings, 900).map(({ name }) => name),
    ['No name'],
  );
  assert.equal(ticketList(WORDS, ticketHolders(standings)), '1. =HYPERLINK("x")\n2. No name\n3. No name\n');
  assert.deepEqual(
    ticketHolders(standings, 2).map(({ entry }) => entry.row),
    [2, 3],
  );
});
