// Fetches the list of entries. docs/formats.md describes it.
import { catchError, of, timeout, type Observable } from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import { array, boolean, is, number, object, optional, string, unknown } from 'valibot';
import { GameError } from '../../engine/errors.js';

const VERSION = 1;
const MOST_ENTRIES = 20_000;
const LARGEST_MB = 20;
const TIMEOUT_MS = 30_000;
/** A form takes fewer, but a list may have been written by hand. */
const LONGEST_SHOWN_NAME = 100;

const FILE = object({ version: number(), entries: array(unknown()), closed: optional(boolean()) });
const ENTRY = object({ name: string(), replay: string() });

export interface ListedEntry {
  name: string;
  replay: string;
}

export interface EntryList {
  entries: ListedEntry[];
  /** The server's word, which counts for more than the visitor's clock. */
  isClosed?: boolean;
}

function readList(file: unknown): EntryList {
  if (is(object({ version: number() }), file) && file.version > VERSION)
    throw new GameError('newer-version', 'The list of entries is from a newer version of this game.');
  if (!is(FILE, file))
    throw new GameError('bad-data', 'The list of entries needs a "version" and its "entries".');
  if (file.entries.length > MOST_ENTRIES)
    throw new GameError(
      'too-large',
      `The list has ${file.entries.length} entries. The limit is ${MOST_ENTRIES}.`,
    );
  const entries = file.entries.filter((entry) => is(ENTRY, entry));
  return {
    entries: entries.map(({ name, replay }) => ({ name: name.trim().slice(0, LONGEST_SHOWN_NAME), replay })),
    isClosed: file.closed,
  };
}

async function readResponse(response: Response): Promise<EntryList> {
  if (!response.ok)
    throw new GameError('network', `The list of entries was refused, with status ${response.status}.`);
  const checkSize = (size: number): void => {
    if (size > LARGEST_MB * 2 ** 20)
      throw new GameError('too-large', `The list of entries is too large. The limit is ${LARGEST_MB} MB.`);
  };
  checkSize(Number(response.headers.get('content-length')));
  const text = await response.text();
  checkSize(text.length);
  try {
    return readList(JSON.parse(text));
  } catch (error) {
    throw error instanceof SyntaxError
      ? new GameError('bad-data', 'The list of entries is not JSON.')
      : error;
  }
}

export function fetchList(src: string): Observable<EntryList | GameError> {
  const missing = new GameError(
    'network',
    'The list of entries did not arrive. On another site, it needs an Access-Control-Allow-Origin header.',
  );
  return fromFetch(src, { cache: 'no-cache', selector: readResponse }).pipe(
    timeout(TIMEOUT_MS),
    catchError((error: unknown) => of(error instanceof GameError ? error : missing)),
  );
}
