// Captures the README's picture from the built elements.
import { readFileSync } from 'node:fs';
import { installClock } from '../test/support/fake-clock.js';
import { launchChromium } from './lib/browser.js';

const browser = await launchChromium();
const page = await browser.newPage();
await page.setViewport({ width: 1120, height: 520, deviceScaleFactor: 1.5 });
await page.setContent(`<!doctype html>
  <body style="margin: 0; display: grid; grid-template: 100vh / 1fr 350px; gap: 12px">
  <xmas-tree-puzzle seed="picture" storage="off" controls="none" autoplay></xmas-tree-puzzle>
  <tetris-board seed="picture" storage="off" controls="none" autoplay></tetris-board>`);
await page.evaluate(installClock);
await page.addScriptTag({ content: readFileSync('dist/tinsel-arcade.js', 'utf8') });
await page.evaluate(async () => {
  const [tree, blocks] = document.body.children;
  const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  tree.autoplay = false;
  tree.reset();
  await wait(300);
  while (blocks.snapshot().lines < 8 || blocks.snapshot().field.length < 8) window.clock.advance(130);
  window.clock.advance(260);
  await wait(1800);
});
await page.screenshot({ path: 'docs/games.png', omitBackground: true });
await browser.close();
