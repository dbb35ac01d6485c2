// Where a contest's entries go, from what the owner has pasted.
import { attempt, GameError } from '../../../src/engine/errors.js';
import { unwrap } from '../../../src/engine/typed-text.js';
import type { Design } from '../design.js';
import { readLink } from '../links.js';
import { MakerError } from '../phrase.js';

/** What the owner types as the replay's answer, when their form tool makes the prefilled link. */
export const MARKER = 'REPLAY';
/** A whole answer, in any case, with the spaces or quotes that a form tool keeps. */
const MARKED = /(?<==)(?:\+|%20)*(%22)?(?:{|%7B)?replay(?:}|%7D)?\1(?:\+|%20)*(?=[&#]|$)/gi;

function readWebAddress(typed: string): URL | undefined {
  const link = attempt(() => readLink(typed));
  return link instanceof URL && link.protocol !== 'mailto:' ? link : undefined;
}

/** With `{replay}` in the marker's place. */
export function readFormLink(typed: string): string {
  const link = readWebAddress(typed.replaceAll('&amp;', '&'))?.href;
  if (!link) throw new MakerError('bad-option', 'Paste your form’s prefilled link.');
  const marked = link.replace(MARKED, '$1{replay}$1');
  if (!marked.includes('{replay}'))
    throw new MakerError(
      'bad-option',
      'This link has no answer that says {marker}. Use the prefilled link, not the one for sharing the form.',
      { marker: MARKER },
    );
  return marked;
}

export function readFormAction(typed: string): string {
  const text = unwrap(typed);
  const link = readWebAddress(text);
  if (
    link &&
    /^(docs\.google\.com|forms\.(gle|office\.com|microsoft\.com|cloud\.microsoft))$/.test(link.hostname)
  )
    throw new MakerError(
      'bad-option',
      'This form takes no posts from other pages. Choose “A hosted form” for it.',
    );
  // A path is on the page's own site, and a file's name could pass for a host.
  if (/^(\.{0,2}\/(?!\/)\S*|[\w-]+\.php)$/.test(text)) return text;
  if (!link) throw new MakerError('bad-option', 'Type the web address that takes the form’s post.');
  return link.href;
}

function unlessWrong(read: () => string): string {
  const address = attempt(read);
  return address instanceof GameError ? '' : address;
}

export function entryUrlOf({ entryWay, formLink }: Design): string {
  return entryWay === 'link' ? unlessWrong(() => readFormLink(formLink)) : '';
}

export function actionOf({ entryWay, formAction }: Design): string {
  return entryWay === 'post' ? unlessWrong(() => readFormAction(formAction)) : '';
}
