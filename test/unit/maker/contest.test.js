import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rankEntries } from '#lib/engine/index.js';
import { finish } from '#lib/engine/replay/verify.js';
import { readFormAction, readFormLink } from '../../../demo/maker/contest/addresses.js';
import { sampleEntries } from '../../../demo/maker/contest/sample.js';
import { newDesign } from '../../../demo/maker/design.js';
import { SNIPPETS } from '../../../demo/maker/output/snippets.js';
import { contestOf } from '../../../demo/maker/subject.js';

test('a prefilled link is taken as form tools write it', () => {
  const links = {
    ' https://example.org/viewform?usp=pp_url&entry.1=REPLAY&entry.2=x ':
      '/viewform?usp=pp_url&entry.1={replay}&entry.2=x',
    'example.org/f?replay=Replay+': '/f?replay={replay}',
    'https://example.org/f?id=1&amp;r9=%22REPLAY%22': '/f?id=1&r9=%22{replay}%22',
    '<https://example.org/replay#game=%7Breplay%7D>': '/replay#game={replay}',
  };
  for (const [typed, path] of Object.entries(links))
    assert.equal(readFormLink(typed), `https://example.org${path}`);
  for (const typed of ['https://example.org/REPLAY', 'example.org/?a=replays', 'example.org/?replay='])
    assert.throws(() => readFormLink(typed), /no answer that says REPLAY/);
  for (const typed of ['', 'javascript:x=REPLAY'])
    assert.throws(() => readFormLink(typed), /Paste your form/);
});

test('an address for posts is a web address or a path, and no hosted form', () => {
  assert.deepEqual(['example.org/f/x', '/enter', 'enter.php'].map(readFormAction), [
    'https://example.org/f/x',
    '/enter',
    'enter.php',
  ]);
  assert.throws(() => readFormAction('ann@example.org'), /Type the web address/);
  assert.throws(() => readFormAction('https://forms.gle/abc'), /A hosted form/);
});

test('the shortcodes leave the list and the entries to the plugin', () => {
  const design = newDesign('contest', {
    id: 'abc',
    game: 'tetris',
    closes: '2027-04-01',
    timeZone: 'UTC',
    terms: 'One [prize]\nBy a draw',
    formLink: 'example.org/?a=REPLAY',
  });
  assert.equal(
    SNIPPETS.wordpress(design, 'contest').code,
    '[tetris-board id="contest-abc" mode="ultra" time-zone="UTC" controls="no-hint no-solve no-autoplay" lang="en"][/tetris-board]\n' +
      '[tinsel-leaderboard for="contest-abc" closes="2027-04-01" rows="10"]One &#91;prize&#93;<br>By a draw[/tinsel-leaderboard]',
  );
});

test('the preview’s sample entries count in each kind of contest', () => {
  const modes = ['marathon', 'endless', 'sprint', 'ultra', 'dig'].map((mode) => ({ game: 'tetris', mode }));
  for (const chosen of [{}, { puzzles: 'same', difficulty: 'hard' }, { drawing: ['###', '###'] }, ...modes]) {
    const contest = contestOf(newDesign('contest', { id: 'abc', ...chosen }));
    assert.equal(
      rankEntries(contest, finish(sampleEntries(contest))).ranked.length,
      5,
      JSON.stringify(chosen),
    );
  }
});
