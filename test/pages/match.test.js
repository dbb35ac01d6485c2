// <tetris-match>, played with real keys and touch, and with emulated pads.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { match, verifyReplay } from 'tinsel-arcade/engine';
import { until } from '../../scripts/lib/wait.js';
import { findFaults } from '../support/layout-faults.js';
import { fakeGamepads, HEAD, inMatch, matchHelpers, openMatch } from '../support/match-page.js';
import { fingers, html, scratchFolder, usePages } from '../support/pages.js';
import { ofKind, stored } from '../support/stored.js';

const site = usePages();
const open = (attributes, options) => openMatch(site, `seed="duel" ${attributes}`, options);
const part = (name) => inMatch(`[part~=${name}]`);
const moved = (before, after) => after.map((column, player) => column - before[player]);
const spoken = (page) => page.text(inMatch('[role=status]'));
const untilStatus = (page, status) => until(async () => (await page.round()).status === status);
const winCounts = async (page) => {
  await page.press(part('records'));
  await page.waitForSelector(inMatch('.wins .beaten'));
  return page.$$eval(inMatch('.wins dd'), (counts) => counts.map((count) => +count.textContent));
};

/** How the pieces move sideways while `act` runs. */
async function movesOf(page, act) {
  const before = await page.columns();
  await act();
  return moved(before, await page.columns());
}

/** The engine's robot plays one side through `send`, with no time passing, until the other has rows coming. */
async function attack(page, player) {
  let state = match.create((await page.round()).options);
  const commands = [];
  while (!match.snapshot(state).players[1 - player].incoming)
    for (const command of match.suggest(state, player, 4)) {
      commands.push(command);
      state = match.step(state, { ...command, at: 0 }).state;
    }
  await page.match((element, commands) => commands.forEach((command) => element.send(command)), commands);
  await page.settle();
  return match.snapshot(state).players[1 - player].incoming;
}

test('the robot’s moves are in the replay, and don’t mark the person as helped', async () => {
  const page = await open('');
  await page.press(`${part('skill')} label:nth-child(4)`);
  await page.begin();
  await page.keyboard.press('Space');
  await page.advance(6000);
  const { players, assisted } = await page.round();
  assert.equal(players[0].pieces, 1);
  assert.ok(players[1].pieces >= 6, 'skill 4 is quick');
  assert.equal(assisted, false);
  await page.keyboard.press('Escape');
  const { score, status, ...shown } = await page.round();
  assert.deepEqual([score, status], [[0, 0], 'paused']);
  assert.deepEqual(verifyReplay(await page.match((element) => element.getReplay())), {
    ...shown,
    status: 'playing',
  });
  await page.advance(5000);
  assert.deepEqual((await page.round()).players, shown.players);
  await until(async () => (await page.evaluate(() => window.clock.pending())) === 0);
});

test('a win is counted for its skill, offers the next, and can be watched', async () => {
  const page = await open('opponent="robot"');
  await page.begin();
  await page.keyboard.press('Space');
  await page.advance(2000);
  await page.giveUp(1);
  assert.equal(await page.text(part('heading')), 'You win!');
  const end = await page.round();
  await page.press(part('watch'));
  await page.waitForSelector(part('seek'));
  await page.advance(3000);
  assert.deepEqual(await page.round(), end);
  await page.press(part('close'));
  await page.begin('next-skill');
  assert.equal(await page.text(inMatch('.player-1 [part=name]')), 'Learner');
  await page.giveUp(0);
  assert.equal(await page.$(part('next-skill')), null);
  assert.deepEqual(await winCounts(page), [1, 0, 0, 0, 0]);
});

test('a backup’s wins come in once, however often it is imported', async () => {
  const page = await open('');
  await page.press(part('records'));
  for (const note of [/Added: 1 record/, /No games were added/]) {
    await (
      await page.waitForSelector(`${part('import')} input`)
    ).uploadFile('test/fixtures/export-v1-match.json');
    await until(async () => note.test(await page.text(part('note'))));
  }
  await page.press(part('close'));
  assert.deepEqual(await winCounts(page), [3, 1, 0, 0, 0]);
});

test('help in one round keeps the whole match from counting', async () => {
  const page = await open('opponent="robot" wins="2"');
  await page.begin();
  await page.keyboard.press('Space');
  await page.press(part('autoplay'));
  await page.advance(2000);
  await page.press(inMatch('[part=field]'));
  await page.press(part('autoplay'));
  await page.giveUp(1);
  await page.begin();
  await page.giveUp(1);
  const { score, assisted } = await page.round();
  assert.deepEqual([score, assisted], [[2, 0], true]);
  await until(async () => (await ofKind(page, 'record')).length);
  assert.equal((await stored(page)).wins, undefined);
});

