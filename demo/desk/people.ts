// Who an entry is from, and what of that may be shown in public.
import { ADDRESS, tidied } from '../maker/people/rows.js';
import type { Entry } from './entry.js';

/** As the leaderboard takes them. */
const LONGEST_NAME = 40;
/** No name or address is longer, and a pattern need not search an essay. */
const LONGEST_CELL = 320;
/** Also one that is unfinished or spelled out. A handle such as @ann is none. */
const ANY_ADDRESS = /\S+[@＠﹫]\S+|\S+ ?(?:[@＠﹫]|[([]at[)\]]) ?[^\s.]+ ?\. ?\S+/giu;

const clean = (cell: string): string => tidied(cell.slice(0, LONGEST_CELL));

export function addressIn(cell: string): string | undefined {
  return ADDRESS.exec(clean(cell).normalize('NFKC'))?.[1].toLowerCase();
}

/** Mail to ann+2@… reaches ann@…, and Gmail passes over dots too. */
function mailboxOf(address: string): string {
  const [local, host] = address.split('@');
  const box = local.replace(/(?<=.)\+.*/, '');
  return /^g(oogle)?mail\.com$/.test(host) ? `${box.replaceAll('.', '')}@gmail.com` : `${box}@${host}`;
}

/** The same for all of one person's entries. An entry with no address and no name stands alone. */
export function personOf({ email, name, row }: Entry): string {
  const address = addressIn(email) ?? addressIn(name);
  if (address) return `address ${mailboxOf(address)}`;
  const words = clean(name).normalize('NFKC').toLowerCase();
  return words ? `name ${words}` : `row ${row}`;
}

/** '' if nothing is left that may be shown. */
export function publicName({ name, isNameHidden }: Entry): string {
  const words = isNameHidden ? '' : clean(clean(name).replace(ANY_ADDRESS, '')).replace(/[ ,;:–-]+$/, '');
  return words
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}$/u, '')
    .trim();
}
