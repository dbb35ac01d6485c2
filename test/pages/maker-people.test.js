import { strFromU8, unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { until } from '../../scripts/lib/wait.js';
import { designIn, fileWith, openMaker } from '../support/maker.js';
import { part, usePages } from '../support/pages.js';

const site = usePages();
const ODD = '<b>Zoë</b> $&';
const wordsOn = async (card) => [
  await card.title(),
  await card.text(part('heading')),
  await card.text('p[slot=won]'),
];

test('a card for a list gives one nameless page with a link for each, or a file for each', async () => {
  const maker = await openMaker(site, 'A card');
  await maker.fill('Title', 'Greetings, { Name }!');
  await maker.fill('Message', 'Dear {name}, thank you.');
  assert.match(await maker.text('maker-finish .flag'), /no list of people/);
  await maker.fill('The people', `First name\tLast name\nAnn\tLee\n${ODD}\tEk`);
  assert.match(await maker.text('maker-finish .flag'), /Choose the column/);
  await maker.set(maker.control('The names are in'), '0');
  await maker.set('[aria-label="Whose card to show"]', '1');
  await until(() => maker.preview((game, name) => game.label === `Greetings, ${name}!`, ODD));
  await maker.fill('The page’s address', site.origin);
  await maker.choose(`Use ${site.origin}/greetings.html`);
  await maker.untilKept();
  await maker.reload();

  const page = await maker.download('Download the page');
  assert.match(page, /greetings\.html$/);
  assert.doesNotMatch(JSON.stringify(designIn(page)), /Ann|Zoë|127/);
  site.files.set('/greetings.html', readFileSync(page));
  const { data } = Papa.parse(readFileSync(await maker.download('Download it as CSV'), 'utf8'));
  const [name, link] = data[2];
  const card = await site.visit(link);
  assert.deepEqual(
    [name, ...(await wordsOn(card))],
    [ODD, `Greetings, ${ODD}!`, `Greetings, ${ODD}!`, `Dear ${ODD}, thank you.`],
  );
  const idOn = () => card.game(({ id }) => id);
  const firstId = await idOn();
  await card.goto(data[1][1]);
  await card.settle();
  assert.notEqual(await idOn(), firstId, 'Each person has a saved game of their own');
  await card.goto(link.slice(0, -9));
  await card.settle();
  assert.deepEqual(await wordsOn(card), ['Greetings!', 'Greetings!', 'Thank you.']);

  await maker.choose('A file for each');
  const files = unzipSync(readFileSync(await maker.download('Download the cards')));
  assert.deepEqual(Object.keys(files), ['Ann.html', 'b Zoë b.html']);
  const file = fileWith('Ann.html', strFromU8(files['Ann.html']));
  assert.doesNotMatch(JSON.stringify(designIn(file)), /Zoë/);
  await card.goto(pathToFileURL(file).href);
  assert.deepEqual(await wordsOn(card), ['Greetings, Ann!', 'Greetings, Ann!', 'Dear Ann, thank you.']);
});
