// dist/modules/loader.js: fetches the code for whichever of our tags and languages a page uses.
import { languageOf } from '../browser/language.js';
import { LOADER_TAG } from '../browser/loader-tag.js';
import { hasChallenge } from '../browser/page.js';
import { showFailure } from './failure.js';
import { arrivedScenes, fetchLanguage, fetchTag, preloadChunk, preloadScene, TAGS } from './files.js';
import { warmUp } from './warm-up.js';

export { addMessages } from '../messages.js';

/** The text of placeholder.css, which the build fills in. */
declare const PLACEHOLDER_STYLES: string;

/** A lazy element is fetched this far ahead of the screen. */
const LOOK_AHEAD = '100%';
const OUR_TAGS = TAGS.join();

const placeholders = new CSSStyleSheet();
placeholders.replaceSync(PLACEHOLDER_STYLES);
const roots = new WeakSet<Node>();

/** A page may have set a property before the element's code has come. */
function givenText(element: Element, name: string): string {
  const value: unknown = Reflect.get(element, name) ?? element.getAttribute(name);
  return typeof value === 'string' ? value.trim().toLowerCase() : '';
}

function preloadFor(element: Element): void {
  const tag = element.localName;
  const goal = givenText(element, 'goal');
  // A diagram has no scene, a leaderboard has its game's, and an exercise has `plain`, which is built in.
  if (!/diagram|leaderboard/.test(tag))
    preloadScene(givenText(element, 'scene') || (goal ? 'plain' : 'winter'));
  if (tag === 'xmas-tree-puzzle' && !/^(tree|fir|)$/.test(givenText(element, 'shape')))
    preloadChunk('other-bodies');
  if (tag === 'tetris-board' && goal) preloadChunk('exercise');
  if (/-(puzzle|board)$/.test(tag) && element.childElementCount) preloadChunk('greeting');
  warmUp();
}

function fetchFor(element: Element): void {
  const tag = element.localName;
  approaches.unobserve(element);
  fetchLanguage(languageOf(element));
  if (!customElements.get(tag)) preloadFor(element);
  // A calendar's doors open on trees.
  for (const needed of tag === 'tinsel-calendar' ? [tag, 'xmas-tree-puzzle'] : [tag])
    void fetchTag(needed).then((hasCome) => hasCome || customElements.get(needed) || showFailure(element));
}

const approaches = new IntersectionObserver(
  (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && fetchFor(target)),
  { rootMargin: LOOK_AHEAD },
);

function meet(element: Element): void {
  const root = element.getRootNode() as Document | ShadowRoot;
  const isWaiting = !customElements.get(element.localName);
  if (isWaiting && !root.adoptedStyleSheets.includes(placeholders))
    root.adoptedStyleSheets = [placeholders, ...root.adoptedStyleSheets];
  // A challenge brings its game into view, wherever that is.
  if (isWaiting && givenText(element, 'loading') === 'lazy' && !hasChallenge()) approaches.observe(element);
  else fetchFor(element);
}

function search(start: ParentNode): void {
  for (const element of [start, ...start.querySelectorAll('*')] as Element[]) {
    if (element.matches?.(OUR_TAGS)) meet(element);
    else if (element.shadowRoot) watch(element.shadowRoot);
  }
}

const changes = new MutationObserver((records) => {
  for (const { type, target, addedNodes } of records) {
    const changed = type === 'attributes' ? [target] : [...addedNodes];
    for (const node of changed)
      if (node.isConnected && node.nodeType === Node.ELEMENT_NODE) search(node as Element);
  }
});

/** Looks for our tags in a shadow root, now and from now on. The loader finds most open ones by itself. */
export function watch(root: Document | ShadowRoot): void {
  if (!roots.has(root))
    changes.observe(root, { subtree: true, childList: true, attributeFilter: ['lang', 'loading'] });
  roots.add(root);
  if (root.isConnected) search(root);
}

if (!customElements.get(LOADER_TAG))
  customElements.define(
    LOADER_TAG,
    class extends HTMLElement {
      static readonly scenes = arrivedScenes;

      static fetchTag(tag: string, element?: Element | null): void {
        if (element) meet(element);
        else void fetchTag(tag);
      }
    },
  );
watch(document);
