// Captures the docs' pictures from the built files.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { installClock } from '../test/support/fake-clock.js';
import { DRAWN, fumenOf, OPENER, placing, QUIZ } from '../test/support/fumens.js';
import { clicksToSolve } from '../test/support/play.js';
import { SCENES } from './build/keywords.js';
import { launchChromium } from './lib/browser.js';

const SLOT_PICTURE = fumenOf(
  placing('T', 'reverse', 4, 1, { field: '___X______/XXX___XXXX/XXXX_XXXXX', comment: 'A T-spin double' }),
);

/** Lights every tree on the page, wins some of a calendar's doors, and lets the robot play a while. */
async function playAll(page) {
  await page.evaluate(installClock);
  await page.exposeFunction('clicksToSolve', clicksToSolve);
  await page.addScriptTag({ content: readFileSync('dist/tinsel-calendar.js', 'utf8') });
  await page.evaluate(async () => {
    const light = async (puzzle, pause) => {
      await puzzle.updateComplete;
      puzzle.start();
      for (const place of await window.clicksToSolve(puzzle.snapshot().puzzle)) {
        window.clock.advance(pause);
        puzzle.send({ type: 'rotate', ...place });
      }
    };
    for (const tree of document.querySelectorAll('xmas-tree-puzzle')) await light(tree, 1400);
    window.clock.advance(5000);
    for (const calendar of document.querySelectorAll('tinsel-calendar')) {
      for (const door of [1, 2, 3, 5]) {
        calendar.open(door);
        await light(calendar.shadowRoot.querySelector('xmas-tree-puzzle'), 0);
      }
      // The offer of a link goes once it has been looked at.
      calendar.close();
      for (const name of ['link', 'close']) {
        await calendar.updateComplete;
        calendar.shadowRoot.querySelector(`[part~=${name}]`).click();
      }
    }
    for (const blocks of document.querySelectorAll('tetris-board')) {
      blocks.autoplay = true;
      await new Promise((done) => setTimeout(done, 300));
      while (blocks.snapshot().lines < 8 || blocks.snapshot().field.length < 8) window.clock.advance(130);
      while (blocks.snapshot().piece.cells.some(([, y]) => y > 17)) window.clock.advance(20);
    }
  });
}

const gridOf = (template, content) => `<!doctype html><html lang="en">
  <style>.bare::part(card), .bare::part(figures) { display: none }</style>
  <body style="margin: 0; display: grid; grid-template: ${template}; gap: 12px">${content}`;
const treeOf = (attributes, content = '') =>
  `<xmas-tree-puzzle seed="picture" storage="off" controls="none" ${attributes}>${content}</xmas-tree-puzzle>`;

async function readme(page) {
  await page.setViewport({ width: 1120, height: 1040 });
  const elements = [
    treeOf('class="bare" shape="fir"'),
    treeOf('class="bare" scene="spring" theme="daylight" shape="egg" rows="8"'),
    '<tetris-board scene="summer" seed="picture" storage="off" controls="none"></tetris-board>',
    treeOf('scene="party" shape="fir" rows="7"', '<p slot="won">Happy birthday!</p>'),
    '<tinsel-calendar scene="autumn" theme="daylight" label="Harvest fair" starts="2027-10-01" doors="18" today="2027-10-07" shuffle style="grid-column: span 2"></tinsel-calendar>',
  ];
  await page.setContent(gridOf('500px 528px / repeat(3, 1fr)', elements.join('')));
  await playAll(page);
}

async function scenes(page) {
  await page.setViewport({ width: 1436, height: 1176 });
  const trees = Object.keys(SCENES).flatMap((scene) =>
    ['daylight', 'night'].map((theme) =>
      treeOf(`class="bare" shape="fir" rows="7" scene="${scene}" theme="${theme}"`),
    ),
  );
  await page.setContent(gridOf('repeat(3, 384px) / repeat(4, 350px)', trees.join('')));
  await playAll(page);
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
    <tetris-board autostart storage="off" palette="conventional" controls="hint" goal="build" queue="ILZSOT" placements="L..ZZ.S.../LTTTZZSSOO/LLTIIIISOO" clears="t-spin-double"></tetris-board>`);
  for (const name of ['tetris-diagram', 'tetris-board'])
    await page.addScriptTag({ content: readFileSync(`dist/${name}.js`, 'utf8') });
  await page.$eval('tetris-board', (board) => board.send({ type: 'hard-drop' }));
}

/** It stops as an attack is on its way across. */
async function match(page) {
  await page.setViewport({ width: 1280, height: 720 });
  await page.setContent(`<!doctype html><html lang="en"><body style="margin: 0">
    <tetris-match seed="duel" skill="4" wins="2" storage="off" keys="page" autoplay style="height: 720px"></tetris-match>`);
  await page.evaluate(installClock);
  await page.addScriptTag({ content: readFileSync('dist/tetris-match.js', 'utf8') });
  await page.$eval('tetris-match', async (game) => {
    const hasAttack = ({ status, players }) => status !== 'playing' || players[1].incoming > 2;
    await game.updateComplete;
    window.clock.advance(6000);
    while (!hasAttack(game.snapshot())) window.clock.advance(50);
    game.autoplay = false;
    await game.updateComplete;
    for (const animation of game.shadowRoot.getAnimations()) {
      animation.pause();
      // The clock was wound on at once, so an earlier attack is still in the air too.
      if (animation.effect.target.matches('.player-0 .shot')) animation.finish();
      else animation.currentTime = 330;
    }
  });
}

async function kiosk(page) {
  await page.setViewport({ width: 800, height: 480 });
  await page.goto(`${pathToFileURL(resolve('dist/kiosk.html'))}?title=Town+Library&lang=en,de&pin=1234`);
  await wait(2000);
}

const browser = await launchChromium();
for (const [name, pose] of Object.entries({ games: readme, scenes, maker, diagrams, match, kiosk })) {
  const page = await browser.newPage();
  await pose(page);
  await wait(4000);
  await page.screenshot({ path: `docs/${name}.png`, omitBackground: ['games', 'scenes'].includes(name) });
  await page.close();
}
await browser.close();
