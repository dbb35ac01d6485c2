// One person's link to a card. The name is in the hash, which no server sees. docs/formats.md describes it.
import { strFromU8, strToU8 } from 'fflate';
import { hashText } from '../../../src/engine/random.js';
import { LONGEST_NAME } from '../design.js';
import { bytesOf } from '../sealed.js';

const VERSION = 1;
const CHECK_LENGTH = 7;
/** What a mail program or a sentence adds after the link is passed over. */
const IN_HASH = new RegExp(`[#&]to=${VERSION}\\.([\\w-]+)\\.([a-z\\d]{${CHECK_LENGTH}})`);

function checkOf(encoded: string): string {
  return hashText(encoded).toString(36).padStart(CHECK_LENGTH, '0');
}

export function hashFor(name: string): string {
  const encoded = btoa(strFromU8(strToU8(name), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `#to=${VERSION}.${encoded}.${checkOf(encoded)}`;
}

/** A link that is damaged or cut off names nobody, which is better than half a name. */
export function nameInHash(hash: string): string {
  const [, encoded, check] = IN_HASH.exec(hash) ?? [];
  // No bytes give a length of one more than a multiple of four, and `atob` throws for it.
  if (!encoded || encoded.length % 4 === 1 || check !== checkOf(encoded)) return '';
  const name = strFromU8(bytesOf(encoded.replaceAll('-', '+').replaceAll('_', '/')));
  return name.length > LONGEST_NAME ? '' : name;
}
