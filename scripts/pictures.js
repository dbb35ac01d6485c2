// Captures the docs' pictures from the built files.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { installClock } from '../test/support/fake-clock.js';
import { DRAWN, fumenOf, OPENER, placing, QUIZ } from '../test/support/fumens.js';
import { clicksToSolve } from '../test/support/play.js';
import { launchChromium } from './lib/browser.js';

const BELL =
  '....###..../...#####.../...#####.../..#######../..#######../..#######../.#########./###########/.....+...../....###....';
const CARD_COLOURS = '--tinsel-background: #5e0f27; --tinsel-accent: #f0bd4a; --tree-foliage: #87600f';

const SLOT_PICTURE = fumenOf(
  placing('T', 'reverse', 4, 1, { field: '___X______/XXX___XXXX/XXXX_XXXXX', comment: 'A T-spin double' }),
);

async function readme(page) {
  await page.setViewport({ width: 1120, height: 1040 });
  await page.setContent(`<!doctype html><html lang="en">
    <body style="margin: 0; display: grid; grid-template: 500px 528px / 350px 1fr 350px; gap: 12px">
    <xmas-tree-puzzle seed="picture" storage="off" controls="none" autostart style="grid-column: span 2"></xmas-tree-puzzle>
    <tetris-board seed="picture" storage="off" controls="none"></tetris-board>
    <xmas-tree-puzzle seed="card" storage="off" controls="play" shape="${BELL}" style="${CARD_COLOURS}">
      <b slot="logo">Town Library</b><p slot="won">Season’s greetings!</p>
    </xmas-tree-puzzle>
    <tinsel-calendar today="2027-12-14" style="grid-column: span 2"></tinsel-calendar>`);
  await page.evaluate(installClock);
  await page.exposeFunction('clicksToSolve', clicksToSolve);
  await page.addScriptTag({ content: readFileSync('dist/tinsel-calendar.js', 'utf8') });
  await page.evaluate(async () => {
    const [tree, blocks, card, calendar] = document.body.children;
    const light = async (puzzle) => {
      await puzzle.updateComplete;
      puzzle.start();
      for (const place of await window.clicksToSolve(puzzle.snapshot().puzzle)) {
        if (puzzle === tree || puzzle === card) window.clock.advance(1400);
        puzzle.send({ type: 'rotate', ...place });
      }
    };
    await light(tree);
    await light(card);
    for (const door of [1, 2, 3, 4, 5, 6, 8, 9, 10, 12]) {
      calendar.open(door);
      await light(calendar.shadowRoot.querySelector('xmas-tree-puzzle'));
    }
    calendar.close();
    blocks.autoplay = true;
    await new Promise((done) => setTimeout(done, 300));
    while (blocks.snapshot().lines < 8 || blocks.snapshot().field.length < 8) window.clock.advance(130);
    while (blocks.snapshot().piece.cells.some(([, y]) => y > 17)) window.clock.advance(20);
  });
}

async function maker(page) {
  await page.setViewport({ width: 1120, height: 760 });
  await page.goto(`${pathToFileURL(resolve('dist/maker.html'))}#card`);
  for (const words of ['Spring', 'A word', 'Desktop'])
    await (await page.waitForSelector(`::-p-xpath(//label[span = '${words}'])`)).click();
  await page.$eval('.step', (step) => step.scrollIntoView());
}

async function diagrams(page) {
  await page.setViewport({ width: 1120, height: 420 });
  const fumens = [
    [SLOT_PICTURE, 1],
    [OPENER, 5],
    [QUIZ, 2],
    [DRAWN, 1],
  ];
  await page.setContent(`<!doctype html><html lang="en"><body style="margin: 0; display: grid; grid-template: 420px / 1fr 520px; align-items: center">
    <p style="display: flex; flex-wrap: wrap; gap: 24px; justify-content: center; align-items: start">
    ${fumens.map(([fumen, number]) => `<tetris-diagram fumen="${fumen}" page="${number}" practice style="width: 240px"></tetris-diagram>`).join('')}</p>
    <tetris-board autostart storage="off" palette="conventional" controls="hint" goal="build" queue="ILZSO" target="L..ZZ.S.../L...ZZSSOO/LL.IIIISOO"></tetris-board>`);
  for (const name of ['tetris-diagram', 'tetris-board'])
    await page.addScriptTag({ content: readFileSync(`dist/${name}.js`, 'utf8') });
  await page.$eval('tetris-board', (board) => board.send({ type: 'hard-drop' }));
}

async function kiosk(page) {
  await page.setViewport({ width: 800, height: 480 });
  await page.goto(`${pathToFileURL(resolve('dist/kiosk.html'))}?title=Town+Library&lang=en,de&pin=1234`);
  await wait(2000);
}

const browser = await launchChromium();
for (const [name, pose] of Object.entries({ games: readme, maker, diagrams, kiosk })) {
  const page = await browser.newPage();
  await pose(page);
  await wait(4000);
  await page.screenshot({ path: `docs/${name}.png`, omitBackground: name === 'games' });
  await page.close();
}
await browser.close();
