// Whose doors they are, and how they are kept.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../scripts/lib/wait.js';
import { fixture } from '../support/fixtures.js';
import { FULL_PAGE, html, usePages } from '../support/pages.js';
import { ofKind, stored } from '../support/stored.js';

const site = usePages();
const head = `${FULL_PAGE}<script src="/dist/tinsel-calendar.js"></script>`;
const door = (number) => `>>> [part=door][value='${number}']`;
const part = (name) => `>>> [part~='${name}']`;
const calendar = (content = '', attributes = '') =>
  `<tinsel-calendar starts="2020-12-01" ${attributes}><p slot="door-1">Story time</p>${content}</tinsel-calendar>`;
const open = (body, options) => site.open(body, { head, size: [360, 640], ...options });

const doorsOf = (page) =>
  page.$eval('tinsel-calendar', (element) =>
    element
      .snapshot()
      .doors.flatMap(({ door: number, status }) =>
        status === 'open' || status === 'locked' ? [] : `${number} ${status}`,
      )
      .join(', '),
  );
const untilDoors = (page, doors) => until(async () => (await doorsOf(page)) === doors);
const isInDoor = async (page) => (await page.$('>>> .inside')) !== null;

function play(page, number, hints = 200) {
  return page.$eval(
    'tinsel-calendar',
    (element, number, hints) => {
      element.open(number);
      const tree = element.shadowRoot.querySelector('xmas-tree-puzzle');
      tree.start();
      for (let hint = 0; hint < hints; hint++) tree.send({ type: 'hint' });
      element.close();
    },
    number,
    hints,
  );
}

async function paste(page, field, text, button) {
  await (await page.waitForSelector(field)).evaluate((area, value) => (area.value = value), text);
  await page.$eval(button, (node) => node.click());
  await page.settle();
}

test('a pasted replay or a friend’s puzzle wins no door, and the visitor’s own game does', async () => {
  const page = await open(
    calendar(`<tetris-board slot="game-2" goal="lines-1" queue="I" field="###....###"></tetris-board>
      <xmas-tree-puzzle slot="game-3" rows="3" seed="host"></xmas-tree-puzzle>`),
    { size: [800, 700] },
  );
  const openPasted = async (number, text) => {
    await page.$eval('tinsel-calendar', (element, number) => element.open(number), number);
    const game = `[slot=game-${number}]`;
    // An exercise has its menu behind Pause.
    if (number === 2) await page.$eval(game, (element) => (element.start(), element.pause()));
    await page.press(`${game} ${part('records')}`);
    await paste(page, `${game} >>> textarea`, text, `${game} ${part('open')}`);
    return game;
  };
  const statusOf = (game) => page.$eval(game, (element) => element.snapshot().status);
  const blocks = await openPasted(2, fixture('replays-v2.json')[0].replay);
  await until(async () => (await page.advance(1000), (await statusOf(blocks)) === 'won'));
  const tree = await openPasted(3, '3x2:1922e6');
  await page.$eval(tree, (element) => {
    element.start();
    for (let hint = 0; hint < 30; hint++) element.send({ type: 'hint' });
  });
  assert.deepEqual([await statusOf(tree), await doorsOf(page)], ['won', '2 started']);
  await page.$eval('tinsel-calendar', (element) => element.open(2));
  await page.$eval(blocks, (element) => (element.start(), element.send({ type: 'hard-drop' })));
  assert.equal(await doorsOf(page), '2 won');
});

test('doors and their games are found under an index file and any added query, and not on another page', async () => {
  site.files.set('/advent/index.html', html(calendar(), head));
  site.files.set('/advent/', site.files.get('/advent/index.html'));
  site.headers = { 'content-type': 'text/html' };
  const page = await site.visit('/advent/?e=1');
  await play(page, 1);
  await play(page, 2, 2);
  await until(async () => (await ofKind(page, 'save')).length === 2);
  for (const address of ['/advent/', '/advent/index.html', '/advent/index.html?sfnsn=mo#top']) {
    await page.goto(site.origin + address);
    await untilDoors(page, '1 won, 2 started');
  }
  await page.press(door(2));
  await until(() => page.$eval('>>> xmas-tree-puzzle', (tree) => tree.snapshot().moves === 1));
  await page.goto(`${site.origin}/advent/?p=2`);
  await play(page, 3);
  await until(async () => (await ofKind(page, 'save')).length === 3);
  assert.equal(await doorsOf(page), '3 won');
});

