// A finished page for each person, in one zip.
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { LONGEST_FILE_NAME, type Design } from '../design.js';
import type { Files } from './kit.js';
import { finishedPage } from './page.js';

/** Windows takes these for devices, whatever follows the dot. */
const DEVICE = /^(con|prn|aux|nul|(com|lpt)\d)(?= *(\.|$))/i;

/** `unzip` garbles the names of files that were made on DOS, so these are ordinary files from Unix. */
const FROM_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** It keeps the signs that Windows, macOS and mail all take. */
function stemOf(name: string): string {
  const words = name
    .replace(/["“”]|<3/g, '')
    .replace(/[^\p{L}\p{M}\p{N}'’,&+()_.・-]+|\ufe0f/gu, ' ')
    .replace(/ +/g, ' ')
    .replace(/^[ .-]+/, '');
  return [...words]
    .slice(0, LONGEST_FILE_NAME)
    .join('')
    .replace(/[ .,&-]+$/, '')
    .replace(DEVICE, '$&_');
}

/** No two are alike, even on a disk that ignores case or accents. */
export function fileNamesFor(names: string[]): string[] {
  const taken = new Set<string>();
  const keyOf = (name: string): string => name.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
  return names.map((name) => {
    const stem = stemOf(name) || 'card';
    let free = stem;
    for (let count = 2; taken.has(keyOf(free)); count++) free = `${stem}-${count}`;
    taken.add(keyOf(free));
    return `${free}.html`;
  });
}

/** A page at a time, so that the maker stays alive and never holds all the pages at once. */
export async function zipOfCards(
  design: Design,
  names: string[],
  kit: Files,
  report: (share: number) => void,
): Promise<Blob> {
  const parts: Blob[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    parts.push(new Blob([bytes]));
  });
  for (const [index, fileName] of fileNamesFor(names).entries()) {
    const file = Object.assign(new ZipDeflate(fileName, { level: 1 }), FROM_UNIX);
    zip.add(file);
    file.push(strToU8(finishedPage(design, 'card', kit, names[index])), true);
    report((index + 1) / names.length);
    // Reading gives the page a turn. A timer would too, but it all but stops in a tab at the back.
    await parts.at(-1)?.slice(0, 1).arrayBuffer();
  }
  zip.end();
  return new Blob(parts);
}
