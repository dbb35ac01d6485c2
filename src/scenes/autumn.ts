// A russet tree among harvest fields, with pumpkins and falling leaves.
import { accompany } from '../browser/audio/notation.js';
import { at, box, byDay, disc, dull, far, mix, scatter, TERRAIN, times, unlit } from './art.js';
import type { Art, Group } from './art.js';
import { cloud, farTree, hills, leaf, leafyTree, ROUND_TREES, strewn } from './nature.js';
import { house } from './house.js';
import type { Band, Scene } from './scene.js';

const LEAVES = ['#f5b32e', '#ee7a24', '#cf4426'];
const WOOD = byDay('#5c3a28', '#6a4434');
const CLOUD = byDay('#fffb', '#0000');
const MAPLE =
  'M0-1l.2.38.22-.1-.08.56.3-.26.08.18.3-.04-.14.34.12.1-.5.34.06.2L0 .6l-.56.1.06-.2-.5-.34.12-.1-.14-.34.3.04.08-.18.3.26-.08-.56.22.1z';
const CHORDS = { Am: 'A2 E3 C4 E3', F: 'F2 C3 A3 C3', C: 'C3 G3 E4 G3', G: 'G2 D3 B3 D3', Em: 'E2 B2 G3 B2' };

function maple(paint: string): Art {
  return [
    [paint, MAPLE],
    [paint, `${MAPLE}M0 .6V1`, 0.08],
    ['#6a1e0055', 'M0 .7V-.55M0 .45L.6-.1M0 .45L-.6-.1', 0.05],
  ];
}

function pumpkin(x: number, y: number, size: number): Group {
  const skin = (colour: string): string => byDay(colour, mix(colour, 80, '#301030'));
  const art: Art = [
    [unlit('#4d6b2a'), 'M0-1.4q0-.4.25-.5', 0.22],
    [skin('#d95c14'), disc(-0.5, -0.72, 0.58, 0.7) + disc(0.5, -0.72, 0.58, 0.7)],
    [skin('#f07a1c'), disc(-0.26, -0.73, 0.5, 0.74) + disc(0.26, -0.73, 0.5, 0.74)],
    [skin('#ff9632'), disc(0, -0.73, 0.34, 0.76)],
  ];
  return at(x, y, art, size);
}

function toadstool(x: number, y: number, size: number): Group {
  const art: Art = [
    [unlit('#fff0d9'), 'M0-.15v-.5', 0.34],
    ['#d9402a', 'M-.7-.6a.7.65 0 0 1 1.4 0z'],
    ['#fff0d9', disc(-0.3, -0.82, 0.1) + disc(0.1, -1.03, 0.09) + disc(0.36, -0.78, 0.08)],
  ];
  return at(x, y, art, size);
}

function fence(from: number): string {
  return `M${from - 0.3}-.45h5.4m0-.3h-5.4${times(7, (post) => `M${from + post * 0.8}-.1v-.85`).join('')}`;
}

// prettier-ignore
const BRANCH_LEAVES = [
  [3, 22, -20], [9, 33, 190], [13, 21, 10], [20, 33, 160], [20, 14, -30], [31, 30, 110], [30, 7, 30], [33, 21, 150], [38, 10, 20], [47, 13, 90], [12, 48, 130], [25, 41, 230],
];

function bands(): Band[] {
  const barn = house(unlit('#b8402c'), unlit('#fff0d9'), 'M0 24L6 10l14-7 14 7 6 14');
  const cottage = house(unlit('#f6e2bb'), unlit('#6b3a24'));
  const apple: Art = [
    [unlit('#d6372b'), disc(-0.24, -0.74, 0.62, 0.76) + disc(0.24, -0.74, 0.62, 0.76)],
    [WOOD, 'M0-1.4l.08-.36', 0.1],
    [unlit('#7ba23a'), leaf(0.08, -1.55, 0.55, -0.5)],
  ];
  const acorn: Art = [
    [unlit('#d9913d'), 'M-.68-1.3C-.8-.3-.3 0 0 .12.3 0 .8-.3.68-1.3z'],
    [unlit('#7a4a2a'), 'M-.8-1.24C-.8-2-.1-1.85-.06-1.85v-.2h.14v.2C.1-1.85.8-2 .8-1.24z'],
  ];
  const toadstoolHouse: Art = [[unlit('#fff0d9'), box(-0.6, -1.4, 1.2, 1.42, 0.3)], toadstool(0, -0.42, 1.4)];
  return [
    {
      ground: TERRAIN,
      things: [barn, cottage, toadstoolHouse],
      fillers: LEAVES.map((colour) => [farTree(unlit(colour), WOOD, 0, 0, 1.15)]),
    },
    {
      ground: TERRAIN,
      things: [[pumpkin(0, 0.06, 0.98)], acorn, toadstoolHouse, [pumpkin(0, 0.06, 0.98)], apple],
      fillers: [
        [toadstool(0, 0, 0.7)],
        [at(0, -0.3, maple(LEAVES[2]), 0.5, 30)],
        [at(0, -0.3, maple(LEAVES[0]), 0.5, -40)],
      ],
    },
  ];
}

