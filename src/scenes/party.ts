// A cake on a table, under bunting and balloons.
import { accompany } from '../browser/audio/notation.js';
import {
  at,
  box,
  byDay,
  disc,
  dull,
  FOLIAGE,
  lampColour,
  mirrored,
  mix,
  scatter,
  shining,
  TERRAIN,
  times,
} from './art.js';
import type { Art, Group } from './art.js';
import { strewn, swag, type Point } from './nature.js';
import type { Band, Scene, TreeOutline } from './scene.js';

const CREAM = '#fff3e4';
const ICINGS = [CREAM, '#ff9cc6', '#8fe6d8'];
const CORD = byDay('#8a6a9a', '#d9c4f0');
const FLAME = 'M0-.42C.25-.1.15 0 0 0S-.25-.1 0-.42z';
const BALLOON = 'M0 0C-.5-.1-1-.7-1-1.35a1 1.05 0 0 1 2 0C1-.7.5-.1 0 0l.16.22h-.32z';
const CHORDS = { C: 'C3 E4 G2 E4', F: 'F2 A3 C3 A3', G: 'G2 B3 D3 B3', Am: 'A2 C4 E3 C4', End: 'C3*2 -*2' };

/** A candle that stands on a point. It is lit at the win. */
function candle(x: number, y: number, colour: number): Group {
  return at(x, y, [
    [lampColour(colour), box(-0.09, -0.62, 0.18, 0.66, 0.04)],
    ['#fffa', 'M-.06-.14l.12-.08M-.06-.38l.12-.08', 0.05],
    at(0, -0.66, [
      [shining('#ffd45e33'), disc(0, -0.16, 0.36)],
      [shining('#ffc233'), FLAME],
    ]),
  ]);
}

function cake({ reaches, tiers, middle }: TreeOutline): Art {
  const rows = reaches.length;
  const halves = tiers.map(([, last]) => reaches[last] + 0.95);
  const layers = tiers.map(([first, last], tier): Art => {
    const [half, top] = [halves[tier], first - 0.32];
    // Icing runs down only beside the tiles, where it hides no wire.
    const free = half - reaches[first] - 0.6;
    const drips = times(
      Math.floor(free / 0.42),
      (drip) => `M${half - 0.15 - drip * 0.42} ${first - 0.1}v${0.2 + 0.55 * scatter(drip + 5 * tier)}`,
    );
    const shoulder = half - (halves[tier - 1] ?? half);
    const side: Art = [
      [ICINGS[tier % 3], drips.join(''), 0.3],
      ...(shoulder > 0.8 ? [candle(half - Math.min(0.9, shoulder / 2), top, tier)] : []),
    ];
    return [
      [mix(FOLIAGE, tier % 2 ? 100 : 93, '#ffb0c0'), box(-half, top, 2 * half, last + 1.04 - top, 0.22)],
      [ICINGS[tier % 3], box(-half - 0.06, top - 0.02, 2 * half + 0.12, 0.34, 0.17)],
      ...side,
      mirrored(side),
    ];
  });
  const plate = Math.max(...halves) + 0.45;
  const stand: Art = [
    [byDay('#b79be6', '#e6dcff'), box(-plate, rows, 2 * plate, 0.26, 0.13)],
    [byDay('#5a3a9a', '#37206e'), `M-1.5 ${rows}q.95.3.95.8t-.75.85h2.6q-.75-.35-.75-.85t.95-.8z`],
  ];
  return [at(middle, 0, [...stand, ...layers.reverse().flat()])];
}

function balloon(colour: number): Art {
  return [
    [lampColour(colour), BALLOON],
    ['#fff9', 'M-.66-1.45q.05-.45.4-.6', 0.16],
  ];
}

/** Three balloons that are tied to a point. */
function bunch(x: number, y: number, size: number, first: number): Group {
  const ends: Point[] = [
    [-1.1, -3.6],
    [1.1, -3.9],
    [0, -5.1],
  ];
  const strings = ends.map(([across, up]) => `M0 0Q0 ${up / 2} ${across} ${up}`).join('');
  const balloons = ends.map(([across, up], index) =>
    at(across, up, balloon(first + index), 0.95, across * 12),
  );
  return at(x, y, [[CORD, strings, 0.04], ...balloons.reverse()], size);
}

