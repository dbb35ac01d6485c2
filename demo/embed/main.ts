// One game that fills the page, set up from its URL. For iframes and shared links.
import '../../src/index.js';
import '../../src/tetris-diagram.js';
import { COLOURS, DIAGRAM, TAGS } from '../games.js';
import '../languages.js';

/** `music-src` and `share-url` are left out on purpose: a URL must not make this page fetch or link to anything. */
// prettier-ignore
const ATTRIBUTES = [
  'seed', 'rows', 'shape', 'wrap', 'difficulty', 'puzzle', 'rules', 'mode', 'level', 'field', 'queue',
  'autostart', 'autoplay', 'replay', 'controls', 'label', 'theme', 'sound', 'music', 'storage', 'id', 'time-zone',
  'goal', 'target', 'hold', 'palette', 'fumen', 'page', 'mirror', 'practice',
];
/** What a shared link keeps. The friend's own language is left to their browser. */
const BRANDING = ['label', 'greeting', 'theme', 'palette', 'controls', ...COLOURS];
const EVENTS = ['game-start', 'game-change', 'game-end', 'game-error', 'game-clear', 'page-change'];
const ELEMENTS = new Map<string, string>([...Object.entries(TAGS), ['diagram', DIAGRAM]]);
const main = document.querySelector('main') as HTMLElement;
const canonical = document.head.appendChild(
  Object.assign(document.createElement('link'), { rel: 'canonical' }),
);
const isFramed = parent !== window;

function tellParent(type: string, detail: unknown): void {
  if (isFramed) parent.postMessage({ source: 'tinsel-arcade', type, detail }, '*');
}

function refuse(message: string): void {
  main.replaceChildren(Object.assign(document.createElement('p'), { role: 'alert', textContent: message }));
  tellParent('game-error', { code: 'bad-option', message, fatal: true });
}

function show(): void {
  // A colour typed as #ff0000 would otherwise end the query.
  const { search, hash } = new URL(location.href.replace(/=#(?=[\da-f]{3})/gi, '=%23'));
  const pairs = [search, hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]);
  // Code that was pasted as HTML into a field for plain URLs has &amp; between its options.
  const options = new Map(
    pairs.map(([name, value]) => [name.trim().toLowerCase().replace(/^amp;/, ''), value]),
  );
  const fumen = options.get('fumen');
  // A query turns a fumen's plus signs into spaces.
  if (fumen) options.set('fumen', fumen.trimStart().replaceAll(' ', '+'));
  const game =
    options.get('game')?.trim().toLowerCase() ||
    (fumen ? 'diagram' : options.has('goal') ? 'tetris' : 'tree');
  const tag = ELEMENTS.get(game);
  if (!tag) return refuse(`game="${game}": use one of ${[...ELEMENTS.keys()].join(', ')}.`);

  const element = document.createElement(tag);
  for (const [name, value] of options) if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
  for (const name of COLOURS) {
    const colour = options
      .get(name)
      ?.trim()
      .replace(/^(?=[\da-f]{6}$)/i, '#');
    if (!colour) continue;
    if (/url|var/i.test(colour) || !CSS.supports('color', colour))
      return refuse(`${name}="${colour}": use a CSS colour.`);
    element.style.setProperty(`--tinsel-${name}`, colour);
  }
  const greeting = options.get('greeting');
  if (greeting)
    element.append(Object.assign(document.createElement('p'), { slot: 'won', textContent: greeting }));
  const page = location.href.replace(/[?#].*/s, '');
  const pageWith = (names: readonly string[]): string =>
    `${page}?${new URLSearchParams([...options].filter(([name, value]) => value && names.includes(name)).sort())}`;
  Object.assign(element, {
    shareUrl: pageWith(BRANDING).replace(/\?$/, ''),
    keys: isFramed ? 'focus' : 'page',
  });
  document.documentElement.lang = options.get('lang') || navigator.language;
  document.title = options.get('label') || 'Tinsel Arcade';
  // Cards that differ in their words keep their games apart, and a change of colour loses none.
  canonical.href = pageWith(['label', 'greeting']);
  main.replaceChildren(element);
}

for (const type of EVENTS)
  main.addEventListener(type, (event) => tellParent(type, (event as CustomEvent).detail));
addEventListener('hashchange', show);
show();
