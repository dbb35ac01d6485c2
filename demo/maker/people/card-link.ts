// One person's link to a card. The name is in the hash, which no server sees. docs/formats.md describes it.
import { fromBase64Url, toBase64Url } from '../../../src/browser/base64-url.js';
import { hashText } from '../../../src/engine/random.js';
import { LONGEST_NAME } from '../design.js';

const VERSION = 1;
const CHECK_LENGTH = 7;
/** What a mail program or a sentence adds after the link is passed over. */
const IN_HASH = new RegExp(`[#&]to=${VERSION}\\.([\\w-]+)\\.([a-z\\d]{${CHECK_LENGTH}})`);

function checkOf(encoded: string): string {
  return hashText(encoded).toString(36).padStart(CHECK_LENGTH, '0');
}

export function hashFor(name: string): string {
  const encoded = toBase64Url(name);
  return `#to=${VERSION}.${encoded}.${checkOf(encoded)}`;
}

/** A link that is damaged or cut off names nobody, which is better than half a name. */
export function nameInHash(hash: string): string {
  const [, encoded, check] = IN_HASH.exec(hash) ?? [];
  const name = (encoded && check === checkOf(encoded) && fromBase64Url(encoded)) || '';
  return name.length > LONGEST_NAME ? '' : name;
}
