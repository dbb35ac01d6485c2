import { readKeyword } from '../../engine/typed-text.js';

export type Palette = 'tinsel' | 'conventional';

export function readPalette(value: unknown, usual: Palette): Palette {
  return readKeyword('palette', value, [usual, usual === 'tinsel' ? 'conventional' : 'tinsel']);
}
