// For tests that run inside the browser.
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { Random } from '#lib/engine/random.js';
import { installClock } from './fake-clock.js';

export const TREE = 'xmas-tree-puzzle';
export const TETRIS = 'tetris-board';
export const TAGS = [TREE, TETRIS];
export const IS_CHROMIUM = navigator.userAgent.includes('Chrome/');
export const clock = installClock();

// A game without a seed is then the same in every run, so no test passes or fails by chance.
const random = new Random(1);
crypto.getRandomValues = (numbers) => numbers.map(() => random.below(2 ** 32));

export const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Two frames, by which time the observers of size and visibility have spoken and been answered. */
export async function settle() {
  await frame();
  await frame();
}

export async function eventually(check) {
  for (let frames = 0; frames < 3000 && !check(); frames++) await frame();
  if (!check()) throw new Error(`Gave up waiting for ${check}`);
}

const mounted = [];

export function add(node, parent = document.body) {
  mounted.push(parent.appendChild(node));
  return node;
}

export function make(tag, attributes = {}) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** `heard` lists the element's events, as `[type, detail]`. */
export async function mount(tag, attributes = {}, parent = document.body) {
  const element = make(tag, { storage: 'off', style: 'height: 480px', ...attributes });
  element.heard = [];
  for (const type of ['start', 'change', 'end', 'error']) {
    element.addEventListener(`game-${type}`, ({ detail }) => element.heard.push([type, detail]));
  }
  add(element, parent);
  await settle();
  return element;
}

export function cleanUp() {
  for (const node of mounted.splice(0)) node.remove();
  scrollTo(0, 0);
}

export const find = (element, selector) => element.shadowRoot.querySelector(selector);
export const part = (element, name) => find(element, `[part~='${name}']`);
export const cell = (element, { x, y }) =>
  find(element, `[aria-rowindex='${y + 1}'][aria-colindex='${x + 1}']`);
export const heard = (element, type) =>
  element.heard.filter(([name]) => name === type).map(([, detail]) => detail);
export const said = (element) => find(element, '[role=status]').textContent.trim();

/** A real click, once whatever is moving has arrived. */
export async function click(target, button = 'left') {
  for (const animation of target.getRootNode().getAnimations?.() ?? []) animation.finish();
  const { x, y, width, height } = target.getBoundingClientRect();
  await sendMouse({
    type: 'click',
    position: [Math.round(x + width / 2), Math.round(y + height / 2)],
    button,
  });
  await settle();
}

export async function loadScript(src) {
  const script = add(Object.assign(document.createElement('script'), { src }));
  await new Promise((resolve, reject) => Object.assign(script, { onload: resolve, onerror: reject }));
}

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await settle();
}

/** The falling blocks, after a click on Start. */
export async function started(attributes) {
  const game = await mount(TETRIS, attributes);
  await click(part(game, 'start'));
  return game;
}
