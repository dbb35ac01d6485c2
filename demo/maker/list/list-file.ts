// A list from a file.
import { LONGEST_LIST } from '../design.js';
import { MakerError } from '../phrase.js';
import { tooLong } from './table.js';

export const LIST_TYPES = '.csv,.tsv,.txt';
/** What a byte that isn't UTF-8 is decoded as. */
const GARBLED = '\ufffd';
/** No character takes more in UTF-8. */
const MOST_BYTES = 4 * LONGEST_LIST;

export async function readListFile(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw tooLong();
  return readTextFile(file);
}

export async function readTextFile(file: File): Promise<string> {
  const list = await file.text();
  if (list.includes(GARBLED) || list.includes('\0'))
    throw new MakerError(
      'bad-data',
      '“{name}” is not UTF-8 text. Save it as “CSV UTF-8”, or copy its cells and paste them here.',
      { name: file.name },
    );
  if (!list.trim()) throw new MakerError('bad-data', '“{name}” is empty.', { name: file.name });
  return list.replace(/\r\n?/g, '\n');
}
