// The dictionaries of a page. They live on the global object, so that any script can add to them in any order.
import type { TetrisMessageKey } from '../../tetris-board/english.js';
import type { TreeMessageKey } from '../../xmas-tree-puzzle/english.js';
import type { sharedEnglish } from './english.js';

export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type MessageKey = keyof typeof sharedEnglish | TreeMessageKey | TetrisMessageKey;
export type Messages = Record<MessageKey, Message>;

export interface Registry {
  dictionaries: Map<string, Partial<Messages>>;
  listeners: Set<() => void>;
}

const REGISTRY = Symbol.for('tinsel-arcade.messages');

export function registry(): Registry {
  return ((globalThis as { [REGISTRY]?: Registry })[REGISTRY] ??= {
    dictionaries: new Map(),
    listeners: new Set(),
  });
}

/** Adds a language, or replaces some of its text, for every game on the page. */
export function addMessages(language: string, messages: Partial<Messages>): void {
  const { dictionaries, listeners } = registry();
  const tag = language.toLowerCase();
  dictionaries.set(tag, { ...dictionaries.get(tag), ...messages });
  for (const listener of listeners) listener();
}

/** Adds one of our own languages, beneath any text that the host has already given for it. */
export function addLanguage(language: string, messages: Messages): void {
  addMessages(language, { ...messages, ...registry().dictionaries.get(language) });
}
