// Reads what an entrant has typed, and posts it.
import { is, object, optional, string, literal } from 'valibot';
import { GameError } from '../../engine/errors.js';
import { unwrap } from '../../engine/typed-text.js';
import type { TextKey } from '../../shell/i18n/messages.js';

export const LONGEST_ENTRY_NAME = 40;
export const LONGEST_EMAIL = 254;
const LONGEST_REPLAY = 100_000;
const TIMEOUT_MS = 30_000;
const LONGEST_REASON = 300;

/** The codes that a server may refuse with. docs/contests.md lists them. */
const REFUSALS = new Map<string, TextKey>([
  ['closed', 'contestClosed'],
  ['too-large', 'entryTooLarge'],
  ['too-fast', 'entryTooFast'],
  ['too-many', 'entryTooMany'],
  ['full', 'contestFull'],
  ['taken', 'entryTaken'],
  ['bad-name', 'needsName'],
  ['bad-email', 'needsEmail'],
  ['bad-replay', 'entryDamaged'],
]);
const BY_STATUS: Partial<Record<number, TextKey>> = { 413: 'entryTooLarge', 429: 'entryTooFast' };
const REFUSAL = object({ code: optional(string()), message: optional(string()) });

export interface Entrant {
  name: string;
  email: string;
  replay: string;
}

export interface Answer {
  isTaken: boolean;
  text: TextKey;
  /** The server's own words, where it gave no code of ours. */
  reason?: string;
  /** For the host. */
  error?: GameError;
}

export function readName(typed: string): string {
  return unwrap(typed).replace(/\s+/g, ' ');
}

/** '' if it is no address. One that was copied from a mail program may have a name or `mailto:` around it. */
export function readEmail(typed: string): string {
  const text = unwrap(typed.normalize('NFKC'));
  const address = (/<([^<>]*)>$/.exec(text)?.[1] ?? text).replace(/^mailto:/i, '').trim();
  return /^[^\s@,;<>]+@([^\s@,;<>.]+\.)+[^\s@,;<>.]+$/.test(address) ? address : '';
}

async function readAnswer(response: Response): Promise<Answer> {
  const { ok, status, headers } = response;
  const isPlain = headers.get('content-type')?.startsWith('text/plain');
  const body: unknown = isPlain
    ? { message: await response.text() }
    : await response.json().catch(() => ({}));
  const { code, message } = is(REFUSAL, body) ? body : {};
  const known = REFUSALS.get(code ?? '');
  if (ok && !known)
    return {
      isTaken: true,
      text: is(object({ pending: literal(true) }), body) ? 'entryPending' : 'entrySent',
    };
  const text = known ?? BY_STATUS[status];
  const error = new GameError('network', `The entry was refused, with status ${status}.`);
  return text
    ? { isTaken: false, text }
    : { isTaken: false, text: 'entryRefused', reason: message?.slice(0, LONGEST_REASON), error };
}

export async function sendEntry(action: string, entrant: Entrant): Promise<Answer> {
  if (entrant.replay.length > LONGEST_REPLAY) return { isTaken: false, text: 'entryTooLarge' };
  try {
    const response = await fetch(action, {
      method: 'POST',
      headers: { Accept: 'application/json' },
      body: new URLSearchParams({ ...entrant }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return await readAnswer(response);
  } catch {
    const advice =
      'An entry got no answer. On another site, the answer needs an Access-Control-Allow-Origin header.';
    return { isTaken: false, text: 'entryUnknown', error: new GameError('network', advice) };
  }
}
