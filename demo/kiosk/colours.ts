// The venue's colours, for the kiosk's own screens and for the games.
import type { SceneName } from '../../src/scenes/table.js';
import { COLOURS } from '../games.js';
import { changedColours, colourOf, opposite, paletteOf } from '../maker/colours.js';
import type { KioskSettings } from './settings.js';

function asHex(colour: string): string {
  const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return colourOf([...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
}

/** Those that the operator leaves alone follow the background, so that they can be read. */
export function colourStyles(settings: KioskSettings): (scene: SceneName, prefersDark: boolean) => string {
  const colours = Object.fromEntries(
    COLOURS.filter((name) => settings[name]).map((name) => [name, asHex(settings[name])]),
  );
  return (scene, prefersDark) => {
    const design = { scene, theme: settings.theme, colours };
    const palette = paletteOf(design, prefersDark);
    return [
      ...changedColours(design).map(([name, colour]) => `--tinsel-${name}: ${colour}`),
      ...Object.entries(palette).map(([name, colour]) => `--preset-${name}: ${colour}`),
      `--on-accent: ${opposite(palette.accent)}`,
    ].join(';');
  };
}
