// The one reader of a puzzle as people pass it on: an ID, a message or a link that holds one, or a save file of Net.
import { attempt, GameError } from '../errors.js';
import { readText, unquote } from '../typed-text.js';
import { parseId } from './net-id.js';
import type { TreeOptions } from './types.js';

/** Inside a message the size must have both sides, or a time of day would pass for one. */
const HEAD = /(?:^\d{1,9}|(?<!\d)\d{1,9}\s{0,3}x\s{0,3}\d{1,9})(?:\s?[wa]|b[\d.]{0,9}){0,3}\s{0,3}[:#]/gi;
const MOST_HEADS = 8;
const LINK_OPTIONS = ['seed', 'rows', 'shape', 'wrap', 'difficulty', 'puzzle'];

/** An ID's size says where it ends, since the words after it can look like hex digits. */
function idAt(text: string, { 0: head, index }: RegExpExecArray): string {
  const rest = text.slice(index + head.length);
  if (index === 0 && /^[\da-fvh\s]*$/i.test(rest)) return text;
  const [width, height = width] = head.split(/x/i).map((side) => parseInt(side));
  let id = head;
  let tiles = 0;
  for (const [word] of rest.matchAll(/[\da-z]+|\S/gi)) {
    if (!/^[\da-z]/i.test(word) || (tiles >= width * height && !/^[vh]+$/i.test(word))) break;
    id += word;
    tiles += word.replace(/[vh]/gi, '').length;
  }
  return id;
}

function findId(text: string): string | undefined {
  const ids = [...text.matchAll(HEAD)].slice(0, MOST_HEADS).map((head) => idAt(text, head));
  return ids.find((id) => !(attempt(() => parseId(id)) instanceof GameError)) ?? ids.at(-1);
}

function findSaveFile(text: string): string | undefined {
  const [game, size, tiles] = ['GAME', 'CPARAMS', 'DESC'].map(
    (name) => new RegExp(`\\b${name} *:\\d+:(\\S+)`).exec(text)?.[1],
  );
  return game === 'Net' && size && tiles ? `${size}:${tiles}` : undefined;
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part.replaceAll('+', ' '));
  } catch {
    return part;
  }
}

/** Our own links hold a puzzle's options. One that says `daily` names no puzzle in particular. */
function findLink(text: string): TreeOptions | undefined {
  const query = /[#?]game=tree(&[^\s<>"]*[^\s<>".,;:!?)])/.exec(text)?.[1] ?? '';
  const pairs = query.split(/&(?:amp;)?/).map((pair) => pair.split('=').map(decode));
  const options: TreeOptions = Object.fromEntries(
    pairs.filter(([name]) => LINK_OPTIONS.includes(name)) as [string, string][],
  );
  if (options.puzzle) return { puzzle: options.puzzle };
  return options.seed && options.seed.toLowerCase() !== 'daily' ? options : undefined;
}

/** The options of the puzzle that the text holds, if it seems to hold one. A damaged ID is returned as it is. */
export function findPuzzle(value: unknown): TreeOptions | undefined {
  const text = unquote(readText('puzzle', value));
  const link = findLink(text);
  if (link) return link;
  const puzzle = text.includes('SAVEFILE:')
    ? findSaveFile(text)
    : findId(text.replace(/%3a/gi, ':').replace(/%23/g, '#'));
  return puzzle ? { puzzle } : undefined;
}