test('each half of the keyboard steers one piece, and repeats by itself', async () => {
  const page = await open('opponent="person"');
  assert.match(await page.text(part('seats')), /Player 1Move leftA.*Player 2Move left←/);
  await page.begin();
  assert.deepEqual(await movesOf(page, () => page.keyboard.press('KeyA')), [-1, 0]);
  assert.deepEqual(await movesOf(page, () => page.keyboard.press('ArrowRight')), [0, 1]);
  const held = await movesOf(page, async () => {
    await page.keyboard.down('KeyD');
    await page.keyboard.down('ArrowLeft');
    await page.advance(210);
    await page.keyboard.up('KeyD');
    await page.advance(30);
    await page.keyboard.up('ArrowLeft');
  });
  assert.deepEqual(held, [3, -4]);
  for (const key of ['KeyL', 'KeyL', 'Space', 'KeyR']) await page.keyboard.press(key);
  assert.deepEqual(await page.pieces(), [1, 2]);
});

test('a key can be changed, is never both players’, and is kept along with a handicap', async () => {
  const page = await open('opponent="person"');
  await page.press(`${part('handicap-2')} label:nth-child(3)`);
  await page.press(part('change-keys'));
  await page.press(inMatch('[aria-label^="Player 1: Move left"]'));
  await page.keyboard.press('ArrowLeft');
  assert.match(await page.text(part('note')), /Player 2: Move left.* A/);
  await until(async () => (await stored(page)).settings?.values['match.key.0.left']);
  await page.reload();
  await until(async () => /Player 1Move left←.*Player 2Move leftA/.test(await page.text(part('seats'))));
  await page.begin();
  assert.deepEqual(await movesOf(page, () => page.keyboard.press('ArrowLeft')), [-1, 0]);
  const { players, options } = await page.round();
  assert.deepEqual(
    [players.map(({ field }) => field.length), options.players.map(({ level }) => level)],
    [
      [0, 6],
      [1, 5],
    ],
  );
});

test('pads join by a press, steer only their own piece, and pause the match when unplugged', async () => {
  const page = await open('opponent="person" keys="page"', { prepare: fakeGamepads });
  const pads = (method, ...values) =>
    page.evaluate((method, values) => window.pads[method](...values), method, values);
  for (const index of [0, 1, 2]) await pads('plug', index);
  await pads('tap', [1, 'a']);
  await pads('tap', [0, 'start']);
  assert.equal((await page.round()).status, 'ready');
  assert.equal(await page.text(part('seats')), 'Player 1GamepadPlayer 2Gamepad');
  await pads('tap', [0, 'start']);
  await page.advance(1500);
  assert.deepEqual(await movesOf(page, () => pads('tap', [1, 'left'])), [-1, 0]);
  assert.deepEqual(await movesOf(page, () => pads('tap', [0, 'right'], [1, 'right'])), [1, 1]);
  assert.deepEqual(await movesOf(page, () => pads('tap', [2, 'right'])), [0, 0]);
  await pads('unplug', 2);
  assert.equal((await page.round()).status, 'playing');

  await pads('hold', [0, 'left']);
  await pads('unplug', 0);
  assert.equal((await page.round()).status, 'paused');
  assert.match(await page.text(part('note')), /unplugged/);
  await pads('plug', 3);
  await pads('tap', [3, 'a']);
  await pads('tap', [3, 'start']);
  assert.deepEqual(await movesOf(page, () => page.advance(2000)), [0, 0]);
  assert.deepEqual(await movesOf(page, () => pads('tap', [3, 'right'])), [0, 1]);
});

test('a pad that joins beside a keyboard takes the side that nobody is playing', async () => {
  const page = await open('opponent="person"', { prepare: fakeGamepads });
  await page.begin();
  await page.keyboard.press('KeyA');
  await page.evaluate(() => window.pads.plug(0));
  const tap = () => page.evaluate(() => window.pads.tap([0, 'right']));
  assert.deepEqual(
    [await movesOf(page, tap), await movesOf(page, tap)],
    [
      [0, 0],
      [0, 1],
    ],
  );
});

