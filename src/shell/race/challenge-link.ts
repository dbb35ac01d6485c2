// A challenge as a link to the page that it was played on. docs/formats.md describes it.
import { fromBase64Url, toBase64Url } from '../../browser/base64-url.js';
import { CHALLENGE, pageAddress } from '../../browser/page.js';
import { GameError } from '../../engine/errors.js';
import { damaged } from '../../engine/replay/bits.js';
import { unquote } from '../../engine/typed-text.js';

const VERSION = 1;
/** Servers refuse a longer address. */
export const LONGEST_LINK = 8000;
export const LONGEST_RIVAL_NAME = 40;
/** A chat program may end a link at two dots. */
const NO_NAME = '0';
/** In place of a replay that goes as a file. */
const AS_FILE = 'file';
/** Mail may break a line anywhere in it. */
const OPENING = new RegExp(`${[...CHALLENGE].join('\\s*')}\\s*(?:=|%3d)`, 'i');
const FIELDS = /^([\d\s]{1,9})\.([\w\s]{1,20})\.([\w\s-]{0,300})\./;
/** These are about the sender: their name on a card, their calendar's doors, or the challenge that they had. */
const PERSONAL_HASH = /^#(to=\d+\.|tinsel-(doors|challenge)=)/;

export interface Challenge {
  target: string;
  name: string;
  /** The replay, with whatever followed it. It is undefined if it goes as a file. */
  replay?: string;
}

function codeOf({ target, name, replay = AS_FILE }: Challenge): string {
  return [VERSION, target, toBase64Url(name) || NO_NAME, replay].join('.');
}

/** Where the page has no address that a friend could open, this is undefined. */
export function linkFor(challenge: Challenge): string | undefined {
  const address = pageAddress();
  if (!address.protocol.startsWith('http')) return undefined;
  address.hash = PERSONAL_HASH.test(location.hash) ? '' : location.hash;
  // A hash is never sent to the server, but the page may be using it.
  if (address.hash) address.searchParams.set(CHALLENGE, codeOf(challenge));
  else address.hash = textFor(challenge);
  return address.href;
}

export function textFor(challenge: Challenge): string {
  return `${CHALLENGE}=${codeOf(challenge)}`;
}

/** The challenge in an address or a message, if it has one. Throws a `GameError` if that can't be read. */
export function findChallenge(message: string): Challenge | undefined {
  const text = unquote(message);
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const code = text.slice(opening.index + opening[0].length);
  if (parseInt(code) > VERSION)
    throw new GameError('newer-version', 'The challenge was made by a newer version of this game.');
  const [fields, , target, encodedName] = FIELDS.exec(code) ?? [];
  if (!fields) throw damaged();
  const name = fromBase64Url(encodedName.replace(/\s/g, '')) ?? '';
  const rest = code.slice(fields.length);
  return {
    target: target.replace(/\s/g, ''),
    name: [...name].slice(0, LONGEST_RIVAL_NAME).join(''),
    replay: rest.startsWith(AS_FILE) ? undefined : rest,
  };
}
