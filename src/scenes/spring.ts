// A tree in blossom on a meadow, with tulips, birds and a butterfly.
import { accompany } from '../browser/audio/notation.js';
import { at, byDay, disc, dull, far, lampColour, mirrored, mix, scatter, TERRAIN, unlit } from './art.js';
import type { Art, Group } from './art.js';
import {
  blossom,
  cloud,
  farTree,
  hills,
  leaf,
  leafyTree,
  ROUND_TREES,
  strewn,
  type Point,
} from './nature.js';
import { house } from './house.js';
import type { Band, Scene } from './scene.js';

const PINK = byDay('#ffb9d2', '#e58cb8');
const PETAL = byDay('#fff4f7', '#ffdcea');
const STEM = byDay('#2f8a4c', '#57a574');
const WOOD = byDay('#6b4636', '#6a4658');
const CLOUD = byDay('#fffd', '#0000');
const CHORDS = { G: 'G2 D3 B3', C: 'C3 G3 E4', D: 'D3 A3 F#3', Em: 'E3 B3 G3', Am: 'A2 E3 C4' };

function flowers(places: Point[], radius: number, paint: string): Art {
  const radiusOf = (index: number): number => radius * (0.7 + 0.5 * scatter(index));
  return [
    [paint, places.map(([x, y], index) => blossom(x, y, radiusOf(index), index)).join('')],
    ['#f0659b', places.map(([x, y], index) => disc(x, y, radiusOf(index) * 0.24)).join('')],
  ];
}

function tulip(x: number, y: number, colour: number, size: number): Group {
  const art: Art = [
    [STEM, 'M0 0v-.7', 0.06],
    [STEM, leaf(0, 0, 0.55, -2.1) + leaf(0, 0, 0.45, -1)],
    [lampColour(colour), 'M-.19-1.06l.11.1L0-1.1l.08.14.11-.1c.08.56-.46.56-.38 0z'],
  ];
  return at(x, y, art, size, 24 * scatter(x) - 12);
}

const BIRD: Art = [
  ['#f5a623', 'M3.6-6.2l1.7.6-1.7.6z'],
  [unlit('#4a94e0'), 'M-6.5-4.2L-2-3.8C-1-4.5-.6-7.6 1.8-7.6S4.6-4.4 3.6-2.4-1 .6-3.2-1.8z'],
  [unlit('#ffe2b8'), 'M3.9-4.6C4.4-2 2-.2-.4-.4 1-1.5 1.5-4 3.9-4.6z'],
  [unlit('#2d6cb8'), leaf(1, -3.6, 4.6, 2.85)],
  ['#1c1830', disc(2.5, -5.9, 0.42)],
];

const RABBIT: Art = [
  [PETAL, disc(0, -0.25, 0.34, 0.29) + disc(-0.28, -0.55, 0.2, 0.17) + disc(0.36, -0.14, 0.11)],
  [PETAL, leaf(-0.25, -0.6, 0.52, -1.5) + leaf(-0.22, -0.6, 0.5, -1) + disc(-0.2, -0.02, 0.17, 0.06)],
  ['#f59ab8', leaf(-0.245, -0.72, 0.28, -1.5) + disc(-0.47, -0.54, 0.03)],
  ['#1c1830', disc(-0.35, -0.58, 0.025)],
];

const [FOREWING, HINDWING] = [
  'M0 .1C.1-.6.7-1.05 1.05-.8S.9.3 0 .1z',
  'M0 .1C.3.1.95.2.8.7.6 1.1.1.75 0 .1z',
];
const WING: Art = [
  [dull('#c2410c'), FOREWING + HINDWING, 0.12],
  [dull('#ff9b54'), HINDWING],
  [dull('var(--_topper)'), FOREWING],
  [dull('#fff'), disc(0.7, -0.48, 0.16) + disc(0.42, -0.16, 0.08) + disc(0.5, 0.54, 0.11)],
  [dull('#ff9b54'), 'M0-.3Q.05-.7.25-.85', 0.05],
];

