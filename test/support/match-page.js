// Drives a <tetris-match> on a page.
import { FULL_PAGE } from './pages.js';

export const HEAD = `${FULL_PAGE}<script src="/dist/tetris-match.js"></script>`;
export const inMatch = (selector) => `tetris-match >>> ${selector}`;
const COUNTDOWN_MS = 1500;

export function matchHelpers(page) {
  const match = async (use, ...values) =>
    (await page.waitForSelector('>>> tetris-match')).evaluate(use, ...values);
  const round = () => match((element) => element.snapshot());
  return Object.assign(page, {
    match,
    round,
    /** The leftmost column of each player's piece. */
    columns: async () => (await round()).players.map(({ piece }) => Math.min(...piece.cells.map(([x]) => x))),
    pieces: async () => (await round()).players.map(({ pieces }) => pieces),
    async begin(button = 'start') {
      await page.press(inMatch(`[part~=${button}]`));
      await page.advance(COUNTDOWN_MS);
      await page.settle();
    },
    async giveUp(player) {
      await match((element, player) => element.send({ type: 'quit', player }), player);
      await page.settle();
    },
  });
}

export async function openMatch(site, attributes, { content = '', ...options } = {}) {
  const body = `<tetris-match ${attributes}>${content}</tetris-match>`;
  return matchHelpers(await site.open(body, { head: HEAD, size: [1280, 720], ...options }));
}

/** Stands in for any number of gamepads. `window.pads` plugs them in and presses their buttons. */
export function fakeGamepads() {
  const INDEX = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
  const pads = [null, null, null, null];
  const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const set = (pressed, presses) => {
    for (const [index, name] of presses) pads[index].buttons[INDEX[name]].pressed = pressed;
    return frames();
  };
  navigator.getGamepads = () => pads;
  window.pads = {
    plug(index) {
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      pads[index] = { index, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      dispatchEvent(new Event('gamepadconnected'));
      return frames();
    },
    unplug(index) {
      pads[index] = null;
      dispatchEvent(new Event('gamepaddisconnected'));
      return frames();
    },
    hold: (...presses) => set(true, presses),
    /** Each is `[pad, button]`, and all go down in one frame. */
    tap: async (...presses) => (await set(true, presses), set(false, presses)),
  };
}