function bunting(from: Point, to: Point, count: number, first: number): Art {
  const [cord, places] = swag(from, to, 4, count);
  const flags = places.map(([x, y, slope], index) =>
    at(x, y, [[lampColour(first + index), 'M-2.5 0h5L0 6z']], 1, slope),
  );
  return [[CORD, cord, 0.35], ...flags];
}

function corner(first: number): Art {
  const confetti = times(5, (colour): Art[0] => [
    mix(lampColour(colour), 70, '#0000'),
    times(
      4,
      (bit) =>
        `M${60 * scatter(bit + 9 * colour + first)} ${14 + 56 * scatter(bit + 31 * colour + 3 * first)}l${scatter(bit + colour) * 2 - 1} .8`,
    ).join(''),
    0.8,
  ]);
  return [
    [byDay('#fff5', '#ffffff0a'), 'M-6-6L130 150H50z'],
    ...confetti,
    ...bunting([-2, 21], [50, -2], 9, first),
    [lampColour(first + 1), `M6 19q-3 3 0 5${'t0 5'.repeat(4)}`, 0.8],
  ];
}

function cupcake(x: number, y: number, kind: number): Group {
  return at(x, y, [
    [lampColour(kind + 2), 'M-.34-.4h.68L.25 0h-.5z'],
    ['#0002', 'M-.14-.36l.03.33M.14-.36L.11-.03', 0.05],
    [ICINGS[kind], box(-0.4, -0.58, 0.8, 0.22, 0.11) + box(-0.27, -0.75, 0.54, 0.24, 0.12)],
    ['#e8304a', disc(0, -0.82, 0.1)],
  ]);
}

const HAT: Art = [
  [lampColour(2), 'M-.36 0L0-.95.36 0q-.36.12-.72 0z'],
  [
    CREAM,
    disc(0, -0.95, 0.11) + disc(-0.12, -0.18, 0.06) + disc(0.14, -0.26, 0.06) + disc(-0.02, -0.5, 0.06),
  ],
];

function smallCake(kind: number): Art {
  return [
    [mix(FOLIAGE, 72, '#ffb0c0'), box(-0.85, -1.4, 1.7, 1.4, 0.14)],
    [ICINGS[kind], 'M-.76-1.05v-.3h1.52v.45M-.56-1.35v.14M.56-1.35v.2', 0.2],
    [byDay('#b79be6', '#e6dcff'), 'M-.95 0h1.9', 0.12],
    ...[-0.4, 0, 0.4].map((x, index) => at(x, -1.45, [candle(0, 0, index + kind)], 0.7)),
  ];
}

function bands(): Band[] {
  const bigBalloons = times(5, (colour): Art => [
    [CORD, 'M0 .3q.15.2 0 .4t0 .4', 0.03],
    at(0, 0.22, balloon(colour), 0.76),
  ]);
  return [
    { things: bigBalloons, fillers: [[]] },
    {
      ground: TERRAIN,
      things: [
        smallCake(1),
        [at(0, 0, HAT, 2.2)],
        smallCake(0),
        bigBalloons[2],
        [at(0, 0, [cupcake(0, 0, 1)], 2.3)],
        smallCake(2),
        bigBalloons[1],
      ],
      fillers: [[bunch(0, 0, 0.36, 0)], [at(0, 0, [cupcake(0, 0, 0)], 1.2)], [bunch(0, 0, 0.36, 2)]],
    },
  ];
}

