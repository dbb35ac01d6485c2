// Colours that can be read together, as #rrggbb.
import { modeLrgb, modeRgb, useMode, wcagContrast as contrast } from 'culori/fn';
import { presetOf, type Palette } from '../scenes.js';
import type { Design } from './design.js';

// The contrast of two colours is worked out in linear RGB.
useMode(modeRgb);
useMode(modeLrgb);

export { contrast };

type Colouring = Pick<Design, 'scene' | 'theme' | 'colours'>;

/** WCAG's ratios, with room for the cards, which are a little nearer to the text than the background is. */
const LEAST_CONTRAST = { text: 6, accent: 3.5 };
const FLAGGED_BELOW = { text: 4.5, accent: 3 };
const LEAST_LOGO_CONTRAST = 2.5;
/** A plate that does less for a logo's other colours is not worth its room. */
const LEAST_GAIN = 0.25;
const [BLACK, WHITE] = ['#000000', '#ffffff'];

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

export function colourOf(channels: number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

export function opposite(colour: string): string {
  return contrast(colour, WHITE) > contrast(colour, BLACK) ? WHITE : BLACK;
}

/** Culori's `interpolate` rounds some halves the other way, which would change the colours of saved designs. */
function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colourOf(channelsOf(from).map((channel, index) => channel + (target[index] - channel) * share));
}

/** The nearest shade of a colour that stands out from the ground. */
function mended(colour: string, ground: string, least: number): string {
  const shades = Array.from({ length: 21 }, (_, step) => mix(colour, opposite(ground), step / 20));
  return shades.find((shade) => contrast(shade, ground) >= least) ?? opposite(ground);
}

export function mend(name: 'text' | 'accent', palette: Palette): string {
  return mended(palette[name], palette.background, LEAST_CONTRAST[name]);
}

/** Colours that can be read by night may not be by day, so with any of the owner's own, `auto` changes none. */
function isPinned({ theme, colours }: Colouring): boolean {
  return theme === 'auto' && Object.keys(colours).length > 0;
}

/** The owner's own colours stand. Those that are left to the theme follow the background. */
export function paletteOf(design: Colouring, prefersDark: boolean = true): Palette {
  const { scene, theme, colours } = design;
  const palette = { ...presetOf(scene, theme, prefersDark || isPinned(design)), ...colours };
  if (!colours.background) return palette;
  const text =
    contrast(palette.text, palette.background) < LEAST_CONTRAST.text
      ? mix(opposite(palette.background), palette.background, 0.06)
      : palette.text;
  return {
    ...palette,
    text: mend('text', { ...palette, text }),
    accent: mend('accent', palette),
    ...colours,
  };
}

/** What has to be said to the element, which knows its theme's own. */
export function changedColours(design: Colouring): [string, string][] {
  const preset = presetOf(design.scene, design.theme);
  return Object.entries(paletteOf(design)).filter(
    ([name, colour]) => isPinned(design) || colour !== preset[name as keyof Palette],
  );
}

export function unreadable(palette: Palette): ('text' | 'accent')[] {
  return (['text', 'accent'] as const).filter(
    (name) => contrast(palette[name], palette.background) < FLAGGED_BELOW[name],
  );
}

/** A plate for a logo that would be lost on the background. */
export function logoGround(design: Design): string | undefined {
  const edges = design.logoEdges ?? design.logoColours.slice(0, 1);
  // The commoner a colour is, the more it counts.
  const clarityOn = (ground: string): number =>
    edges.reduce(
      (sum, colour, index) => sum + Math.min(LEAST_LOGO_CONTRAST, contrast(colour, ground)) / (index + 1),
      0,
    );
  const backgrounds = [true, false].map((prefersDark) => paletteOf(design, prefersDark).background);
  const [plate] = [opposite(edges[0] ?? BLACK), WHITE, BLACK].sort((a, b) => clarityOn(b) - clarityOn(a));
  const needsPlate = (background: string): boolean =>
    (edges.length > 0 && contrast(edges[0], background) < LEAST_LOGO_CONTRAST) ||
    clarityOn(plate) > clarityOn(background) + LEAST_GAIN;
  return backgrounds.some(needsPlate) ? plate : undefined;
}

/** Those that are not white, grey or black. */
export function liveliest(colours: string[]): string[] {
  const chroma = (colour: string): number =>
    Math.max(...channelsOf(colour)) - Math.min(...channelsOf(colour));
  return colours.filter((colour) => chroma(colour) > 30);
}

/** A dark and a light scheme in the logo's colours. */
export function schemesFrom(logoColours: string[]): Palette[] {
  const lively = liveliest(logoColours);
  const [main, second = main] = lively.length ? lively : logoColours;
  if (!main) return [];
  return [mended(main, WHITE, 13), mix(main, WHITE, 0.9)].map((background, index) => ({
    background,
    text: mix(opposite(background), main, 0.1),
    accent: mended(index ? main : second, background, 5),
  }));
}
