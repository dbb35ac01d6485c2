// Lanterns in a lemon tree by the sea. Its night is a dusk.
import { accompany } from '../browser/audio/notation.js';
import {
  at,
  box,
  byDay,
  disc,
  dull,
  lampColour,
  mirrored,
  mix,
  scatter,
  TERRAIN,
  times,
  unlit,
} from './art.js';
import type { Art, Group } from './art.js';
import { cloud, hills, leaf, leafyTree, ROUND_TREES, strewn, swag, type Point } from './nature.js';
import { house } from './house.js';
import type { Band, Scene } from './scene.js';

const SEA = byDay('#1fa9cf', '#3b3a86');
const FOAM = byDay('#fff', '#ffc9a8');
const CLOUD = byDay('#fffd', '#ff9fb022');
const CORD = byDay('#4a5c78', '#c9b4d8');
const SEA_LEVEL = -2.3;
const CHORDS = {
  F: 'F2*3 C3*3 A3*2',
  Dm: 'D3*3 A3*3 F3*2',
  B: 'A#2*3 F3*3 D3*2',
  C: 'C3*3 G3*3 E3*2',
};

/** A paper lantern of radius 1, about its centre. */
function lantern(paper: string, light: string): Art {
  return [
    ['#4a2c30', box(-0.4, -1, 0.8, 2, 0.08)],
    [paper, disc(0, 0, 1, 0.86)],
    [light, disc(0, 0, 0.56, 0.7)],
    ['#7a1e0033', `${disc(0, 0, 0.62, 0.84)}M0-.84v1.68`, 0.06],
  ];
}

function lanternString(from: Point, to: Point, count: number, first: number): Art {
  const [cord, places] = swag(from, to, 4.5, count);
  const hung = places.map(([x, y], index) => {
    const paper = lampColour(first + index);
    const halo: Art = [1.5, 2.1].map((radius) => [
      byDay('#0000', mix(paper, 13, '#0000')),
      disc(0, 0, radius),
    ]);
    return at(x, y + 2.7, [...halo, ...lantern(paper, byDay('#fff4', '#fff9'))], 2.7);
  });
  return [[CORD, cord, 0.3], ...hung];
}

function palm(x: number, size: number, lean: number): Group {
  const frond = (degrees: number): Group =>
    at(0, 0, [[byDay('#1f9160', '#1b2c48'), 'M0 0Q1.2-1 2.4.3 1.2-.25 0 0z']], 1, degrees);
  const fronds = [-52, -16, 22].map(frond);
  const art: Art = [
    [byDay('#a9794e', '#33264a'), 'M-.2 0Q-.1-3 .9-5h.2Q.3-3 .25 0z'],
    at(1, -5, [
      ...fronds,
      mirrored(fronds),
      [byDay('#6b4636', '#241c3a'), disc(-0.14, 0.2, 0.17) + disc(0.16, 0.22, 0.17)],
    ]),
  ];
  return at(x, 0.1, [lean < 0 ? mirrored(art) : at(0, 0, art)], size);
}

const BOAT: Art = [
  [byDay('#fff', '#ffd9c0'), 'M0-.3v-1.5q.7.7.8 1.5zM-.1-.3v-1.2L-.7-.3z'],
  [unlit('#e2503f'), 'M-.8-.22H.9L.6.1H-.55z'],
];

const PARASOL: Art = [
  [unlit('#fff'), 'M0 0v-1.3', 0.06],
  [unlit('#ff5d52'), 'M-.9-.85a.95.8 0 0 1 1.8 0z'],
  [unlit('#fff'), 'M-.55-.85Q-.45-1.3 0-1.39-.2-1.2-.2-.85zM.55-.85Q.45-1.3 0-1.39.2-1.2.2-.85z'],
];

const BALL: Art = [
  [unlit('#fff'), disc(0, 0, 1)],
  [unlit('#ff5d52'), 'M0-1a1 1 0 0 0 0 2Q-.8 0 0-1z'],
  [unlit('#2d8fe0'), 'M0-1a1 1 0 0 1 0 2Q.8 0 0-1z'],
];

const STARFISH = times(5, (arm) => leaf(0, 0, 1, arm * 1.257)).join('');

function hut(stripes: string): Art {
  return [
    ...house(unlit('#fff'), unlit(stripes)),
    [unlit(stripes), times(4, (plank) => box(-0.8 + plank * 0.457, -1.3, 0.229, 1.3)).join('')],
  ];
}

