// One game that fills the page, set up from its URL. For iframes and shared links.
import type { LitElement } from 'lit';
import '../../src/index.js';
import '../../src/tetris-diagram.js';
import '../../src/tetris-match.js';
import { attempt, GameError } from '../../src/engine/errors.js';
import { optionsInAddress, readColour } from '../address.js';
import { COLOUR_VARIABLES, DIAGRAM, MATCH, TAGS } from '../games.js';
import '../languages.js';
import { PREFERS_DARK } from '../scenes.js';
import { attributesFromAddress } from './attributes.js';
import { matchPageTo } from './page-colour.js';

/** What a shared link keeps. The friend's own language is left to their browser. */
const BRANDING = [
  'label',
  'greeting',
  'scene',
  'theme',
  'palette',
  'controls',
  ...Object.keys(COLOUR_VARIABLES),
];
const ELEMENTS = new Map<string, string>([...Object.entries(TAGS), ['match', MATCH], ['diagram', DIAGRAM]]);
const main = document.querySelector('main') as HTMLElement;
const canonical = document.head.appendChild(
  Object.assign(document.createElement('link'), { rel: 'canonical' }),
);
const isFramed = parent !== window;

function classOf(tag: string): typeof LitElement & { events: object } {
  return customElements.get(tag) as ReturnType<typeof classOf>;
}

function tellParent(type: string, detail: unknown): void {
  if (isFramed) parent.postMessage({ source: 'tinsel-arcade', type, detail }, '*');
}

function refuse(message: string): void {
  main.replaceChildren(Object.assign(document.createElement('p'), { role: 'alert', textContent: message }));
  tellParent('game-error', { code: 'bad-option', message, fatal: true });
}

function show(): void {
  // Code that was pasted as HTML into a field for plain URLs has &amp; between its options.
  const options = new Map(
    optionsInAddress().map(([name, value]) => [name.trim().toLowerCase().replace(/^amp;/, ''), value]),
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
  const allowed = attributesFromAddress(classOf(tag));
  for (const [name, value] of options) if (allowed.includes(name)) element.setAttribute(name, value);
  for (const [name, variable] of Object.entries(COLOUR_VARIABLES)) {
    const colour = attempt(() => readColour(name, options.get(name)));
    if (colour instanceof GameError) return refuse(colour.message);
    element.style.setProperty(variable, colour);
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
  matchPageTo(element);
}

for (const type of new Set([...ELEMENTS.values()].flatMap((tag) => Object.keys(classOf(tag).events))))
  main.addEventListener(type, (event) => tellParent(type, (event as CustomEvent).detail));
matchMedia(PREFERS_DARK).addEventListener('change', () =>
  matchPageTo(main.querySelector(':scope > :not(p)')),
);
addEventListener('hashchange', show);
show();