test('two fingers drag and press at once, each on its own side', async () => {
  const page = await open('opponent="person"', { size: [1024, 600], touch: true });
  await page.begin();
  const { send } = await fingers(page);
  const places = (selector) =>
    Promise.all(
      [0, 1].map(async (id) => ({ ...(await page.centre(inMatch(`.player-${id} ${selector}`))), id })),
    );
  const [left, right] = await places('[part=well]');
  const dragged = await movesOf(page, async () => {
    await send('touchStart', [left, right], 1000);
    await send('touchMove', [
      { ...left, x: left.x - 50 },
      { ...right, x: right.x + 28 },
    ]);
    await send('touchEnd', [], 500);
  });
  assert.deepEqual(dragged, [-2, 1]);
  const crossed = await movesOf(page, async () => {
    await send('touchStart', [left], 1000);
    await send('touchMove', [{ ...right, id: 0 }]);
    await send('touchEnd', [], 500);
  });
  assert.ok(crossed[0] > 4 && crossed[1] === 0);
  await send('touchStart', await places('.pad .hardDrop'), 1000);
  await send('touchEnd', []);
  assert.deepEqual(await page.pieces(), [1, 1]);
});

test('rows on their way fill the meter, cross, sound and are spoken, and then rise', async () => {
  const prepare = () => {
    window.notes = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      window.notes++;
      return start.apply(this, values);
    };
  };
  const page = await open('opponent="robot" sound', { prepare });
  await page.begin();
  const rows = await attack(page, 1);
  assert.match(await spoken(page), new RegExp(`^${rows} rows? coming`));
  const height = (selector) => page.$eval(inMatch(`.player-0 ${selector}`), (node) => node.offsetHeight);
  assert.equal(await height('.waiting'), (rows * (await height('.well'))) / 20);
  assert.ok(await page.$(inMatch('.player-0 .shot')));
  // The robot's own moves are silent, so these notes are the alarm's.
  await until(() => page.evaluate(() => window.notes > 0));
  await page.keyboard.press('Space');
  await page.settle();
  assert.match(await spoken(page), new RegExp(`^${rows} rows? rose`));
  assert.equal(await height('.waiting'), 0);
});

test('rounds add up to a winner, through a reload in a round and one between two', async () => {
  const page = await open('opponent="person" wins="2"', { content: '<p slot="won">Bravo</p>' });
  const isGreeted = () => page.$eval('[slot=won]', (greeting) => greeting.checkVisibility());
  const reloadAs = async (status) => {
    const replay = await page.match((element) => element.getReplay());
    await until(async () => (await ofKind(page, 'save')).map((save) => save.replay).join() === replay);
    await page.reload();
    await untilStatus(page, status);
  };
  await page.begin();
  await page.giveUp(1);
  assert.equal(await page.text(part('heading')), 'Player 1 takes the round');
  await reloadAs('won');
  assert.deepEqual([(await page.round()).score, await isGreeted()], [[1, 0], false]);
  await page.press(part('new'));
  await page.press(part('continue'));
  await page.begin();
  await page.keyboard.press('KeyL');
  await reloadAs('paused');
  assert.deepEqual(
    [(await page.round()).score, await page.pieces()],
    [
      [1, 0],
      [0, 1],
    ],
  );
  await page.begin('resume');
  await page.giveUp(0);
  await page.begin();
  await page.giveUp(0);
  assert.equal(await page.text(part('heading')), 'Player 2 wins!');
  assert.deepEqual([(await page.round()).score, await isGreeted()], [[1, 2], true]);
  await until(async () => (await ofKind(page, 'record')).length === 1);
  assert.equal(await page.text(part('start')), 'Rematch');
  await page.begin();
  assert.deepEqual((await page.round()).score, [0, 0]);
});

test('a tab that was left between rounds can’t play a finished match’s last round again', async () => {
  const first = await open('opponent="person" wins="2"', { hasTabs: true });
  await first.begin();
  await first.giveUp(1);
  const replay = await first.match((element) => element.getReplay());
  await until(async () => (await ofKind(first, 'save'))[0].replay === replay);
  const second = await open('opponent="person" wins="2"', { beside: first });
  await untilStatus(second, 'won');
  await second.begin();
  await second.giveUp(1);
  await until(async () => (await ofKind(second, 'record')).length);
  await first.bringToFront();
  await untilStatus(first, 'ready');
  assert.deepEqual((await first.round()).score, [0, 0]);
});

test('wrong attributes and commands are named', async () => {
  const page = await open('');
  const errors = await page.match((element) => {
    const heard = [];
    element.addEventListener('game-error', ({ detail }) => heard.push(`${detail.code} ${detail.message}`));
    for (const [name, value] of [
      ['opponent', 'cat'],
      ['skill', '6'],
      ['wins', '0'],
    ]) {
      element.setAttribute(name, value);
      element.snapshot();
      element.removeAttribute(name);
    }
    element.setAttribute('opponent', ' “Person” ');
    element.start();
    element.send({ type: 'left' });
    element.send({ type: 'undo', player: 0 });
    return heard;
  });
  const expected = [
    /^bad-option opponent="cat".*robot, person/,
    /^bad-option skill=.*1 to 5/,
    /^bad-option wins=.*1 to 9/,
    /^bad-command .*player.*0 or 1/,
    /^bad-command .*"undo"/,
  ];
  assert.equal(errors.length, expected.length);
  errors.forEach((error, index) => assert.match(error, expected[index]));
  assert.equal(await page.text(inMatch('.player-1 [part=name]')), 'Player 2');
});

