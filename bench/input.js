// The cost of a key press, a hard drop and a tile's turn, from real input.
import { setTimeout as sleep } from 'node:timers/promises';
import { OUR_SCRIPT, withChromium } from './chromium.js';
import {
  FLOOR_PAGE,
  FLOOR_SCRIPT,
  median,
  PEER_PAGE,
  peerScript,
  report,
  reportRatio,
  round,
  TURNING_PAGE,
  TURNING_SCRIPT,
} from './measure.js';

const SIDEWAYS = ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight'];
const PRESSES = 150;
const FACE = '<img slot="face" alt="">';
const GAMES = 5;
const DROPS = 7;

// These figures are for full motion, which a game would give up on a large board or a busy machine.
const FULL_MOTION_SCRIPT = OUR_SCRIPT.replace('{setting:`auto`}', '{setting:`full`}');
if (FULL_MOTION_SCRIPT === OUR_SCRIPT) throw new Error('The motion setting was not found in the script');

async function costPerKey(page, keys, gap = 34, presses = PRESSES) {
  const pressAll = async (count) => {
    const start = performance.now();
    for (let press = 0; press < count; press++) {
      await page.keyboard.press(keys[press % keys.length]);
      await sleep(start + gap * (press + 1) - performance.now());
    }
  };
  await pressAll(0.4 * presses);
  const { TaskDuration, ProcessTime, LayoutCount } = await page.during(() => pressAll(presses));
  await page.close();
  return {
    main: (1000 * TaskDuration) / presses,
    all: (1000 * ProcessTime) / presses,
    layouts: LayoutCount / presses,
  };
}

/** Each drop is followed to the end of its effects. A game takes only so many, so there are several, and the first warms up. */
async function costPerDrop(page, startAfresh) {
  const totals = { TaskDuration: 0, ProcessTime: 0, LayoutCount: 0 };
  for (let game = -1; game < GAMES; game++) {
    await startAfresh();
    await sleep(500);
    const cost = await page.during(async () => {
      for (let drop = 0; drop < DROPS; drop++) await Promise.all([page.keyboard.press('Space'), sleep(300)]);
    });
    if (game >= 0) for (const name in totals) totals[name] += cost[name] / (GAMES * DROPS);
  }
  await page.close();
  return { main: 1000 * totals.TaskDuration, all: 1000 * totals.ProcessTime, layouts: totals.LayoutCount };
}

async function medians(...runs) {
  const results = runs.map(() => []);
  for (let turn = 0; turn < 3; turn++)
    for (const [index, run] of runs.entries()) results[index].push(await run());
  return results.map((rounds) =>
    Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, median(rounds.map((one) => one[name]))])),
  );
}

/** A photograph's worth of pixels. It runs in the page. */
function paintFace(game) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 800 });
  const context = canvas.getContext('2d');
  for (let stripe = 0; stripe < 300; stripe++) {
    context.fillStyle = `hsl(${stripe * 37} 70% 50%)`;
    context.fillRect(stripe * 4, 0, 4, 800);
  }
  game.firstElementChild.src = canvas.toDataURL('image/jpeg');
  return game.firstElementChild.decode();
}

/** Plays all but the last move. It runs in the page. */
function solveNearly(game) {
  let hints = 0;
  for (; game.snapshot().status === 'playing'; hints++) game.send({ type: 'hint' });
  game.start();
  for (; hints > 2; hints--) game.send({ type: 'hint' });
}

const peer = await peerScript();

