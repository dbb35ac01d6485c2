// A name for each design's files, so that one download never replaces another design's.
import { LONGEST_FILE_NAME } from '../design.js';
import { withName } from '../people/placeholder.js';
import type { Entry } from './storage.js';

const LONGEST_STEM = 40;

function stemOf(title: string): string | undefined {
  const words = title
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ß', 'ss')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, LONGEST_STEM);
}

/** Without its extension, the number that a browser gives a second download, or signs that mean something in a path. */
export function cleanFileName(typed: string): string {
  return typed
    .trim()
    .replace(/( ?\(\d+\))?\.html?$/i, '')
    .replace(/[^\p{L}\p{M}\p{N} _.-]+/gu, '-')
    .replace(/^[ .-]+|[ .-]+$/g, '')
    .slice(0, LONGEST_FILE_NAME);
}

/** The owner's choice, or else the title. Where titles are alike, the oldest design has the plain one. */
export function fileNameOf(entry: Entry, all: Entry[]): string {
  const chosenFor = ({ design }: Entry): string => cleanFileName(design.fileName);
  const older = all.filter((other) => other.key < entry.key && other.changedAt && !chosenFor(other));
  const taken = new Set(all.map(chosenFor));
  const freeName = ({ kind, design }: Entry): string => {
    const stem = stemOf(kind === 'card' ? withName(design.title, '') : design.title);
    const withKind = stem ? `${stem}-${kind}` : kind;
    let name = stem && !taken.has(stem) ? stem : withKind;
    for (let count = 2; taken.has(name); count++) name = `${withKind}-${count}`;
    return name;
  };
  for (const other of older.sort((a, b) => a.key.localeCompare(b.key))) taken.add(freeName(other));
  return chosenFor(entry) || freeName(entry);
}
