// What each part of the form is given.
import type { Design, Kind } from '../design.js';
import { pick } from '../parts.js';
import type { Library } from './library.js';
import type { Notices } from './notices.js';
import type { Entry } from './storage.js';

export interface Editor {
  readonly key: string;
  readonly kind: Kind;
  readonly design: Design;
  change: (changes: Partial<Design>) => void;
  /** For a change that takes an owner's work away, which can then be undone. */
  replace: (changes: Partial<Design>, text: string) => void;
  /** Runs work that can be refused, and says why if it is. */
  attempt: (work: () => Promise<void> | void) => void;
}

/** It stays with its design, so that a slow upload never lands in the next one. */
export function editorOf(opened: Entry, library: Library, notices: Notices): Editor {
  const { key, kind } = opened;
  const current = (): Design => (library.get(key) ?? opened).design;
  const fieldsOf = (changes: Partial<Design>): string[] =>
    Object.keys(changes).map((name) => `${key}/${name}`);

  function change(changes: Partial<Design>): void {
    notices.noteChange(fieldsOf(changes));
    const design = { ...current(), ...changes };
    library.put({ key, kind, design, changedAt: Date.now() }, [...Object.keys(changes), 'changedAt']);
  }

  function replace(changes: Partial<Design>, text: string): void {
    const before = pick(current(), Object.keys(changes) as (keyof Design)[]);
    // A second press changes nothing, and must leave the first one's undo.
    if (JSON.stringify(before) === JSON.stringify(changes)) return;
    change(changes);
    notices.say({ text, undo: () => change(before), fields: fieldsOf(changes) });
  }

  return {
    key,
    kind,
    get design() {
      return current();
    },
    change,
    replace,
    attempt: notices.attempt,
  };
}
