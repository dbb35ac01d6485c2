// The attributes that both elements have, read from however they were typed.
import { optionError } from '../../engine/errors.js';
import { readKeyword, readLiteral, readSwitch, readText } from '../../engine/typed-text.js';
import { SCENE_NAMES, type SceneName } from '../../scenes/table.js';
import { THEMES, type Theme } from '../ui/theme.js';

// prettier-ignore
const CONTROL_GROUPS = [
  'play', 'touch', 'options', 'hint', 'solve', 'autoplay', 'sound', 'settings', 'records', 'share', 'challenge', 'data',
] as const;

export type ControlGroup = (typeof CONTROL_GROUPS)[number];

export interface Config {
  theme: Theme;
  scene: SceneName;
  controls: readonly ControlGroup[];
  /** A host that lists `touch` by name knows better than the screen: some touch displays pass for a mouse. */
  isTouchListed: boolean;
  hasDefaultControls: boolean;
  keys: 'focus' | 'page';
  label: string;
  shareUrl: string;
  /** It has `{replay}` in it. */
  entryUrl: string;
  rivalName: string;
  musicSrc: string;
  /** The name that keeps this element's data apart, or null to store nothing. */
  storage: string | null;
  timeZone?: string;
  autostart: boolean;
  autoplay: boolean;
  sound?: boolean;
  music?: boolean;
}

type ConfigAttributes = Partial<Record<keyof Config | 'baseUrl', unknown>>;

function readControls(value: unknown): Pick<Config, 'controls' | 'isTouchListed' | 'hasDefaultControls'> {
  const text = readText('controls', Array.isArray(value) ? value.join() : value).toLowerCase();
  const words = text === 'full' || text === 'none' ? [] : text.split(/[\s,]+/).filter(Boolean);
  const isLeavingOut = text !== 'none' && words.every((word) => word.startsWith('no-'));
  const named = (isLeavingOut ? words.map((word) => word.slice('no-'.length)) : words) as ControlGroup[];
  if (!named.every((group) => CONTROL_GROUPS.includes(group)))
    throw optionError('controls', value, `use full, none, or some of ${CONTROL_GROUPS.join(', ')}`);
  // A challenge is a way of sharing, and goes with it unless it is named by itself.
  if (named.includes('share')) named.push('challenge');
  return {
    controls: isLeavingOut ? CONTROL_GROUPS.filter((group) => !named.includes(group)) : named,
    hasDefaultControls: text === '',
    isTouchListed: words.includes('touch'),
  };
}

export function readAddress(
  name: string,
  value: unknown,
  base: string | undefined,
  protocols: string[],
): string {
  const text = readLiteral(value);
  if (!text) return '';
  try {
    const url = new URL(text, base);
    if (protocols.includes(url.protocol)) return url.href;
  } catch {
    // It is named below, like an address of the wrong kind.
  }
  throw optionError(name, value, 'use the address of a web page');
}

function readEntryUrl(value: unknown, base: string | undefined): string {
  // A form tool that makes a prefilled link escapes the braces.
  const address = readAddress('entry-url', value, base, ['http:', 'https:', 'mailto:']).replace(
    /(?:{|%7b)replay(?:}|%7d)/gi,
    '{replay}',
  );
  if (address && !address.includes('{replay}'))
    throw optionError('entry-url', value, 'write {replay} where the game is to go');
  return address;
}

function readTimeZone(value: unknown): string | undefined {
  const text = readText('time-zone', value)
    .replace(/\s*\/\s*/g, '/')
    .replace(/\s+/g, '_');
  try {
    return text ? new Intl.DateTimeFormat('en', { timeZone: text }).resolvedOptions().timeZone : undefined;
  } catch {
    throw optionError(
      'time-zone',
      value,
      'use the name of a zone, such as Europe/London or America/New_York',
    );
  }
}

export function readConfig(attributes: ConfigAttributes, defaultScene?: SceneName): Config {
  const storage = readLiteral(attributes.storage);
  const base = readLiteral(attributes.baseUrl) || undefined;
  return {
    theme: readKeyword('theme', attributes.theme, THEMES),
    scene: readKeyword('scene', readText('scene', attributes.scene) || defaultScene, SCENE_NAMES),
    ...readControls(attributes.controls),
    keys: readKeyword('keys', attributes.keys, ['focus', 'page']),
    label: readLiteral(attributes.label),
    shareUrl: readAddress('share-url', attributes.shareUrl, base, ['http:', 'https:', 'file:']),
    entryUrl: readEntryUrl(attributes.entryUrl, base),
    rivalName: readLiteral(attributes.rivalName),
    musicSrc: readLiteral(attributes.musicSrc),
    storage: storage.toLowerCase() === 'off' ? null : storage,
    timeZone: readTimeZone(attributes.timeZone),
    autostart: readSwitch(attributes.autostart) ?? false,
    autoplay: readSwitch(attributes.autoplay) ?? false,
    sound: readSwitch(attributes.sound),
    music: readSwitch(attributes.music),
  };
}