const party: Scene = {
  colours: {
    night: {
      background: '#24104a',
      text: '#fff2fa',
      accent: '#ffd23f',
      terrain: '#7a48c4',
      foliage: '#452029',
      rim: CREAM,
      glow: 0.2,
      tint: 0.9,
      red: 0.12,
    },
    daylight: {
      background: '#ffdcea',
      text: '#341447',
      accent: '#7a2bc2',
      terrain: '#a9e6e0',
      foliage: '#4d2426',
      rim: '#fff',
      glow: 0.05,
      tint: 0.2,
      yellow: 0.045,
    },
  },
  lampColours: ['#ff5c8a', '#ffcc33', '#3fc6ff', '#b57bff', '#4fe0a0'],
  lamp: {
    glass: 'M9 0C8-5 2-10.5-5-10.5a10.5 10.5 0 0 0 0 21C2 10.5 8 5 9 0l3.5 3v-6z',
    flame: disc(-4.5, 0, 5.5, 5),
    gleam: 'M-12-2q1-4.5 6-5',
    socket: '',
  },
  sky: { left: corner(0), right: [mirrored(corner(3))] },
  land: [
    bunch(-10.2, -0.5, 1, 0),
    bunch(10.2, -0.5, 1.1, 2),
    bunch(-15, -0.5, 0.7, 3),
    bunch(15.5, -0.5, 0.75, 0),
    [mix(TERRAIN, 84, '#206'), box(-400, 1, 800, 400)],
    [mix(TERRAIN, 30, '#fff'), `M-36 1.9${'a.6.5 0 0 0 1.2 0'.repeat(60)}`, 0.22],
    [TERRAIN, `M-400-.6H400V1.9H36${'a.6.5 0 0 1-1.2 0'.repeat(60)}H-400z`],
    [mix(TERRAIN, 86, '#206'), disc(0, 0.25, 3.4, 0.3)],
    ...times(5, (colour): Art[0] => [
      lampColour(colour),
      strewn(22, 50 * colour, (x, y) => disc(x, y / 2.6 - 0.4, 0.08, 0.045)),
    ]),
  ],
  props: [
    cupcake(-2.1, 0.7, 1),
    cupcake(-3.1, 0.8, 0),
    at(3.2, 0.75, HAT),
    cupcake(8.6, 0.6, 2),
    at(-8.8, 0.6, HAT, 1.2),
  ],
  tree: cake,
  topper: [
    ...times(10, (ray) =>
      at(0, 0, [[dull(lampColour(ray)), `M0-.52V${ray % 2 ? -0.78 : -1}`, 0.15]], 1, 36 * ray),
    ),
    [dull('var(--_topper)'), disc(0, 0, 0.33)],
  ],
  finish: {
    motion: 'falling',
    pieces: times(5, (colour) => [
      [lampColour(colour), colour % 2 ? 'M-.9 0q.3-.6.6 0t.6 0 .6 0' : 'M-.3 0h.6', colour % 2 ? 0.2 : 0.5],
    ]),
  },
  bands,
  shapes: ['tree', 'fir', 'balloon', 'heart', 'star'],
  shapePictures: {
    tree: 'M11 2h2v4h3v5h3.5v5H23v5H1v-5h3.5v-5H8V6h3z',
    fir: 'M11 0h2v4h2v6h2v6h2v7H5v-7h2v-6h2V4h2z',
  },
  blocks: [
    'SSSSSSSSSS',
    'STSZSSZSTS',
    'SSSSSSSSSS',
    'JSJSJJSJSJ',
    'JJJJJJJJJJ',
    'O.SSSSSS.O',
    'T.SSSSSS.T',
    '..JSJJSJ..',
    '..JJJJJJ..',
    '....OO....',
    '....OO....',
    '....TT....',
  ],
  tune: [
    {
      secondsPerBeat: 0.24,
      voices: [
        {
          timbre: 'reed',
          gain: 0.15,
          notes: `G5 G5*.5 A5*.5 G5 E5 | C6*2 G5*2 | A5 A5*.5 C6*.5 A5 F5 | G5*3 - | E5 A5*.5 B5*.5 C6 A5 | F5 A5 C6*2 | B5 D6 B5 G5 | D6*3 -
            E6 E6*.5 D6*.5 C6 G5 | E5 G5 C6*2 | A5 C6 F6 C6 | E6*3 - | C6 A5*.5 C6*.5 E6 C6 | A5 C6 A5 F5 | G5 B5 D6 B5 | C6*2 -*2`,
        },
        { timbre: 'harp', gain: 0.19, notes: accompany(CHORDS, 'C C F C Am F G G C C F C Am F G End') },
      ],
    },
  ],
};

export default party;