const BRANCH: Art = [
  [WOOD, 'M-3 29Q14 28 24 21T47 13M13 27q8 4 17 3M24 21q0-7 6-12', 1.1],
  [
    unlit('#74c46c'),
    [
      [8, 28, 1],
      [19, 24, -2],
      [28, 30, 0.7],
      [36, 15, 0.8],
      [42, 13, -1],
      [26, 13, -2.6],
    ]
      .map(([x, y, angle]) => leaf(x, y, 5, angle))
      .join(''),
  ],
  ...flowers(
    [
      [2, 26],
      [11, 24],
      [19, 31],
      [31, 30],
      [30, 8],
      [47, 13],
      [5, 32],
    ],
    2.9,
    PINK,
  ),
  ...flowers(
    [
      [6, 27],
      [15, 28],
      [24, 18],
      [26, 32],
      [43, 16],
    ],
    2.6,
    PETAL,
  ),
  at(35, 15, BIRD, 0.85),
];

function egg(shell: string, band: string): Art {
  return [
    [unlit(shell), 'M0-1.95C.45-1.95.78-1.2.78-.7a.78.74 0 0 1-1.56 0c0-.5.33-1.25.78-1.25z'],
    [unlit(band), 'M-.5-1.48l.17.13.16-.13.17.13.17-.13.16.13.17-.13', 0.09],
    [unlit(band), disc(0, -1.72, 0.07) + disc(-0.62, -0.7, 0.07) + disc(0.62, -0.7, 0.07)],
  ];
}

function daisy(petals: string): Art {
  return [
    [STEM, leaf(0, 0.25, 0.8, -0.3) + leaf(0, 0.25, 0.8, 3.45)],
    [unlit(petals), blossom(0, -0.74, 1.02, Math.PI / 2)],
    [unlit('#ffd84d'), disc(0, -0.72, 0.56)],
  ];
}

function bands(): Band[] {
  const birdHouse: Art = [...house(unlit('#7cc4e8'), unlit('#fff')), at(0.1, -2.2, BIRD, 0.07)];
  const blossomTree: Art = [
    farTree(PINK, WOOD, 0, 0, 1.1),
    ...flowers(
      [
        [-0.6, -1.2],
        [0.1, -1.9],
        [0.55, -1.3],
      ],
      0.2,
      PETAL,
    ),
  ];
  const tulips: Art = [tulip(-0.3, 0, 0, 1.3), tulip(0.3, 0.1, 1, 1.5)];
  return [
    {
      ground: TERRAIN,
      things: [
        house(unlit('#fff0d9'), unlit('#e0657f')),
        birdHouse,
        house(unlit('#ffd27a'), unlit('#8a5aa8')),
        daisy('#ffb9d2'),
      ],
      fillers: [blossomTree],
    },
    {
      ground: TERRAIN,
      things: [
        egg('#ff9cc2', '#fff'),
        daisy('#fff'),
        egg('#8fd0ff', '#fff'),
        daisy('#c9a2ff'),
        egg('#ffd84d', '#e0657f'),
      ],
      fillers: [tulips, [at(0, 0, RABBIT, 1.5)], tulips],
    },
  ];
}

