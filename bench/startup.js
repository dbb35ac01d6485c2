// From navigation to the drawn start screen, on a slow line and a slow processor, beside react-tetris.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { firstFiles } from '../scripts/build/budget.js';
import { launchChromium } from '../scripts/lib/browser.js';
import { helpers, html, part } from '../test/support/pages.js';
import { median, PEER_PAGE, peerScript, report, reportRatio, round } from './measure.js';

const ROUNDS = 9;
const LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const SLOWDOWN = 4;
const LOADER = '<script type="module" src="/modules/loader.js"></script>';
const TAGS = ['tetris-board', 'xmas-tree-puzzle'];

const preloadsFor = (tag) => readFileSync(`dist/modules/preload/${tag}.html`, 'utf8');
const PAGES = {
  peer: html(`${PEER_PAGE}<script defer src="/peer.js"></script>`, ''),
  ...Object.fromEntries(
    TAGS.flatMap((tag) => [
      [tag, html(`<${tag}></${tag}>`, LOADER)],
      [`${tag}-preloaded`, html(`<${tag}></${tag}>`, preloadsFor(tag))],
    ]),
  ),
};

/** It runs in the page, and ends with the first frame that has the start screen. */
function watchForStart() {
  const isDrawn = () =>
    document.querySelector('.game-block') ??
    document.body?.firstElementChild?.shadowRoot?.querySelector('.frame:not(.pending) [part~=start]');
  window.drawnAt = new Promise((resolve) => {
    const look = () =>
      isDrawn() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

const zipped = new Map([['/peer.js', gzipSync(await peerScript(), { level: 9 })]]);
const server = createServer(({ url }, response) => {
  const page = PAGES[url.slice(1)];
  if (!zipped.has(url)) zipped.set(url, gzipSync(page ?? readFileSync(`dist${url}`), { level: 9 }));
  response.writeHead(200, {
    'content-type': page ? 'text/html' : 'text/javascript',
    'content-encoding': 'gzip',
  });
  response.end(zipped.get(url));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await launchChromium();

async function timeToStart(name) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const session = await page.createCDPSession();
  await page.setViewport({ width: 360, height: 640, isMobile: true, hasTouch: true });
  await page.evaluateOnNewDocument(watchForStart);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINE);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(`http://127.0.0.1:${server.address().port}/${name}`);
  const time = await page.evaluate(() => window.drawnAt);
  await context.close();
  return time;
}

/** The first files, gzipped without the functions that have not run by the end of a first move. */
async function bytesUsed(tag) {
  const page = helpers(await browser.newPage());
  await page.coverage.startJSCoverage({ useBlockCoverage: false });
  await page.goto(`http://127.0.0.1:${server.address().port}/${tag}`);
  await page.press(part('start'));
  await page.keyboard.press('Space');
  await page.settle();
  const files = (await page.coverage.stopJSCoverage()).filter(({ url }) =>
    firstFiles(tag).includes(`dist${new URL(url).pathname}`),
  );
  const used = files.map(({ text, ranges }) =>
    ranges.map(({ start, end }) => text.slice(start, end)).join(''),
  );
  return used.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
}

try {
  for (const tag of TAGS)
    report(
      `Of the first files, what has run by the first move, ${tag}`,
      `${round((await bytesUsed(tag)) / 1000)} kB`,
    );
  const times = Object.fromEntries(Object.keys(PAGES).map((name) => [name, []]));
  for (let turn = 0; turn < ROUNDS; turn++)
    for (const name of Object.keys(PAGES)) times[name].push(await timeToStart(name));
  for (const name of Object.keys(PAGES).slice(1))
    reportRatio(
      `To the start screen, ${name}, beside react-tetris`,
      median(times[name]),
      median(times.peer),
      'ms',
      1.25,
    );
} finally {
  await browser.close();
  server.close();
}
