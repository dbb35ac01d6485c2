// The script of a finished page, which follows the game's own.
import { hashText } from '../../src/engine/random.js';
import { readDesign } from './design.js';
import { isSameTag, leaderboardTags, tagOf, toElement, type Tag } from './markup.js';
import { entriesAddress } from './output/entries-file.js';
import type { Sealed } from './output/page.js';
import { nameInHash } from './people/card-link.js';
import { addressedTo } from './people/placeholder.js';
import { SEAL_ID, unseal } from './sealed.js';
import { subjectOf, type Subject } from './subject.js';

/** What a shared link may change. */
const SHARED = ['seed', 'rows', 'shape', 'wrap', 'difficulty', 'puzzle', 'rules', 'mode', 'level', 'replay'];

const {
  kind,
  design,
  name: addressee,
} = unseal(document.getElementById(SEAL_ID)?.textContent ?? '') as Sealed;

const PLAIN_TITLE = document.title;
const isOnWeb = location.protocol.startsWith('http');
let shown: Tag | undefined;

/** The prize is for the owner's game, and a link can name an easier one. */
function isOnOffer({ attributes }: Subject, name: string, value: string): boolean {
  if (name in attributes) return name === 'seed' || value === attributes[name];
  return name !== 'puzzle';
}

function show(): void {
  const written = readDesign(design);
  const person = kind === 'card' ? (addressee ?? nameInHash(location.hash)) : '';
  const subject = subjectOf(written, kind, person);
  document.title = (person && addressedTo(written, person).title.trim()) || PLAIN_TITLE;
  const shared =
    kind === 'game'
      ? [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => SHARED.includes(name))
      : [];
  const contents = shared.every(([name, value]) => isOnOffer(subject, name, value)) ? subject.contents : [];
  const game = tagOf({
    ...subject,
    attributes: { ...subject.attributes, ...Object.fromEntries(shared) },
    contents,
  });
  // Saves go by the `id`, and two people may open their cards in one browser.
  if (person) game.attributes.id += `-${hashText(person).toString(36)}`;
  // A file's address is of no use to a friend.
  if (kind === 'game' && isOnWeb) game.attributes['share-url'] = location.pathname;
  // A calendar and a contest have more on their page that needs the keys.
  if (parent === window && kind !== 'calendar' && kind !== 'contest') game.attributes.keys = 'page';
  // The rest of the hash, such as a challenge, is the game's own business.
  if (isSameTag(game, shown)) return;
  shown = game;
  // From a disk, a path on the owner's site leads nowhere, and the leaderboard would refuse it.
  const board = subject.leaderboard?.attributes;
  if (board && !isOnWeb && !board.action?.startsWith('http')) delete board.action;
  const list = written.resultsIn === 'page' ? { src: entriesAddress(written.results) } : undefined;
  document
    .querySelector('main')
    ?.replaceChildren(...[game, ...leaderboardTags(subject, list)].map(toElement));
}

addEventListener('hashchange', show);
show();