test('doors that the last release stored under an index file are found', async () => {
  const { page: path, body, entries } = fixture('calendar-v1.json');
  site.headers = { 'content-type': 'text/html' };
  const page = await open(body, { path: path.replace('index.html', '') });
  await stored(page, entries);
  await page.reload();
  await untilDoors(page, '1 won, 2 started');
});

test('with storage blocked the visitor is told, and a link carries their doors to another browser', async () => {
  const prepare = () =>
    void Object.defineProperty(window, 'indexedDB', {
      get: () => {
        throw new Error('Blocked');
      },
    });
  const page = await open(calendar(), { prepare });
  assert.match(await page.text('>>> .warning'), /can’t save your doors/);
  await play(page, 1);
  await play(page, 24);
  await page.press(part('link'));
  const link = await page.$eval('>>> textarea.link', ({ value }) => value);

  const other = await site.visit(link, { size: [360, 640] });
  await untilDoors(other, '1 won, 24 won');
  assert.equal(await other.text(part('note')), '2 doors are back.');
  await until(async () => (await ofKind(other, 'calendar')).length);
  await other.goto(`${site.origin}/page.html`);
  await untilDoors(other, '1 won, 24 won');

  const third = await open(calendar());
  await third.press(part('link'));
  for (const [text, note] of [
    [link.slice(0, -2), /damaged/],
    [`My doors:\n> ${link.replace(/.{30}/g, '$&\n> ')}.`, /2 doors are back/],
    [link, /adds no door/],
  ]) {
    await paste(third, '>>> .paste textarea', text, part('restore'));
    assert.match(await third.text(part('note')), note);
  }
});

test('Erase in a game puts the doors out at once, on its page and in another tab', async () => {
  const body = `${calendar()}<tetris-board></tetris-board>`;
  const page = await open(body, { hasTabs: true });
  await play(page, 1);
  await until(async () => (await ofKind(page, 'calendar')).length);
  const other = await open(body, { beside: page });
  await untilDoors(other, '1 won');
  for (const name of ['records', 'erase', 'erase']) {
    await (await other.waitForSelector(`tetris-board ${part(name)}`)).evaluate((button) => button.click());
    await other.settle();
  }
  for (const tab of [other, page]) await untilDoors(tab, '');
});

test('where the calendar is the whole page, Back leaves a door, and the history keeps no door that was closed', async () => {
  const page = await open(calendar());
  const depth = () => page.evaluate(() => navigation.currentEntry.index);
  const street = await depth();
  await page.press(door(1));
  await page.evaluate(() => history.back());
  await until(async () => !(await isInDoor(page)));
  await page.evaluate(() => history.forward());
  await until(() => isInDoor(page));
  await page.reload();
  await until(() => isInDoor(page));
  await page.$eval('tinsel-calendar', async (element) => {
    element.shadowRoot.querySelector('[part~=close]').click();
    await element.updateComplete;
    element.shadowRoot.querySelector("[part=door][value='2']").click();
  });
  await until(() => page.evaluate(() => history.state?.tinselDoor === 2));
  assert.deepEqual([await isInDoor(page), await depth()], [true, street + 1]);
  await page.$eval(part('close'), (button) => button.click());
  await until(async () => (await depth()) === street);

  const article = await open(`<div style="height: 900px">An article</div><div>${calendar()}</div>`);
  const length = await article.evaluate(() => history.length);
  await article.press(door(1));
  assert.deepEqual([await isInDoor(article), await article.evaluate(() => history.length)], [true, length]);
});
