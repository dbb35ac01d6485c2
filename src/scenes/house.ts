// A house for a calendar's door, which each scene paints and trims in its own way.
import { at, box, disc, shining, type Art } from './art.js';

/** In a box of 40 by 24. */
export const GABLE = 'M0 24L20 3l20 21';

/** `roof` is the shape of the wall above the eaves, and `edge` is the line that is drawn along it. */
export function house(wall: string, trim: string, roof: string = GABLE, edge: string = roof): Art {
  return [
    [wall, box(-0.8, -1.36, 1.6, 1.36)],
    ['#0002', box(0.64, -1.34, 0.16, 1.34)],
    at(
      -0.8,
      -2.3,
      [
        [wall, roof],
        [trim, edge, 3.4],
        [shining('#ffd45e', '#0006'), disc(20, 18, 3.2)],
      ],
      0.04,
    ),
  ];
}
