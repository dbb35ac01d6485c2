// A fir in the snow, with presents and a star.
import {
  at,
  box,
  disc,
  dull,
  FOLIAGE,
  HORIZON,
  lampColour,
  mix,
  SHADE,
  TERRAIN,
  TRUNK,
  shining,
} from './art.js';
import type { Art, Group } from './art.js';
import { GABLE, house } from './house.js';
import type { Band, Scene, TreeOutline } from './scene.js';

const FAR_HILLS = mix(TERRAIN, 42, HORIZON);
const FAR_FIR = 'l.5.9h-.25l.45.8h-.3l.5.9h-1.8l.5-.9h-.3l.45-.8h-.25z';
const STAR = 'M0-1L.28-.39.95-.31.46.15.59.81 0 .48-.59.81-.46.15-.95-.31-.28-.39z';
const STAR_FACETS =
  'M0 0V-1L.28-.39zM0 0L.95-.31.46.15zM0 0L.59.81 0 .48zM0 0L-.59.81-.46.15zM0 0L-.95-.31-.28-.39z';
// prettier-ignore
const PANORAMA_FIRS = [
  [-262, 22], [-246, 28], [-180, 22], [-112, 27], [-99, 21], [-150, 24],
  [96, 25], [109, 19], [152, 24], [204, 17], [220, 24], [270, 27],
];

/** One tier: sides that sweep out to a tip, and a hem of soft points between the tips. */
function tierPath(middle: number, top: number, topReach: number, bottom: number, reach: number): string {
  const points = Math.max(3, Math.round(reach * 1.5));
  const step = (2 * reach) / points;
  const sag = (index: number): number => 0.34 * (1 - ((2 * index) / points - 1) ** 2);
  let hem = '';
  for (let index = 1; index <= points; index++) {
    const x = middle + reach - index * step;
    hem += `Q${x + step / 2} ${bottom + sag(index) + 0.42} ${x} ${bottom + sag(index)}`;
  }
  const waistX = topReach + (reach - topReach) * 0.5;
  const waistY = top + (bottom - top) * 0.76;
  return `M${middle + topReach} ${top}Q${middle + waistX} ${waistY} ${middle + reach} ${bottom}${hem}Q${middle - waistX} ${waistY} ${middle - topReach} ${top}z`;
}

function fir({ middle, reaches, tiers, isTriangle }: TreeOutline): Art {
  const boughs = tiers.map(([first, last], index): Art => {
    const [top, topReach] = index ? [first - 0.7, reaches[first] - 0.2] : [-0.85, 0];
    // An upper tier overhangs the next, which is what makes a fir of a triangle.
    const overhang = isTriangle && index < tiers.length - 1 ? 2.15 : 1.5;
    const path = tierPath(middle, top, topReach, last + 0.82, reaches[last] + overhang);
    const sheen = `color-mix(in oklab, ${FOLIAGE} 80%, var(--_preset-sheen, #7dffd0))`;
    return [
      at(0, 0.2, [[mix(FOLIAGE, 34, '#0006'), path]]),
      at(0, -0.1, [[`var(--tree-frost, ${mix('#fff', 86, FOLIAGE)})`, path]]),
      [mix(sheen, 4 + 50 * (1 - (index + 1) / tiers.length), FOLIAGE), path],
    ];
  });
  return [
    [TRUNK, `M${middle - 0.55} ${reaches.length - 0.5}h1.1v1.3q0 .45.3.6h-1.7q.3-.15.3-.6z`],
    ...boughs.reverse().flat(),
  ];
}

function present(x: number, width: number, height: number, colour: number): Group {
  return at(x, 0.1 - height, [
    [lampColour(colour), box(-width / 2, 0, width, height, 0.05)],
    [SHADE, box(-width / 2, 0, width, 0.27)],
    [lampColour(colour), box(-width / 2 - 0.05, 0, width + 0.1, 0.2, 0.05)],
    ['#fff8e6', `M0 ${height - 0.04}V0c-.3-.34-.46 0 0 0 .3-.34.46 0 0 0`, 0.08],
  ]);
}

