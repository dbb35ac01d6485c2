// What the demo's pages take from a scene and a theme. They are built with every scene inside.
import plain from '../src/scenes/plain.js';
import type { Scene } from '../src/scenes/scene.js';
import { SCENES, type SceneName } from '../src/scenes/table.js';
import type { Theme } from '../src/shell/ui/theme.js';
import type { COLOURS } from './games.js';

export type Palette = Record<(typeof COLOURS)[number], string>;

export const PREFERS_DARK = '(prefers-color-scheme: dark)';
/** These keep their own colours in every scene. */
const THEME_COLOURS = {
  retro: { background: '#140d06', text: '#ffd79a', accent: '#ff9b2f' },
  contrast: { background: '#000000', text: '#ffffff', accent: '#ffff00' },
};

export function artOf(scene: SceneName): Scene {
  return SCENES[scene].art.value ?? plain;
}

/** `prefersDark` matters only to the theme `auto`. */
export function presetOf(scene: SceneName, theme: Theme, prefersDark: boolean = true): Palette {
  if (theme === 'retro' || theme === 'contrast') return THEME_COLOURS[theme];
  const isNight = theme === 'auto' ? prefersDark : theme === 'night';
  const { background, text, accent } = artOf(scene).colours[isNight ? 'night' : 'daylight'];
  return { background, text, accent };
}
