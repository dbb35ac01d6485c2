// The script of a finished page, which follows the game's own.
import { readDesign } from './design.js';
import { tagOf, toElement } from './markup.js';
import type { Sealed } from './output/page.js';
import { SEAL_ID, unseal } from './sealed.js';
import { subjectOf } from './subject.js';

/** What a shared link may change. */
const SHARED = ['seed', 'rows', 'shape', 'wrap', 'difficulty', 'puzzle', 'rules', 'mode', 'level', 'replay'];

const { kind, design } = unseal(document.getElementById(SEAL_ID)?.textContent ?? '') as Sealed;

function show(): void {
  const element = toElement(tagOf(subjectOf(readDesign(design), kind)));
  if (kind === 'game') {
    for (const [name, value] of new URLSearchParams(location.hash.slice(1)))
      if (SHARED.includes(name)) element.setAttribute(name, value);
    // A file's address is of no use to a friend.
    if (location.protocol.startsWith('http')) element.setAttribute('share-url', location.pathname);
  }
  if (parent === window && kind !== 'calendar') element.setAttribute('keys', 'page');
  document.querySelector('main')?.replaceChildren(element);
}

addEventListener('hashchange', show);
show();
