// What the tests of races and contests share.
import { readFileSync } from 'node:fs';
import { clicksToSolve } from './play.js';

/** Solves the tree that is showing, with `wait` milliseconds before each turn, and gives its replay. */
export async function solveTree(page, wait = 100) {
  const clicks = clicksToSolve((await page.snapshot()).puzzle);
  return page.game(
    (game, clicks, wait) => {
      for (const place of clicks) {
        window.clock.advance(wait);
        game.send({ type: 'rotate', ...place });
      }
      return game.getReplay();
    },
    clicks,
    wait,
  );
}

export async function winTree(page, wait) {
  await page.game((game) => game.start());
  return solveTree(page, wait);
}

/** Keeps the details of the events of these types in `window.heard`. It is for a page's `prepare`. */
export const hearing = (...types) => `window.heard = [];
  for (const type of ${JSON.stringify(types)}) addEventListener(type, ({ detail }) => heard.push([type, detail]));`;

export const heard = (page) => page.evaluate(() => window.heard);

export async function axeFindings(page, selector) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  return page.$eval(selector, async (element) => {
    for (const animation of element.shadowRoot.getAnimations()) animation.cancel();
    const { violations } = await window.axe.run(element);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}