function bands(): Band[] {
  const snow = '#f4f7ff';
  /** A little blue, so that the snow on a roof shows against it. */
  const slope = mix(TERRAIN, 80, '#8fb0e0');
  const houses = [
    house('#9c3f4a', snow),
    house('#2f6f6c', snow, 'M0 24v-7h6v-6h7V5h14v6h7v6h6v7', 'M0 17h6M6 11h7M13 5h14M27 11h7M34 17h6'),
    house('#b0733f', snow, 'M0 24L7 9h19V3h5v6h2l7 15', 'M7 9h19M26 3h5M31 9h2'),
    house('#4f5ba6', snow, 'M0 24q11-2 11-12a9 9 0 0 1 18 0q0 10 11 12', 'M11 11a9 9 0 0 1 18 0'),
    house('#7a4d88', snow, `${GABLE}M12 14V-2l8-14 8 14v16`, 'M10 0l10-17L30 0'),
  ];
  const smallFir: Art = [
    at(0, -2.66, [[snow, `M0 0${FAR_FIR}`]]),
    at(0, -2.55, [
      ['#1d6650', `M0 0${FAR_FIR}`],
      [shining('#ffd45e'), disc(0, 0, 0.16) + disc(-0.2, 1.3, 0.1) + disc(0.3, 2.1, 0.1)],
    ]),
  ];
  const snowman: Art = [
    ['#b4c3e4', disc(0.04, -0.68, 0.74) + disc(0.03, -1.66, 0.43)],
    [snow, disc(0, -0.7, 0.7) + disc(0, -1.68, 0.4)],
    [
      '#232838',
      `M-.42-1.95h.84v-.1h-.16v-.34h-.52v.34h-.16z${disc(-0.14, -1.76, 0.05)}${disc(0.14, -1.76, 0.05)}`,
    ],
    ['#ff8a3d', 'M0-1.69l.3.08-.3.04z'],
    [lampColour(0), 'M-.36-1.4q.36.16.72 0l.2.3', 0.14],
  ];
  const parcel: Art = [at(0, -0.2, [present(0, 0.72, 0.7, 0)], 2.1)];
  const smallParcels: Art = [present(0, 0.8, 0.55, 2)];
  return [
    { ground: slope, things: houses, fillers: [smallFir] },
    {
      ground: slope,
      things: [houses[2], snowman, houses[1], houses[0], parcel, houses[3]],
      fillers: [smallFir, smallFir, smallParcels],
    },
  ];
}

const winter: Scene = {
  colours: {
    night: {
      background: '#0c1531',
      text: '#f5f2ea',
      accent: '#ffc65a',
      terrain: mix('#dfeaff', 86, 'var(--_solid)'),
      foliage: '#0f4a3c',
      rim: TERRAIN,
      speck: '#fffc',
      glow: 0.16,
      tint: 1.5,
    },
    daylight: {
      background: '#bfe0f7',
      text: '#14263c',
      accent: '#bb2d3b',
      terrain: '#fff',
      foliage: '#125540',
      rim: TERRAIN,
      glow: 0.08,
      tint: 0.33,
    },
  },
  lampColours: ['#ff5a5f', '#ffb838', '#4fb8ff', '#e585ff', '#7dee8c'],
  lamp: {
    glass: 'M7 0c0-5.5-4-9.5-9.5-9.5C-9-9.5-14-4.5-16.5 0-14 4.5-9 9.5-2.5 9.5 3 9.5 7 5.5 7 0z',
    flame: disc(-2.5, 0, 6, 4.2),
    gleam: 'M-9.5-3.2Q-6.5-6.3-2.5-6.3',
    socket: 'M6.5-4.2h6v8.4h-6z',
  },
  land: [
    [FAR_HILLS, 'M-400-.4H-24q6-1.6 11-.9T-2-.9t11-.8 15 1.3H400V400H-400z'],
    [
      mix(FOLIAGE, 42, HORIZON),
      [-15, -11.4, -10.1, 9.9, 11.6, 14.8]
        .map((x, index) => `M${x} ${-3.5 + (index % 3) * 0.4}${FAR_FIR}`)
        .join(''),
    ],
    [TERRAIN, 'M-400 .2H-20q5-.9 10-.5T0-.45t10 .1 10 .55H400V400H-400z'],
    [mix(TERRAIN, 84, FOLIAGE), disc(0, 0.2, 4.6, 0.42)],
  ],
  panorama: [
    at(
      0,
      -3.2,
      [
        [FAR_HILLS, 'M-300 46q60-34 130-12T-40 30t130 2 110-8 100 16v60h-600z'],
        ...PANORAMA_FIRS.map(([x, y]) => at(x, y, [[mix('#0f4a3c', 55, HORIZON), `M0 0${FAR_FIR}`]], 10)),
        [TERRAIN, 'M-300 62q80-20 160-8T0 52t150 2 150 6v2000h-600z'],
      ],
      0.04,
    ),
  ],
  props: [present(-2.35, 0.8, 0.55, 2), present(-1.45, 0.7, 0.42, 0), present(3, 0.75, 0.52, 3)],
  tree: fir,
  topper: [
    [dull('var(--_topper)'), STAR],
    [dull('var(--_topper)'), STAR, 0.1],
    [SHADE, STAR_FACETS],
  ],
  finish: 'snow',
  bands,
  shapes: ['tree', 'fir', 'star', 'heart', 'snowman'],
  blocks: [
    'OO..II.JJ.',
    'OO..II.JJ.',
    '....II....',
    'ZZSZZZZJZZ',
    '.ZZZZTZZZ.',
    '..ZLZZZZ..',
    '.ZZZZZZOZ.',
    '..ZZJZZZ..',
    '...ZZZS...',
    '..ZTZZZZ..',
    '...ZZIZ...',
    '....ZZ....',
    '....TT....',
    '....TT....',
  ],
};

export default winter;
