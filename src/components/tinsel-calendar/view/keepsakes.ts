// What each of winter's drawn puzzles is a picture of. Each is drawn in tiles, from the middle of its top.
import { at, box, disc, FOLIAGE, mirrored, SHADE, times, type Art } from '../../../scenes/art.js';
import type { Scene } from '../../../scenes/scene.js';
import { inlay, slab, type Body } from '../../xmas-tree-puzzle/view/slab.js';
import * as drawings from '../puzzles.js';

export type Keepsake = Partial<Omit<Body, 'draw'>> & { art: Art | ((scene: Scene) => Art) };

const [GOLD, OLD_GOLD, RED, DARK_RED, WOOL, GREEN] = [
  '#ffd45e',
  '#d9a032',
  '#f0484f',
  '#b82837',
  '#fff8ec',
  '#3fa562',
];
const GLEAM = '#ffffff21';

const both = (art: Art): Art => [...art, mirrored(art)];
const flat = (path: string): Art => slab(path, 0.01);

/** A whole outline from its right half: a start, and then a control point and an end for each curve. */
function symmetric(...half: number[]): string {
  const right = times(half.length / 2, (index) => half.slice(2 * index, 2 * index + 2));
  const left = right.map(([x, y]) => [-x, y]).reverse();
  return `M${right[0].join()}Q${[...right.slice(1), ...left.slice(1)].join(' ')}z`;
}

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