test('two robots play under a strict policy, and from a file', async () => {
  const body = '<tetris-match autoplay skill="3"></tetris-match>';
  const folder = scratchFolder();
  writeFileSync(
    `${folder}/page.html`,
    html(body, `<script src="${pathToFileURL('dist/tetris-match.js')}"></script>`),
  );
  site.headers = {
    'content-security-policy':
      "default-src 'none'; img-src data:; script-src 'self'; require-trusted-types-for 'script'",
  };
  const prepare = () =>
    addEventListener('securitypolicyviolation', (event) => reportError(new Error(event.violatedDirective)));
  for (const visit of [
    () => site.open(body, { head: '<script src="/dist/tetris-match.js"></script>', prepare }),
    () => site.visit(pathToFileURL(`${folder}/page.html`)),
  ]) {
    const page = matchHelpers(await visit());
    await page.advance(5000);
    await page.settle();
    assert.ok((await page.pieces()).every((pieces) => pieces > 1));
  }
});

for (const [attributes, size, touch] of [
  ['lang="de" opponent="robot" wins="2"', [360, 640], true],
  ['lang="de" theme="daylight" scene="spring" opponent="person" wins="2"', [1280, 720], false],
  ['lang="ja" theme="retro" opponent="person"', [800, 480], true],
  ['lang="fr" theme="contrast"', [844, 340], true],
]) {
  test(`it fits, and passes axe, in each state: ${attributes} at ${size.join('×')}`, async () => {
    const head = `${HEAD}<script src="/dist/locales/${/lang="(..)/.exec(attributes)[1]}.js"></script>`;
    const page = await open(attributes, { size, touch, head });
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
    const faults = [];
    const check = async (state) => {
      await page.settle();
      const found = [
        ...(await page.match(findFaults)),
        ...(await page.match(async (element) =>
          (await window.axe.run(element)).violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`),
        )),
      ];
      faults.push(...found.map((fault) => `${state}: ${fault}`));
    };
    await check('ready');
    await page.begin();
    await attack(page, 1);
    await check('playing');
    await page.keyboard.press('Escape');
    await check('paused');
    await page.giveUp(1);
    await check('ended');
    for (const dialog of ['records', 'settings']) {
      await page.match(
        (element, name) => element.shadowRoot.querySelector(`[part~=${name}]`).click(),
        dialog,
      );
      await page.waitForSelector(inMatch('.body .section'));
      await check(dialog);
      await page.keyboard.press('Escape');
    }
    assert.deepEqual(faults, []);
  });
}

test('keys that are still being pressed as a round ends neither scroll the page nor skip the result', async () => {
  const page = await openMatch(site, 'opponent="person" wins="2"');
  await page.evaluate(() => (document.body.style.height = '3000px'));
  await page.match((element) => (element.style.height = '600px'));
  await page.begin();
  // The guard goes by the times that presses carry, so these are given and not waited for.
  const session = await page.createCDPSession();
  const began = Date.now() / 1000;
  const press = async (code, key, windowsVirtualKeyCode, seconds) => {
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', {
        type,
        code,
        key,
        windowsVirtualKeyCode,
        text: key === ' ' ? key : undefined,
        timestamp: began + seconds,
      });
  };
  await press('ArrowDown', 'ArrowDown', 40, 0);
  await page.match((element) => {
    while (element.snapshot().status === 'playing') element.send({ type: 'hard-drop', player: 1 });
  });
  await page.settle();
  await page.match((element) => element.shadowRoot.querySelector('[part~=start]').focus());
  for (let count = 1; count < 8; count++) await press('Space', ' ', 32, 0.3 * count);
  assert.equal((await page.round()).status, 'won');
  await page.match((element) => element.focus());
  for (const seconds of [5, 6]) await press('ArrowDown', 'ArrowDown', 40, seconds);
  await press('Space', ' ', 32, 7);
  await sleep(300);
  assert.deepEqual([(await page.round()).status, await page.evaluate(() => scrollY)], ['won', 0]);
});

test('on a phone, Start brings the buttons into view', async () => {
  const page = await openMatch(site, 'opponent="robot" style="margin-top: 120px; height: 600px"', {
    size: [360, 640],
    touch: true,
  });
  await page.match((element) => (element.parentElement.style.height = '3000px'));
  await page.begin();
  assert.ok(await page.match((element) => element.getBoundingClientRect().bottom <= innerHeight));
});