function airBalloon(colour: number): Art {
  return [
    [unlit('#a9794e'), box(-0.17, 0.14, 0.34, 0.22, 0.05)],
    [unlit(lampColour(colour)), 'M-.2.06C-.4-.1-.85-.45-.85-.95a.85.85 0 0 1 1.7 0c0 .5-.45.85-.65 1.01z'],
    [mix('#fff', 55, '#0000'), 'M-.1.06C-.6-.5-.6-1.5 0-1.8.6-1.5.6-.5.1.06z'],
  ];
}

function yacht(hull: string): Art {
  return [
    [unlit('#fff'), 'M.5-.2v-2Q-.8-1.5-.9-.2z'],
    [unlit('#ffd25e'), 'M.58-.2v-1.7L1.05-.2z'],
    [unlit(hull), 'M-.95-.14h2L.7.24H-.7z'],
  ];
}

function bands(): Band[] {
  const castle: Art = [
    [
      unlit('#e2b267'),
      'M-.9 0v-1.5h.2v.15h.14v-.15h.2v.25h.06v-.6h.18v.15h.24v-.15h.18v.6h.06v-.25h.2v.15h.14v-.15h.2V0z',
    ],
    [unlit('#ff5d52'), 'M0-1.7v-.6l.4.14L.04-2v.3z'],
  ];
  const wave: Art = [[FOAM, 'M-.6-.2q.2-.25.4 0t.4 0 .4 0', 0.08]];
  return [
    {
      ground: SEA,
      things: [yacht('#e2503f'), airBalloon(0), yacht('#1c3f7a'), yacht('#f5b323'), airBalloon(3)],
      fillers: [wave],
    },
    {
      ground: TERRAIN,
      things: [hut('#ff6b57'), hut('#2d8fe0'), hut('#f5b323'), hut('#1fb5a8')],
      fillers: [[palm(-0.4, 0.55, 1)], [palm(0.4, 0.45, -1)]],
    },
    {
      ground: TERRAIN,
      things: [
        castle,
        [at(0, -0.72, BALL, 0.78, 25)],
        hut('#ff8fc8'),
        [at(0, -0.72, lantern(unlit('#ff7a45'), unlit('#ffd45e')), 0.82)],
      ],
      fillers: [[at(0, 0, PARASOL, 1.2, -8)], [at(0, 0, [[unlit('#ff7a59'), STARFISH]], 0.45)]],
    },
  ];
}