export const KEEPSAKES: Partial<Record<string, Keepsake>> = {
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
  [drawings.STOCKING]: {
    foliage: '#921b2d',
    rim: '#ffc9c9',
    rise: 2.3,
    shift: 1,
    art: [
      [WOOL, 'M2.4-1v-1a.45.45 0 0 1 .9 0', 0.28],
      [RED, 'M2.4-1.6v-.05M2.5-2.28l.03-.03M3.17-2.3l.03.03', 0.28],
      [GREEN, box(-1, -2, 1.05, 1, 0.08)],
      [GOLD, 'M-.48-1v-1c-.35-.45-.55 0 0 0 .35-.45.55 0 0 0', 0.11],
      ...flat('M-1.15-.2h4.3v4.4q.05 1.95-1.85 1.95H-2q-1.35 0-1.35-1.2 0-1 .95-1.55 1.25-.7 1.25-1.6z'),
      [
        inlay('#0c5a40'),
        'M3.15 4.2q.05 1.95-1.85 1.95Q1.2 4.1 3.15 4.2zM-2 6.15q-1.35 0-1.35-1.2 0-1 .95-1.55Q-1.2 4.7-2 6.15z',
      ],
      [GLEAM, 'M-1.15.7h4.3v.5h-4.3zM-1.15 1.5h4.3v.25h-4.3z'],
      [WOOL, box(-1.5, -1.3, 5, 1.1, 0.4) + times(7, (puff) => disc(-1.1 + puff * 0.7, -0.4, 0.38)).join('')],
    ],
  },
  [drawings.MITTEN]: {
    foliage: '#1b4f8c',
    rim: '#cfe6ff',
    side: 1.3,
    clearance: 1.9,
    rise: 1.4,
    shift: 0.5,
    art: [
      ...flat(
        'M-2.65 2.6C-2.95.6-1.7-.5.5-.5S3.8.8 3.75 3v1.5q0 1.7-.95 2.6h-4.5Q-2.5 6.4-3.1 5.5C-3.9 4.7-4.9 3-4.45 2.25s1.4-.45 1.8.35z',
      ),
      [SHADE, 'M-2.65 2.6q.15.7.5 1.2', 0.12],
      at(
        0.5,
        2.8,
        times(6, (arm) => at(0, 0, [[GLEAM, 'M0-.3l.4-.7L0-1.9-.4-1z']], 1, arm * 60)),
      ),
      [GLEAM, times(6, (stitch) => `M${-2.2 + stitch * 0.92} 5.6l.46-.4.46.4-.46.4z`).join('')],
      [WOOL, box(-2.1, 7.05, 5.3, 1.25, 0.4)],
      ['#0000001a', times(9, (rib) => `M${-1.45 + rib / 2} 7.3v.75`).join(''), 0.1],
    ],
  },
  [drawings.HOUSE]: {
    foliage: '#5b2f1f',
    rim: '#e9b98a',
    side: 1.1,
    clearance: 0.6,
    rise: 1.95,
    art: [
      ['#ffffff4d', disc(2.2, -1.1, 0.27) + disc(2.65, -1.55, 0.36) + disc(3.3, -1.9, 0.44)],
      ...flat('M0-.55l4.1 4.1h-.45v3.6h-7.3v-3.6h-.45z'),
      [WOOL, 'M-4.3 3.35L0-.9l4.3 4.25', 0.52],
      [inlay('#7c1f28'), 'M0-.55L3.65 3.1h-7.3zM1.38-.2h1.24v2.4H1.38z'],
      [WOOL, box(1.2, -0.55, 1.6, 0.45, 0.2)],
      [SHADE, 'M-3.65 3.1h7.3v.25h-7.3z'],
      ...both([
        [
          inlay('#8a5200'),
          times(4, (pane) => box(1.2 + (pane % 2) * 0.86, 4.2 + (pane >> 1) * 0.86, 0.74, 0.74, 0.08)).join(
            '',
          ),
        ],
      ]),
      [inlay('#0c5a40'), 'M-.75 7.15V5.4a.75.75 0 0 1 1.5 0v1.75z'],
    ],
  },
  [drawings.PRESENT]: {
    foliage: '#0d5560',
    rim: GOLD,
    side: 0.8,
    clearance: 0.6,
    rise: 1,
    art: ((bow: string): Art => [
      ...flat(bow + box(-3.9, 1.88, 7.8, 1.3, 0.2) + box(-3.62, 2, 7.24, 5.15, 0.2)),
      [GLEAM, box(-3.9, 1.88, 7.8, 1.3, 0.2)],
      [inlay('#a01730'), `${bow}M-.7 1.8h1.4v5.35h-1.4z`],
      [SHADE, 'M-3.62 3.18h7.24v.3h-7.24zM0 1.6Q1.2.2 2 .6 1.8 1.5 0 1.6-1.8 1.5-2 .6-1.2.2 0 1.6z'],
      [inlay('#b8283c'), disc(0, 1.5, 0.62)],
    ])(
      `M0 1.9C-.1-.3 1.6-.7 2.3-.35 3.2.1 2.9 1.4 1.6 2.1h-3.2C-2.9 1.4-3.2.1-2.3-.35-1.6-.7.1-.3 0 1.9z${disc(0, 1.5, 0.62)}`,
    ),
  },
  [drawings.GINGERBREAD]: {
    foliage: '#77400f',
    rim: '#e8ab62',
    side: 1.2,
    clearance: 1.3,
    rise: 2.55,
    art: [
      ...slab(`M-3.2 3H3.2M.5 3l.5 1.8.6 1.95L.8 4.9H-.8l-.8 1.85.6-1.95.5-1.8z${disc(0, 0.4, 0.85)}`, 1.15),
      ...both([
        [WOOL, 'M3.7 2.25q.3.19 0 .38t0 .37 0 .38 0 .37M.85 7.35q.15-.3.37-.06t.38-.06.37-.06.38-.06', 0.11],
        [WOOL, disc(0.6, -0.8, 0.16)],
        ['#ff7d7d80', disc(1.15, -0.35, 0.2)],
      ]),
      [WOOL, 'M-.55-.38q.55.45 1.1 0', 0.11],
      [inlay('#a01730'), disc(0, 3, 0.27) + disc(0, 4, 0.27) + disc(0, 5, 0.27)],
    ],
  },
  [drawings.CROWN]: {
    foliage: '#4d2380',
    rim: GOLD,
    side: 1,
    clearance: 1.3,
    rise: 2.25,
    art: [
      ...flat(
        'M0-.75Q.8.8 1.9 1.7 2.3 1.2 2.45.2L3.8-.65Q3.5 2 3.65 4.7L3 6.15h-6l-.65-1.45Q-3.5 2-3.8-.65l1.35.85Q-2.3 1.2-1.9 1.7-.8.8 0-.75z',
      ),
      [GLEAM, 'M0 2.4l.8 1.1L0 4.6l-.8-1.1z' + disc(-2.2, 3.6, 0.5) + disc(2.2, 3.6, 0.5)],
      [
        GOLD,
        disc(0, -1, 0.36) +
          disc(-3.85, -0.8, 0.32) +
          disc(3.85, -0.8, 0.32) +
          box(-3.35, 6.08, 6.7, 0.8, 0.3),
      ],
      ...times(6, (jewel): Art[0] => [jewel % 2 ? '#2f8fe0' : RED, disc(jewel - 2.5, 6.48, 0.22)]),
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
