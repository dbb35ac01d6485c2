// What the embed page and the kiosk read from their address.
import { optionError } from '../src/engine/errors.js';
import { readText } from '../src/engine/typed-text.js';

/** A CSS colour that fetches nothing, or '' if none is given. Hex digits may lack their `#`. */
export function readColour(name: string, value: unknown): string {
  const colour = readText(name, value).replace(/^(?=[\da-f]{6}$)/i, '#');
  if (colour && (/url|var/i.test(colour) || !CSS.supports('color', colour)))
    throw optionError(name, colour, 'use a CSS colour');
  return colour;
}

/** The address's options. A colour typed as #ff0000 would otherwise end the query. */
export function optionsInAddress(): [name: string, value: string][] {
  const { search, hash } = new URL(location.href.replace(/=#(?=[\da-f]{3})/gi, '=%23'));
  return [search, hash].flatMap((part) => [...new URLSearchParams(part.slice(1))]);
}
