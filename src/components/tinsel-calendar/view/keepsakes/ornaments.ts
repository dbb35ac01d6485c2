// The keepsakes that decorate a room.
import { at, box, disc, FOLIAGE, SHADE, times, type Art } from '../../../../scenes/art.js';
import { inlay } from '../../../xmas-tree-puzzle/view/slab.js';
import * as drawings from '../../puzzles.js';
import {
  both,
  DARK_RED,
  flat,
  GLEAM,
  GOLD,
  GREEN,
  OLD_GOLD,
  RED,
  symmetric,
  type Keepsake,
} from './keepsake.js';

const HOLLY: Art = [
  ...both([
    at(
      0,
      0,
      [
        [GREEN, 'M0 0q.3-.1.35-.4.25.2.55 0 .15.25.5.3-.3.15-.35.42-.3-.15-.55.05Q.35.05 0 0z'],
        [SHADE, 'M.1 0l1.1-.08', 0.05],
      ],
      1,
      -12,
    ),
  ]),
  [RED, disc(-0.17, 0, 0.19) + disc(0.17, 0, 0.19) + disc(0, -0.26, 0.19)],
];
const BOW: Art = [
  ...both([
    [RED, 'M0 0C.5-.9 1.4-.9 1.35-.25 1.3.3.5.2 0 0z'],
    [DARK_RED, 'M0 0q.6-.45.85-.25Q.7 0 0 0z'],
  ]),
  [RED, disc(0, -0.05, 0.27)],
];

function bell(body: string, clapper: string, lip: string, shine: string, top: Art): Art {
  return [
    ...top,
    ...flat(body + clapper),
    [SHADE, clapper],
    [FOLIAGE, body],
    [GLEAM, lip, 0.3],
    [GLEAM, shine, 0.3],
  ];
}

export const ORNAMENTS: Partial<Record<string, Keepsake>> = {
  [drawings.BELL]: {
    foliage: '#824d00',
    rim: GOLD,
    clearance: 1,
    rise: 1.95,
    art: bell(
      symmetric(
        0,
        -0.25,
        1.7,
        -0.25,
        1.85,
        1.7,
        1.9,
        2.6,
        2.4,
        3.1,
        2.75,
        3.5,
        2.85,
        4.1,
        2.9,
        4.4,
        3.2,
        4.7,
        3.45,
        5.1,
        2.8,
        5.1,
        1,
        5.15,
        0,
        5.15,
      ),
      disc(0, 5.4, 0.74),
      'M-2.7 4.55Q0 4.3 2.7 4.55',
      'M-1.35 1.9Q-1.35.6-.6.3',
      [at(0, -0.55, BOW, 1.15)],
    ),
  },
  [drawings.GREAT_BELL]: {
    foliage: '#861a2b',
    rim: GOLD,
    clearance: 1.3,
    rise: 2,
    art: bell(
      symmetric(
        0,
        -0.25,
        3.1,
        -0.25,
        3.25,
        3,
        3.3,
        4.5,
        3.95,
        5.1,
        4.3,
        5.5,
        4.75,
        6.6,
        4.95,
        7.15,
        4.2,
        7.15,
        2,
        7.2,
        0,
        7.2,
      ),
      disc(0, 7.35, 1.15),
      'M-4.1 6.3Q0 5.9 4.1 6.3',
      'M-2.6 3.2Q-2.6 1-1.1.5',
      [at(0, -0.6, HOLLY, 1.7)],
    ),
  },
  [drawings.CANDLE]: {
    foliage: '#7c1729',
    rim: '#ffe2a8',
    side: 1.7,
    clearance: 1.25,
    rise: 2.1,
    art: [
      ...times(3, (ring): Art[0] => ['#ffc4541c', disc(0, 1.2, 2.1 + ring * 0.45)]),
      [OLD_GOLD, disc(3.55, 6.6, 0.5), 0.2],
      ...flat(
        box(-2.62, 2.88, 5.24, 4.3, 0.4) +
          symmetric(0, -1.15, 0.35, -0.3, 1.1, 0.45, 1.9, 1.25, 1.55, 2.05, 1.2, 2.9, 0, 3.1),
      ),
      [
        inlay('#a8353f'),
        'M-2.62 3.3q0-.42.4-.42h4.44q.4 0 .4.42v1.3a.4.4 0 0 1-.8 0V4a.4.4 0 0 0-.8 0 .4.4 0 0 1-.8 0 .4.4 0 0 0-.8 0v1.2a.42.42 0 0 1-.84 0V4.1a.3.3 0 0 0-.6 0 .3.3 0 0 1-.6 0z',
      ],
      [inlay('#a03c00'), symmetric(0, -1.15, 0.35, -0.3, 1.1, 0.45, 1.9, 1.25, 1.55, 2.05, 1.2, 2.9, 0, 3.1)],
      ['#ffb83826', symmetric(0, 0.3, 1.2, 1.6, 0.8, 2.3, 0.55, 2.8, 0, 2.8)],
      [GOLD, 'M-3.6 7.15h7.2q-.3.65-1.4.65h-4.4q-1.1 0-1.4-.65z'],
    ],
  },
  [drawings.GREAT_HEART]: {
    foliage: '#7c1630',
    rim: '#ffb9c2',
    clearance: 1.3,
    rise: 0.9,
    art: [
      ...flat(
        'M0 .75C.5-.5 1.6-.7 2.4-.6 4-.4 5 .9 4.95 2.4 4.9 4.4 2.6 6.2 0 8.5-2.6 6.2-4.9 4.4-4.95 2.4-5 .9-4-.4-2.4-.6-1.6-.7-.5-.5 0 .75z',
      ),
      [GLEAM, 'M-4.2 2.3Q-4.1.5-2.4.15', 0.4],
    ],
  },
  [drawings.GREAT_FIR]: {
    side: 1.1,
    clearance: 0.7,
    rise: 0.9,
    art: (scene) => [
      [inlay('#861a2b'), 'M-1.9 7.8h3.8l-.3 1.5q0 .2-.2.2h-2.8q-.2 0-.2-.2z'],
      ...scene
        .tree({
          middle: 0,
          reaches: [0, 1, 2, 3, 2, 3, 4, 4],
          tiers: [
            [0, 1],
            [2, 3],
            [4, 5],
            [6, 7],
          ],
          isTriangle: false,
        })
        .slice(1),
      [GOLD, 'M-1.6 9.3h3.2', 0.12],
    ],
  },
  [drawings.BAUBLE]: {
    foliage: '#173f8f',
    rim: '#cfe6ff',
    clearance: 1.4,
    rise: 2.4,
    art: [
      [OLD_GOLD, disc(0, -1.2, 0.38), 0.14],
      ...flat(disc(0, 4.3, 4.42)),
      [
        inlay('#6a2390'),
        'M-4.28 3.2Q0 4.4 4.28 3.2a4.42 4.42 0 0 1 0 2.2Q0 6.8-4.28 5.4a4.42 4.42 0 0 1 0-2.2z',
      ],
      [
        GLEAM,
        times(5, (gem) => `M${gem * 1.6 - 3.2} ${4.4 - 0.09 * (gem - 2) ** 2}l.4.55-.4.55-.4-.55z`).join(''),
      ],
      [GLEAM, 'M-3.3 2.5Q-2.7 1.1-1.3.7', 0.42],
      [GOLD, box(-0.85, -0.9, 1.7, 0.85, 0.15)],
      [SHADE, 'M-.42-.75v.55M0-.75v.55M.42-.75v.55', 0.08],
    ],
  },
};
