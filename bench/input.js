// The cost of one key press and of one tile turn, from real input.
import { setTimeout as sleep } from 'node:timers/promises';
import { part } from '../test/support/pages.js';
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
} from './measure.js';

const SIDEWAYS = ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowRight'];
const PRESSES = 150;

async function costPerKey(page, keys, gap = 34) {
  const pressAll = async (count) => {
    const start = performance.now();
    for (let press = 0; press < count; press++) {
      await page.keyboard.press(keys[press % keys.length]);
      await sleep(start + gap * (press + 1) - performance.now());
    }
  };
  await pressAll(60);
  const { TaskDuration, ProcessTime, LayoutCount } = await page.during(() => pressAll(PRESSES));
  await page.close();
  return {
    main: (1000 * TaskDuration) / PRESSES,
    all: (1000 * ProcessTime) / PRESSES,
    layouts: LayoutCount / PRESSES,
  };
}

async function medians(...runs) {
  const results = runs.map(() => []);
  for (let turn = 0; turn < 3; turn++)
    for (const [index, run] of runs.entries()) results[index].push(await run());
  return results.map((rounds) =>
    Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, median(rounds.map((one) => one[name]))])),
  );
}

const peer = await peerScript();

await withChromium(async (open) => {
  const started = async (body, prepare) => {
    const page = await open(body, OUR_SCRIPT);
    if (prepare) await page.game(prepare);
    await page.press(part('start'));
    return page;
  };
  const blocks = (attributes = '') =>
    started(`<tetris-board storage="off" queue="T" ${attributes}></tetris-board>`);

  const pair = (keys) => [
    async () => costPerKey(await blocks(), keys),
    async () => costPerKey(await open(PEER_PAGE, peer), keys),
  ];
  const reportKey = (name, ours, theirs) => {
    reportRatio(`Main-thread CPU for ${name}, beside react-tetris`, ours.main, theirs.main, 'ms', 0.6);
    reportRatio('  the same with compositing and raster', ours.all, theirs.all, 'ms');
  };
  const moveBox = async () => costPerKey(await open(FLOOR_PAGE, FLOOR_SCRIPT), SIDEWAYS);
  const [ours, theirs, floor] = await medians(...pair(SIDEWAYS), moveBox);
  reportKey('a sideways key', ours, theirs);
  reportRatio('  the main thread for one moving box', floor.main, theirs.main, 'ms');
  reportKey('a key, one in five a turn', ...(await medians(...pair([...SIDEWAYS, 'ArrowUp']))));

  const treeOf = (rows, prepare) => async () => {
    const page = await started(
      `<xmas-tree-puzzle storage="off" seed="bench" rows="${rows}"></xmas-tree-puzzle>`,
      prepare,
    );
    for (let up = 0; up < 3; up++) await page.keyboard.press('ArrowUp');
    return costPerKey(page, ['Space'], 150);
  };
  const [large, small] = await medians(treeOf(25), treeOf(9));
  reportRatio('Main-thread CPU for a tile turn, 577 tiles beside 65', large.main, small.main, 'ms', 2);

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
