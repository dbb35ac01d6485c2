// What the operator sets. A wrong setting keeps its default, and is named on screen.
import { MOTIONS } from '../../src/browser/motion.js';
import { SCENE_NAMES } from '../../src/scenes/table.js';
import { THEMES } from '../../src/shell/ui/theme.js';
import { attempt, GameError, optionError, quote } from '../../src/engine/errors.js';
import { tree } from '../../src/engine/index.js';
import { MODE_NAMES } from '../../src/engine/tetris/modes.js';
import { DIFFICULTIES } from '../../src/engine/tree/options.js';
import { readInteger, readKeyword, readText, unwrap } from '../../src/engine/typed-text.js';
import { readColour } from '../address.js';
import { GAMES, LANGUAGES, type Game, type Language } from '../games.js';
import { readHours } from './hours.js';
import { HEMISPHERES } from './seasons.js';

const LONGEST_WORDS = 200;
/** What a byte that isn't UTF-8 is decoded as. */
const GARBLED = '\ufffd';
const OTHER_NAMES = new Map([
  ['languages', 'lang'],
  ['language', 'lang'],
  ['greeting', 'message'],
]);

function wordsIn(name: string, value?: string): string[] {
  return readText(name, value)
    .toLowerCase()
    .split(/[\s,;&+]+/)
    .filter((word) => word && word !== 'and');
}

function readWords(name: string, value: string = ''): string {
  if (value.length > LONGEST_WORDS)
    throw optionError(name, value, `the limit is ${LONGEST_WORDS} characters`);
  return unwrap(value);
}

const READERS = {
  games(value?: string): Game[] {
    const names = wordsIn('games', value).map((name) => readKeyword('games', name, [...GAMES, 'both']));
    return names.length && !names.includes('both') ? ([...new Set(names)] as Game[]) : GAMES;
  },
  match: (value?: string) => readKeyword('match', value, ['on', 'off'] as const),
  title: (value?: string) => readWords('title', value) || 'Tinsel Arcade',
  message: (value?: string) => readWords('message', value),
  logo(value: string = ''): string {
    const name = unwrap(value).replace(/^\.\//, '');
    // The maker's preview has no folder.
    if (name.startsWith('data:image/')) return name;
    if (/[/\\:]/.test(name))
      throw optionError('logo', name, 'use the name of a picture in the kiosk’s folder');
    return encodeURIComponent(name);
  },
  'logo-background': (value?: string) => readColour('logo-background', value),
  scene: (value?: string) => readKeyword('scene', value, [...SCENE_NAMES, 'auto' as const]),
  hemisphere: (value?: string) => readKeyword('hemisphere', value?.replace(/ern\b/i, ''), HEMISPHERES),
  theme: (value?: string) => readKeyword('theme', value, THEMES),
  background: (value?: string) => readColour('background', value),
  text: (value?: string) => readColour('text', value),
  accent: (value?: string) => readColour('accent', value),
  lang(value?: string): Language[] {
    const codes = wordsIn('lang', value).map((code) => readKeyword('lang', code.split(/[-_]/)[0], LANGUAGES));
    return codes.length ? [...new Set(codes)] : ['en'];
  },
  sound: (value?: string) => readKeyword('sound', value, ['off', 'on', 'effects'] as const),
  motion: (value?: string) => readKeyword('motion', value, MOTIONS),
  shape: (value?: string) => tree.snapshot(tree.create({ shape: value })).options.shape ?? 'tree',
  rows: (value?: string) => readInteger('rows', value, 4, 19),
  difficulty: (value?: string) => readKeyword('difficulty', value, DIFFICULTIES),
  mode: (value?: string) => readKeyword('mode', value, MODE_NAMES),
  idle: (value?: string) => readInteger('idle', value, 5, 3600) ?? 60,
  hours: readHours,
  pin(value?: string): string {
    const pin = readText('pin', value).replaceAll(' ', '');
    // The wrong PIN is not shown, since it is probably close to the right one.
    if (!/^(\d{4,8})?$/.test(pin)) throw optionError('pin', '…', 'use 4 to 8 digits');
    return pin;
  },
};

export type KioskSettings = { [Name in keyof typeof READERS]: ReturnType<(typeof READERS)[Name]> };

/** A line of settings.txt, which the launcher has split at its first `=`, if it has one. */
function readLine([before, after]: [string, string]): [name: string, value: string] {
  const line = `${before.replaceAll(GARBLED, '')}${after ? '=' : ''}${after}`.trim();
  const [, typed, rest] = /^([^\s:=：＝]*)\s*[:=：＝]?\s*(.*)$/s.exec(line) ?? ['', '', ''];
  const name = OTHER_NAMES.get(typed.toLowerCase()) ?? typed.toLowerCase();
  const quoted = /^["“„].*["”“](?=\s*(#|$))/s.exec(rest)?.[0];
  // In words, a # that has no space after it is one of them.
  const comment = ['title', 'message', 'logo', 'shape'].includes(name) ? /\s#(\s.*)?$/s : /(?<=.)#.*|^#\s.*/s;
  return [name, quoted ?? rest.replace(comment, '')];
}

/** The screen is public, and a PIN can be typed on any line. */
function withoutPin(message: string, typed: string): string {
  return /(\p{Nd}\P{Nd}*){4}/u.test(typed) ? message.replace(/".*"/s, '"…"') : message;
}

export function readSettings(pairs: [string, string][]): { settings: KioskSettings; faults: string[] } {
  const given = new Map(pairs.map(readLine).filter(([name]) => name && !name.startsWith('#')));
  const isGarbled = pairs.flat().join().includes(GARBLED);
  const unknown = [...given.keys()]
    .filter((name) => !Object.hasOwn(READERS, name))
    .map((name) => quote(name.replace(/\p{Nd}.*/su, '…')));
  const faults = [
    ...(isGarbled ? ['settings.txt is not in UTF-8. Save it again with that encoding.'] : []),
    ...(unknown.length ? [`There is no setting ${[...new Set(unknown)].join(' or ')}.`] : []),
  ];
  const entries = Object.entries(READERS).map(([name, read]) => {
    const typed = given.get(name)?.includes(GARBLED) ? undefined : given.get(name);
    const value = attempt(() => read(typed));
    if (value instanceof GameError) faults.push(withoutPin(value.message, typed ?? ''));
    return [name, value instanceof GameError ? read() : value];
  });
  return { settings: Object.fromEntries(entries) as KioskSettings, faults };
}
