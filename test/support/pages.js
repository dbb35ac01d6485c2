// For tests that drive whole pages in Chromium.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { headlessShellOptions, launchChromium } from '../../scripts/lib/browser.js';
import { until } from '../../scripts/lib/wait.js';
import { installClock } from './fake-clock.js';

const REACTION_MS = 900;
const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html; charset=utf-8' };

export const GAME = ':is(xmas-tree-puzzle, tetris-board)';
export const part = (name) => `${GAME} >>> [part~='${name}']`;
export const cell = ({ x, y }) => `${GAME} >>> [aria-rowindex='${y + 1}'][aria-colindex='${x + 1}']`;
export const html = (body, head = '<script src="/dist/tinsel-arcade.js"></script>') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title><link rel="icon" href="data:,">${head}<body>${body}`;
export const FULL_PAGE = '<style>html, body { height: 100%; margin: 0 }</style>';

const scratchFolders = [];
process.on('exit', () =>
  scratchFolders.forEach((folder) => rmSync(folder, { recursive: true, force: true })),
);

export function scratchFolder() {
  scratchFolders.push(mkdtempSync(join(tmpdir(), 'tinsel test ')));
  return scratchFolders.at(-1);
}

/** Short ways to ask about the game on a page, or in a frame. */
export function helpers(page) {
  const settle = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))),
    );
  /** Finds something, once whatever is moving has arrived. */
  const atRest = async (selector) => {
    const handle = await page.waitForSelector(selector);
    const isOnLastCard = await handle.evaluate((node) => {
      for (const animation of node.getRootNode().getAnimations()) animation.finish();
      return !!node.closest(':is(.won, .lost) > .card, .inside > .card');
    });
    return { handle, isOnLastCard };
  };
  const box = async (selector) =>
    (await atRest(selector)).handle.evaluate((node) => node.getBoundingClientRect().toJSON());
  const centre = async (selector) => {
    const { x, y, width, height } = await (await atRest(selector)).handle.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const evaluateOn = page.$eval.bind(page);
  return Object.assign(page, {
    settle,
    // Under the loader, an element's insides come some time after its page.
    $eval: async (selector, ...rest) => (await page.waitForSelector(selector), evaluateOn(selector, ...rest)),
    box,
    centre,
    // Puppeteer's own waits for changes to the document, and so misses those in a shadow root.
    waitForSelector: (selector, { visible } = {}) =>
      until(async () => {
        const handle = await page.$(selector);
        return (!visible || (await handle?.isVisible())) && handle;
      }),
    game: async (use, ...values) => (await page.waitForSelector(`pierce/${GAME}`)).evaluate(use, ...values),
    snapshot: () => page.game((game) => game.snapshot()),
    advance: (milliseconds) => page.evaluate((time) => window.clock.advance(time), milliseconds),
    text: async (selector) =>
      (await page.waitForSelector(selector)).evaluate((node) => node.textContent.replace(/\s+/g, ' ').trim()),
    async press(selector) {
      const { handle, isOnLastCard } = await atRest(selector);
      // At the foot of a box that scrolls, the cue for more would take the press.
      if (
        await handle.evaluate(
          (node) => node.closest('[data-more]') && !node.scrollIntoView({ block: 'center' }),
        )
      )
        await settle();
      // The card at the end of a game ignores a hand that has not had the time to see it.
      if (isOnLastCard) await sleep(REACTION_MS);
      await page.click(selector);
      await settle();
    },
  });
}

/**
 * A browser and a loopback server for one test file. The server refuses each path that `site.fails`, and never
 * answers for one that `site.holds`. Any uncaught error on a page fails its test.
 */
export function usePages() {
  const site = { files: new Map(), headers: {}, requests: [], errors: [] };
  const contexts = [];
  const browsers = {};
  const browserWithTabs = () => (browsers.whole ??= launchChromium());
  const plainBrowser = () => (browsers.plain ??= launchChromium(headlessShellOptions()));
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://127.0.0.1').pathname);
    const file = resolve(`.${path}`);
    const body =
      site.files.get(path) ??
      (path.startsWith('/dist/') && existsSync(file) && statSync(file).isFile()
        ? readFileSync(file)
        : undefined);
    site.requests.push(path);
    if (site.holds?.(path)) return;
    response
      .writeHead(site.fails?.(path, request.url) ? 503 : body ? 200 : 404, {
        'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
        ...site.headers,
      })
      .end(body);
  });

  before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.origin = `http://127.0.0.1:${server.address().port}`;
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    site.headers = {};
    site.fails = site.holds = undefined;
    site.requests = [];
    assert.deepEqual(site.errors.splice(0), []);
  });
  after(async () => {
    for (const browser of Object.values(browsers)) await (await browser).close();
    server.close();
  });

  async function newProfile(hasTabs, downloads) {
    const browser = await (hasTabs ? browserWithTabs() : plainBrowser());
    const downloadBehavior = downloads && { policy: 'allow', downloadPath: downloads };
    contexts.push(await browser.createBrowserContext({ downloadBehavior }));
    return contexts.at(-1);
  }

  /**
   * Opens a URL or path in a browser profile of its own, unless `beside` another page. That one must be opened with
   * `hasTabs`, since only the whole browser hides a page when another comes to the front.
   */
  site.visit = async (
    address,
    { size = [800, 600], touch = false, realTime = false, hasTabs = false, prepare, beside, downloads } = {},
  ) => {
    if (beside) assert.ok(beside.browser() === (await browsers.whole), 'Open the first page with hasTabs');
    const context = beside?.browserContext() ?? (await newProfile(hasTabs, downloads));
    const page = helpers(await context.newPage());
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => site.errors.push(error.message));
    await page.setViewport({ width: size[0], height: size[1], hasTouch: touch, isMobile: touch });
    if (!realTime) await page.evaluateOnNewDocument(installClock);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(new URL(address, site.origin).href);
    await page.settle();
    return page;
  };
  site.open = (body, options = {}) => {
    const { path = '/page.html', head } = options;
    site.files.set(path, html(body, head));
    return site.visit(path, options);
  };
  return site;
}

/** Stands in for a gamepad, which a headless browser can't have. `window.pad` presses its buttons. */
export function fakeGamepad() {
  const pad = {
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const INDEX = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };
  let isConnected = false;
  navigator.getGamepads = () => (window.pad.polls++, [null, isConnected ? pad : null]);
  window.pad = {
    polls: 0,
    frames,
    state: pad,
    connect(connected = true) {
      isConnected = connected;
      dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
      return frames();
    },
    async tap(...names) {
      for (const name of names) {
        for (const pressed of [true, false]) {
          pad.buttons[INDEX[name]].pressed = pressed;
          await frames();
        }
      }
    },
  };
}

/** Real touch events, with the time of each given, so that the speed of a gesture is exact. */
export async function fingers(page) {
  const session = await page.createCDPSession();
  let timestamp = Date.now() / 1000;
  const send = async (type, touchPoints, wait = 16) => {
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (timestamp += wait / 1000),
    });
    await page.settle();
  };
  return {
    send,
    /** Moves through offsets from `from`, one each `wait` milliseconds. */
    async stroke(from, offsets, wait) {
      await send('touchStart', [from], 500);
      for (const [dx, dy] of offsets) await send('touchMove', [{ x: from.x + dx, y: from.y + dy }], wait);
      await send('touchEnd', [], wait);
    },
  };
}

/** Offsets for `stroke`, in equal steps. */
export const line = (steps, dx, dy) =>
  Array.from({ length: steps }, (_, step) => [dx * (step + 1), dy * (step + 1)]);
