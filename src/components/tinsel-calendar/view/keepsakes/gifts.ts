// The keepsakes that are given, worn or eaten.
import { at, box, disc, SHADE, times, type Art } from '../../../../scenes/art.js';
import { inlay, slab } from '../../../xmas-tree-puzzle/view/slab.js';
import * as drawings from '../../puzzles.js';
import { both, flat, GLEAM, GOLD, GREEN, RED, WOOL, type Keepsake } from './keepsake.js';

export const GIFTS: Partial<Record<string, Keepsake>> = {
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
};