await withChromium(async (open) => {
  const started = async (body, prepare) => {
    const page = await open(body, FULL_MOTION_SCRIPT);
    if (prepare) await page.game(prepare);
    // By key, as the peers are played: a mouse over the page adds a hit test to each layout.
    await page.game((game) => game.focus());
    await page.keyboard.press('Enter');
    await page.settle();
    return page;
  };
  const blocks = (attributes = '') =>
    started(`<tetris-board storage="off" queue="T" ${attributes}></tetris-board>`);

  const pair = (keys) => [
    async () => costPerKey(await blocks(), keys),
    async () => costPerKey(await open(PEER_PAGE, peer), keys),
  ];
  const reportKey = (name, ours, theirs, most) => {
    reportRatio(`Main-thread CPU for ${name}, beside react-tetris`, ours.main, theirs.main, 'ms', most);
    reportRatio('  the same with compositing and raster', ours.all, theirs.all, 'ms');
  };
  const moveBox = async () => costPerKey(await open(FLOOR_PAGE, FLOOR_SCRIPT), SIDEWAYS);
  const [ours, theirs, floor] = await medians(...pair(SIDEWAYS), moveBox);
  reportKey('a sideways key', ours, theirs, 0.65);
  reportRatio('  the main thread for one moving box', floor.main, theirs.main, 'ms');
  reportKey('a key, one in five a turn', ...(await medians(...pair([...SIDEWAYS, 'ArrowUp']))));

  const dropOurs = async () => {
    const page = await started('<tetris-board storage="off"></tetris-board>');
    return costPerDrop(page, () => page.game((game) => game.start()));
  };
  const dropTheirs = async () => {
    const page = await open(PEER_PAGE, peer);
    return costPerDrop(page, () => page.evaluate(() => window.startAfresh()));
  };
  reportKey('a hard drop', ...(await medians(dropOurs, dropTheirs)), 1.5);

  const treeOf =
    (rows, prepare, content = '') =>
    async () => {
      const page = await started(
        `<xmas-tree-puzzle storage="off" seed="bench" rows="${rows}">${content}</xmas-tree-puzzle>`,
        prepare,
      );
      for (let up = 0; up < 3; up++) await page.keyboard.press('ArrowUp');
      return costPerKey(page, ['Space'], 150);
    };
  const turnBox = async () => costPerKey(await open(TURNING_PAGE, TURNING_SCRIPT), ['Space'], 150);
  const [large, small, faced, box] = await medians(
    treeOf(25),
    treeOf(9),
    treeOf(9, paintFace, FACE),
    turnBox,
  );
  reportRatio('Main-thread CPU for a tile turn, beside one bare box', small.main, box.main, 'ms', 1.6);
  reportRatio('  the same with compositing and raster', small.all, box.all, 'ms');
  reportRatio('Main-thread CPU for a tile turn, 577 tiles beside 65', large.main, small.main, 'ms', 2);
  reportRatio(
    'Main-thread CPU for a tile turn, with a face beside without',
    faced.main,
    small.main,
    'ms',
    1.2,
  );
  reportRatio('  the same with compositing and raster', faced.all, small.all, 'ms');

  const switchOf = (prepare, content) => async () => {
    const page = await started(
      `<xmas-tree-puzzle storage="off" seed="bench">${content}</xmas-tree-puzzle>`,
      prepare,
    );
    await page.game(solveNearly);
    await sleep(1200);
    await page.click('>>> [aria-rowindex="7"][aria-colindex="8"]');
    await page.mouse.move(0, 0);
    return costPerKey(page, ['Space'], 400, 30);
  };
  const [bare, pictured] = await medians(switchOf(undefined, ''), switchOf(paintFace, FACE));
  reportRatio('  a turn that lights or darkens 23 tiles of 65', pictured.main, bare.main, 'ms', 1.2);
  reportRatio('  the same with compositing and raster', pictured.all, bare.all, 'ms');

  // Changing text needs a layout whatever is done, so it is taken off the page for this count.
  const hideText = (game) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.figures, [role=status] { display: none !important }');
    game.shadowRoot.adoptedStyleSheets.push(sheet);
  };
  const page = await started('<tetris-board storage="off" queue="T"></tetris-board>', hideText);
  const layouts = [(await costPerKey(page, SIDEWAYS)).layouts, (await treeOf(9, hideText)()).layouts];
  report(
    'Layouts for a sideways move, and for a tile turn',
    layouts.map(round).join(' and '),
    'none',
    layouts.every((count) => !count),
  );
});
