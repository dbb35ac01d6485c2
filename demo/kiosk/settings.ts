// What the operator sets in the URL. A wrong setting keeps its default, and is named on screen.
import { THEMES } from '../../src/components/shared/play/setup.js';
import { attempt, GameError, optionError } from '../../src/engine/errors.js';
import { DIFFICULTIES } from '../../src/engine/tree/options.js';
import { readInteger, readKeyword, readText, unwrap } from '../../src/engine/typed-text.js';
import { GAMES, LANGUAGES, type Game } from '../games.js';

const READERS = {
  games(value?: string): Game[] {
    const names = readText('games', value)
      .split(/[\s,]+/)
      .filter(Boolean);
    return names.length ? [...new Set(names.map((name) => readKeyword('games', name, GAMES)))] : GAMES;
  },
  title: (value: string = '') => unwrap(value) || 'Tinsel Arcade',
  theme: (value?: string) => readKeyword('theme', value, THEMES),
  lang: (value?: string) => readKeyword('lang', value?.split(/[-_]/)[0], LANGUAGES),
  sound: (value?: string) => readKeyword('sound', value, ['off', 'on', 'effects'] as const),
  difficulty: (value?: string) => readKeyword('difficulty', value, DIFFICULTIES),
  idle: (value?: string) => readInteger('idle', value, 5, 3600) ?? 60,
  pin(value?: string): string {
    const pin = readText('pin', value);
    // The wrong PIN is not shown, since it is probably close to the right one.
    if (!/^(\d{4,8})?$/.test(pin)) throw optionError('pin', '…', 'use 4 to 8 digits');
    return pin;
  },
};

export type Settings = { [Name in keyof typeof READERS]: ReturnType<(typeof READERS)[Name]> };

export function readSettings(query: string): { settings: Settings; faults: string[] } {
  const given = new Map(
    [...new URLSearchParams(query)].map(([name, value]) => [name.trim().toLowerCase(), value]),
  );
  const faults = [...given.keys()]
    .filter((name) => !Object.hasOwn(READERS, name))
    .map((name) => `There is no setting "${name}". Use ${Object.keys(READERS).join(', ')}.`);
  const entries = Object.entries(READERS).map(([name, read]) => {
    const value = attempt(() => read(given.get(name)));
    if (value instanceof GameError) faults.push(value.message);
    return [name, value instanceof GameError ? read() : value];
  });
  return { settings: Object.fromEntries(entries) as Settings, faults };
}