const autumn: Scene = {
  colours: {
    night: {
      background: '#1e1433',
      text: '#fdf0e0',
      accent: '#ffa94d',
      terrain: '#452a34',
      foliage: '#461b18',
      rim: '#ffcf8f',
      speck: '#ffe9c9bb',
      glow: 0.3,
      tint: 0,
      red: 0.075,
      yellow: 0.06,
      blush: 0.02,
    },
    daylight: {
      background: '#c5dfe6',
      text: '#35200f',
      accent: '#a3380f',
      terrain: '#dcae58',
      foliage: '#5a2214',
      rim: '#fff0d9',
      glow: 0.05,
      tint: 0,
      red: 0.015,
      yellow: 0.085,
    },
  },
  lampColours: ['#ff6a3d', '#ffcb3d', '#ff9a2e', '#c6dc55', '#ffe3a3'],
  lamp: {
    glass: 'M8 0C8-12-8-14-17 0-8 14 8 12 8 0z',
    flame: disc(-2, 0, 7, 4.6),
    gleam: 'M7 0h-18M3 0l-5-5.5M3 0l-5 5.5M-3 0l-4-4M-3 0l-4 4',
    socket: '',
  },
  sky: {
    left: [
      cloud(CLOUD, 66, 22, 0.7),
      [WOOD, 'M-3 28Q14 28 24 20T45 13M13 26q8 4 16 3M24 20q0-7 5-11', 1.1],
      ...BRANCH_LEAVES.map(([x, y, degrees], index) =>
        at(
          x,
          y,
          maple(byDay(LEAVES[index % 3], mix(LEAVES[index % 3], 78, '#301030'))),
          index > 9 ? 2.4 : 4,
          degrees,
        ),
      ),
    ],
    right: [
      ...[17, 13].map((radius): Art[0] => [byDay('#fff4d044', '#ffc87814'), disc(-19, 30, radius)]),
      [byDay('#fff6dc', '#ffd98f'), disc(-19, 30, 9.5)],
      [
        byDay('#0000', '#e9a85555'),
        disc(-22, 27, 2) + disc(-15.5, 33, 2.6) + disc(-22.5, 34, 1.1) + disc(-16, 25.5, 1),
      ],
      cloud(CLOUD, -8, 42, 1),
      [
        byDay('#5c4a4a', '#1e1433'),
        times(
          5,
          (goose) => `M${-34 + Math.abs(goose - 2) * 3.6} ${18 + goose * 2.2}q1-.9 1.7.3.6-1.3 1.7-.8`,
        ).join(''),
        0.4,
      ],
    ],
  },
  land: [
    [far('#a9747c', 52), hills(-2.1, 12, 0.9, 8)],
    [far('#d18a3c', 76), hills(-1.1, 10, 0.5, 2)],
    ...[-19, -15.5, -13, -11.5, -9.8, 9.9, 11.4, 14.5, 18].map((x, index) =>
      farTree(far(LEAVES[index % 3], 92), far('#5c3a28', 80), x, -0.2, 0.9 + 0.6 * scatter(index + 3)),
    ),
    [TERRAIN, hills(-0.3, 13, 0.2, 0)],
    [mix(TERRAIN, 45, '#3a1c10'), fence(-13.5) + fence(8.8), 0.11],
    [mix(TERRAIN, 88, '#610'), hills(2.4, 10, 0.4, 4) + disc(0, 0.2, 4.4, 0.36)],
    ...LEAVES.map((colour, kind): Art[0] => [
      unlit(colour),
      strewn(38, 70 * kind, (x, y, size) => leaf(x, y, 0.24 * size, 1.6 * scatter(x) - 0.8)),
    ]),
  ],
  props: [
    pumpkin(-2.7, 0.55, 0.58),
    pumpkin(-1.7, 0.68, 0.38),
    toadstool(3, 0.55, 0.5),
    toadstool(3.55, 0.66, 0.32),
    pumpkin(8.6, 1, 0.75),
    pumpkin(9.8, 1.2, 0.45),
    pumpkin(-9.3, 1, 0.62),
  ],
  tree: (outline) =>
    leafyTree(outline, [byDay('#fbae2f', '#ec942c'), byDay('#e4631d', '#c24f1e')], (places, size, layer) =>
      [0, 1].map((kind) => [
        [
          ['#ffe07a', '#e2571f'],
          ['#ffc23d', '#a82a18'],
          ['#f08a2a', '#d1481f'],
        ][layer][kind],
        places
          .map(([x, y], index) =>
            leaf(x + kind * 0.3, y + kind * 0.25, size * 0.48, 6 * scatter(index + 9 * kind + layer)),
          )
          .join(''),
      ]),
    ),
  topper: [...maple(dull('#dc3a1c')), at(0, 0.14, maple(dull('var(--_topper)')), 0.62)],
  finish: { motion: 'falling', pieces: LEAVES.map(maple) },
  bands,
  shapes: ['tree', 'fir', 'pumpkin', 'heart', 'flower'],
  shapePictures: ROUND_TREES,
  blocks: [
    '..IIIIII..',
    '.IIIIIIII.',
    'IIITTTTIII',
    'IITIIIITII',
    'IIIIIIIIII',
    'IITTIITTII',
    'IITTIITTII',
    '.IIIIIIII.',
    '..IIIIII..',
    '....ZZ....',
    '.....ZZ...',
  ],
  tune: [
    {
      secondsPerBeat: 0.36,
      voices: [
        {
          timbre: 'reed',
          gain: 0.14,
          notes: `E5*1.5 A5*.5 A5 B5 | C6*2 A5*2 | G5*1.5 E5*.5 G5 C6 | B5*3 - | C6*1.5 B5*.5 A5 E5 | F5 A5 C6 A5 | G5*2 E5 G5 | A5*3 -
            C6 D6 E6*2 | D6*1.5 B5*.5 G5*2 | A5 C6 A5 F5 | E5*3 - | F5*1.5 G5*.5 A5 C6 | B5 G5 D5 G5 | E5 G5 B5 G5 | A5*3 -`,
        },
        { timbre: 'harp', gain: 0.17, notes: accompany(CHORDS, 'Am F C G Am F Em Am C G F Em F G Em Am') },
      ],
    },
  ],
};

export default autumn;