const summer: Scene = {
  colours: {
    night: {
      background: '#1c1a4e',
      text: '#fff4e8',
      accent: '#ffbe5c',
      terrain: '#b9826f',
      foliage: '#123c3c',
      rim: '#ffd9a8',
      speck: '#fff9',
      glow: 0.56,
      tint: 0,
      red: 0.085,
      yellow: 0.135,
      blush: 0.055,
    },
    daylight: {
      background: '#7fd0f7',
      text: '#0e2a44',
      accent: '#b83412',
      terrain: '#fbe3ac',
      foliage: '#0f4d38',
      rim: '#fff',
      glow: 0.16,
      tint: 0.2,
    },
  },
  lampColours: ['#ff6b57', '#ffc53d', '#4fd8d0', '#ff8fc8', '#ff9d3d'],
  lamp: {
    glass: disc(-2, 0, 10.5, 12),
    flame: disc(-2, 0, 8, 5.6),
    gleam: 'M-11-3Q-2-12 7-3M-11 3Q-2 12 7 3',
    socket: 'M8.5-3.6h2v7.2h-2zM-13.5-3h1v6h-1z',
  },
  sky: {
    left: [cloud(CLOUD, 14, 46, 1), cloud(CLOUD, 62, 30, 0.6), ...lanternString([-2, 21], [44, -2], 5, 0)],
    right: [
      ...[13, 9.5].map((radius): Art[0] => [byDay('#fff7c255', '#0000'), disc(-17, 31, radius)]),
      [byDay('#ffe259', '#0000'), disc(-17, 31, 6.5)],
      cloud(CLOUD, -6, 42, 0.8),
      mirrored(lanternString([-2, 21], [44, -2], 5, 2)),
    ],
  },
  land: [
    ...[3.4, 2.5].map((radius): Art[0] => [byDay('#0000', '#ffe2a033'), disc(-9.6, SEA_LEVEL, radius)]),
    [byDay('#0000', '#ffe9a8'), disc(-9.6, SEA_LEVEL, 1.6)],
    [
      byDay('#6bb8b4', '#7a4a80'),
      `M5 ${SEA_LEVEL}q2-1.3 3.5-.7 2-1.4 4.5-.3 2 .3 4 1zM-26 ${SEA_LEVEL}q6-2 11 0z`,
    ],
    [SEA, box(-400, SEA_LEVEL, 800, 3)],
    [mix(SEA, 72, FOAM), hills(-1.05, 5, 0.08, 0)],
    [
      byDay('#0000', '#ffe9a8'),
      times(4, (row) => `M${-11 + row * 0.3} ${SEA_LEVEL + 0.2 + row * 0.28}h${2.8 - row * 0.6}`).join(''),
      0.1,
    ],
    [
      mix(SEA, 50, FOAM),
      times(26, (index) => `M${index * 1.7 - 22} ${SEA_LEVEL + 0.25 + scatter(index)}h.5`).join(''),
      0.05,
    ],
    at(7.3, -1.75, BOAT, 0.8),
    at(-14, -1.9, BOAT, 0.5),
    [FOAM, hills(-0.55, 3, 0.1, 1)],
    [TERRAIN, hills(-0.35, 7, 0.12, 2)],
    [mix(TERRAIN, 90, '#820'), hills(2.6, 11, 0.35, 3) + disc(0, 0.2, 4.4, 0.36)],
    [mix(TERRAIN, 76, '#820'), strewn(60, 5, (x, y, size) => disc(x, y, 0.03 * size))],
    palm(11.6, 1.25, -1),
    palm(12.6, 0.85, 1),
    palm(-13, 1.15, 1),
    palm(-18, 0.9, -1),
  ],
  props: [
    at(-3, 0.7, PARASOL, 0.95, -10),
    at(-1.7, 0.42, BALL, 0.3, 25),
    at(3.2, 0.45, [[unlit('#ff7a59'), STARFISH]], 0.3),
    at(-7, 1.4, [[unlit('#ff7a59'), STARFISH]], 0.26, 20),
    at(8.5, 1, PARASOL, 1.5, 9),
  ],
  tree: (outline) =>
    leafyTree(outline, [byDay('#7fd35c', '#4fa868'), byDay('#35a254', '#257a5c')], (places, size, layer) => [
      [
        byDay('#a9e873', '#6cc084'),
        places.map(([x, y], index) => leaf(x, y, size * 0.5, 6 * scatter(index + layer))).join(''),
      ],
      [
        byDay('#ffe14d', '#f2c84b'),
        places
          .flatMap(([x, y], index) =>
            (index + layer) % 3 || layer > 1 ? [] : disc(x, y + 0.2, size * 0.16, size * 0.2),
          )
          .join(''),
      ],
    ]),
  topper: lantern(dull('#ff7a45'), dull('var(--_topper)')),
  finish: {
    motion: 'rising',
    pieces: [
      [
        ['#ffe98a33', disc(0, 0, 0.7)],
        ['#fff3b0', disc(0, 0, 0.22)],
      ],
      [
        ['#ffb34733', disc(0, 0, 1)],
        ['#ffb347', disc(0, 0, 0.55)],
        ['#fff3c4', disc(0, 0, 0.3)],
      ],
    ],
  },
  bands,
  shapes: ['tree', 'fir', 'flower', 'heart', 'balloon'],
  shapePictures: ROUND_TREES,
  blocks: [
    '....TT....',
    '....TT....',
    '...TTTT...',
    '...TTTT...',
    '..TTTTTT..',
    '..TTTTTT..',
    '.ZZZZOOOO.',
    '.ZZZZOOOO.',
    '.ZZJJJJOO.',
    '..JJJJJJ..',
    '..JJJJJJ..',
    '...JJJJ...',
    '....II....',
  ],
  tune: [
    {
      secondsPerBeat: 0.25,
      voices: [
        {
          timbre: 'bell',
          gain: 0.22,
          notes: `A5*2 C6 A5*2 G5 F5*2 | D5*3 F5*3 A5*2 | A#5*2 D6 A#5*2 A5 G5 F5 | G5*6 -*2
            A5*2 C6 F6*2 E6 C6*2 | D6*3 A5*3 F5*2 | G5 A#5 D6 C6*2 G5 E5*2 | F5*6 -*2
            D6*3 F6*3 D6*2 | C6*3 A5*3 F5*2 | D5 F5 A#5 D6*2 C6 A#5 A5 | G5*3 E5*3 -*2`,
        },
        { timbre: 'harp', gain: 0.19, notes: accompany(CHORDS, 'F Dm B C F Dm C F B F B C') },
      ],
    },
  ],
};

export default summer;
