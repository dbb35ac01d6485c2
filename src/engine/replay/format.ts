// The text of a replay. docs/formats.md describes it.
import { GameError, withLimit } from '../errors.js';
import { hasher, hashText } from '../random.js';
import type { GameTypes, Rules, Stamped } from '../rules.js';
import { readText, unquote } from '../typed-text.js';
import { BitReader, BitWriter, damaged } from './bits.js';

const NEWEST_VERSION = 3;
const ENVELOPE = /^tinsel(\d+)([a-z]+)0/;
/** A line can break anywhere, inside the first word too. */
const OPENING = /[Tt]\s*i\s*n\s*s\s*e\s*l\s*\d[\d\s]{0,9}[a-z][a-z\s]{0,30}0[\da-zA-Z\s]*/;
/** The longest replay, in lines of 40 characters. */
const MOST_WORDS = 300_000;
const CHECKSUM_LENGTH = 7;
const LONGEST_HEADER = 40_000;
const LONGEST_REPLAY = 12_000_000;
export const MOST_COMMANDS = 1_000_000;

function checksum(hash: number): string {
  return hash.toString(36).padStart(CHECKSUM_LENGTH, '0');
}

function isSealed(text: string): boolean {
  return checksum(hashText(text.slice(0, -CHECKSUM_LENGTH))) === text.slice(-CHECKSUM_LENGTH);
}

/** A replay that grows command by command, so that saving a long game costs little. It never changes. */
export class Recording<G extends GameTypes> {
  private constructor(
    private readonly rules: Rules<G>,
    private readonly header: string,
    /** The oldest that will do, so that an older engine can check what it knows how to play. */
    private readonly version: number,
    private readonly commands: BitWriter = new BitWriter(),
    readonly count: number = 0,
    private readonly previous?: Stamped<G>,
    /** How many commands came before help did, and when it came. */
    private readonly firstHelp?: { index: number; at: number },
  ) {}

  static of<G extends GameTypes>(rules: Rules<G>, start: G['state']): Recording<G> {
    const header = new BitWriter();
    header.text(JSON.stringify(rules.codec.header(start)));
    return new Recording(rules, header.toString(), rules.codec.versionFor?.(start) ?? 1);
  }

  plus(command: Stamped<G>): Recording<G> {
    const { rules, header, count, previous } = this;
    const firstHelp = this.firstHelp ?? (command.assisted ? { index: count, at: command.at } : undefined);
    if (command.type === 'tick')
      return new Recording(rules, header, this.version, this.commands, count, previous, firstHelp);
    const commands = this.commands.copy();
    commands.number(command.at - (previous?.at ?? 0), rules.codec.waitBits);
    rules.codec.write(commands, command, previous);
    const version = Math.max(this.version, rules.codec.versionWith?.(command) ?? 1);
    return new Recording(rules, header, version, commands, count + 1, command, firstHelp);
  }

  text(endTime: number): string {
    const totals = new BitWriter();
    totals.number(this.count, 8);
    totals.number(endTime, 16);
    totals.bit(this.firstHelp ? 1 : 0);
    if (this.firstHelp) {
      totals.number(this.firstHelp.index, 8);
      totals.number(this.firstHelp.at, 16);
    }
    const body = `tinsel${this.version}${this.rules.name}0${totals.toString()}${this.header}${this.commands.toString()}`;
    return body + checksum(hashText(body));
  }
}

export interface Envelope {
  game: string;
  text: string;
  payloadAt: number;
}

/**
 * The replay in a message, which mail may have wrapped or quoted, a phone may have given a capital, and a friend
 * may have added words to. It ends with the word that makes its checksum right.
 */
export function findReplay(value: unknown): string | undefined {
  const message = unquote(readText('replay', typeof value === 'string' ? value : '', LONGEST_REPLAY));
  const found = OPENING.exec(message)?.[0];
  if (!found) return undefined;
  const text = `t${found.slice(1).replace(/\s+/g, '')}`;
  const hash = hasher();
  let end = 0;
  for (const word of found.split(/\s+/, MOST_WORDS)) {
    const hashed = Math.max(0, end - CHECKSUM_LENGTH);
    end += word.length;
    if (end < CHECKSUM_LENGTH) continue;
    if (checksum(hash(text.slice(hashed, end - CHECKSUM_LENGTH))) === text.slice(end - CHECKSUM_LENGTH, end))
      return text.slice(0, end);
  }
  return text;
}

/** Finds the replay in pasted text, and reads which game it is for. */
export function readEnvelope(value: unknown): Envelope {
  const text = findReplay(value) ?? '';
  const match = ENVELOPE.exec(text);
  if (!match) throw new GameError('bad-replay', 'This is not a replay. A replay starts with "tinsel".');
  if (+match[1] > NEWEST_VERSION) {
    throw new GameError('newer-version', 'The replay was made by a newer version of this game.');
  }
  if (+match[1] < 1) throw damaged();
  return { game: match[2], text, payloadAt: match[0].length };
}

export interface Replay<G extends GameTypes> {
  start: G['state'];
  endTime: number;
  /** Decodes as it goes, and can be read once. */
  commands: Iterable<Stamped<G>>;
}

function parseHeader(json: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(json) as object) };
  } catch {
    throw damaged();
  }
}

/** What a replay says of itself. Nothing of it has been played, so any of it may be false. */
export interface Claims {
  count: number;
  endTime: number;
  firstHelp?: { index: number; at: number };
  header: Record<string, unknown>;
  /** At the first command. */
  bits: BitReader;
}

export function readClaims({ text, payloadAt }: Envelope): Claims {
  const bits = new BitReader(text.slice(payloadAt, -CHECKSUM_LENGTH));
  if (!isSealed(text)) throw damaged();
  const count = bits.number(8);
  if (count > MOST_COMMANDS) {
    throw withLimit(
      new GameError('too-large', `The replay has ${count} commands. The limit is ${MOST_COMMANDS}.`),
      MOST_COMMANDS,
      'commands',
    );
  }
  const endTime = bits.number(16);
  const firstHelp = bits.bit() ? { index: bits.number(8), at: bits.number(16) } : undefined;
  bits.align();
  const header = parseHeader(bits.text(LONGEST_HEADER));
  bits.align();
  return { count, endTime, firstHelp, header, bits };
}

export function readReplay<G extends GameTypes>(rules: Rules<G>, envelope: Envelope): Replay<G> {
  if (envelope.game !== rules.name && isSealed(envelope.text))
    throw new GameError('bad-replay', 'The replay is of another game.');
  const { count, endTime, firstHelp, header, bits } = readClaims(envelope);
  const start = rules.codec.open(header);

  function* commands(): Generator<Stamped<G>> {
    let previous: Stamped<G> | undefined;
    for (let index = 0; ; index++) {
      if (index === firstHelp?.index) yield { type: 'tick', at: firstHelp.at, assisted: true };
      if (index === count) return;
      const at = (previous?.at ?? 0) + bits.number(rules.codec.waitBits);
      if (at > endTime) throw damaged();
      yield (previous = { ...rules.codec.read(bits, previous), at });
    }
  }
  return { start, endTime, commands: commands() };
}