const spring: Scene = {
  colours: {
    night: {
      background: '#191540',
      text: '#fbf1f6',
      accent: '#ffb3cf',
      terrain: '#2f6b58',
      foliage: '#4a1c48',
      rim: '#ffdcea',
      speck: '#fffc',
      glow: 0.3,
      tint: 0.9,
      red: 0.06,
    },
    daylight: {
      background: '#b4e1f6',
      text: '#23223f',
      accent: '#b42366',
      terrain: '#8fd16f',
      foliage: '#65234f',
      rim: '#fff4f7',
      glow: 0.11,
      tint: 0,
      yellow: 0.035,
    },
  },
  lampColours: ['#ff8fbd', '#ffd84d', '#8fd0ff', '#c9a2ff', '#fff3f0'],
  lamp: { glass: blossom(-2, 0, 13.5), flame: disc(-2, 0, 4.4), gleam: 'M-2 0h.1', socket: '' },
  sky: {
    left: [cloud(CLOUD, 22, 52, 1), cloud(CLOUD, 70, 20, 0.6), ...BRANCH],
    right: [
      [byDay('#fff6c466', '#fff1'), disc(-17, 28, 10)],
      [byDay('#ffe680', '#0000'), disc(-17, 28, 6.5)],
      [byDay('#0000', '#fff3d6'), 'M-16 21.6a6.5 6.5 0 1 0 5 9 5.6 5.6 0 0 1-5-9z'],
      cloud(CLOUD, -8, 38, 0.9),
      [byDay('#4d6a94', '#0000'), 'M-42 17q2-1.6 3.5.6 1-2.6 3.4-1.8M-35 23q1.5-1.2 2.6.5.8-2 2.6-1.4', 0.45],
    ],
  },
  land: [
    [byDay('#a5d8c4', '#4f5488'), hills(-2, 11, 0.9, 1)],
    [byDay('#8ccb8c', '#3b5f6e'), hills(-1, 9, 0.55, 6)],
    ...[-19, -14.5, -11.8, -10.2, 9.8, 11.5, 15, 18].map((x, index) =>
      farTree(
        index % 3 ? byDay('#ffb3d1', '#b56aa0') : byDay('#fff0f5', '#c995c2'),
        far('#6b4636', 70),
        x,
        -0.2,
        0.8 + 0.5 * scatter(index),
      ),
    ),
    [TERRAIN, hills(-0.3, 14, 0.22, 5)],
    [mix(TERRAIN, 86, '#064'), hills(2.4, 12, 0.4, 0) + disc(0, 0.2, 4.4, 0.36)],
    [
      mix(TERRAIN, 66, '#053'),
      strewn(46, 3, (x, y, size) => `M${x} ${y}l-.08 ${-0.14 * size}M${x + 0.08} ${y}l.05 ${-0.2 * size}`),
      0.045,
    ],
    [PETAL, strewn(34, 100, (x, y, size) => blossom(x, y, 0.1 * size))],
    [
      unlit('#ffd84d'),
      strewn(34, 100, (x, y, size) => disc(x, y, 0.035 * size)) + strewn(20, 300, (x, y) => disc(x, y, 0.06)),
    ],
  ],
  props: [
    ...[-9.6, -9.1, -4.1, -3.6, -3.05, -2.5, 4.2, 4.7, 8.8, 9.3, 9.8].map((x, index) =>
      tulip(x, 0.5 + 0.25 * scatter(index), index % 4, 0.8 + 0.25 * scatter(x)),
    ),
    at(-1.6, 0.55, BIRD, 0.075),
    at(3.15, 0.62, RABBIT),
  ],
  tree: (outline) =>
    leafyTree(outline, [PINK, byDay('#ef7fb0', '#bd5a98')], (places, size, layer) =>
      flowers(places, size * (0.3 - 0.04 * layer), layer < 2 ? PETAL : PINK),
    ),
  topper: [...WING, mirrored(WING), ['#4a2a3a', 'M0-.3V.6', 0.15]],
  finish: {
    motion: 'falling',
    pieces: [
      [['#ffc4da', leaf(-0.7, 0, 1.4, 0)]],
      flowers([[0, 0]], 0.8, '#fff4f7'),
      [['#ff9cc2', leaf(0, -0.6, 1.2, 1.5)]],
    ],
  },
  bands,
  shapes: ['tree', 'fir', 'egg', 'flower', 'heart'],
  shapePictures: ROUND_TREES,
  blocks: [
    '....ZZ....',
    '....ZZZZ..',
    '..ZZZZZZZ.',
    '.ZZZZZ.ZZZ',
    'ZZZ.ZZ..ZZ',
    'ZZ..ZZ....',
    '....ZZ....',
    '...JJJJ...',
    '..JJJJJJ..',
    '..JJSSJJ..',
    '..JJSSJJ..',
    '..JJTTJJ..',
    '..J.TT.J..',
  ],
  tune: [
    {
      secondsPerBeat: 0.33,
      voices: [
        {
          timbre: 'bell',
          gain: 0.22,
          notes: `D5 G5 B5 | D6*2 B5 | C6 E6*.5 D6*.5 C6 | B5*3 | A5 C6*.5 B5*.5 A5 | G5 B5 E5 | F#5 A5 D6 | A5*3
            D5 G5 B5 | E6*2 B5 | C6 E6*.5 G6*.5 E6 | D6*2 B5 | C6 A5 E5 | F#5 A5*.5 C6*.5 A5 | G5*5 -`,
        },
        { timbre: 'harp', gain: 0.15, notes: accompany(CHORDS, 'G G C G Am Em D D G Em C G Am D G G') },
      ],
    },
  ],
};

export default spring;
