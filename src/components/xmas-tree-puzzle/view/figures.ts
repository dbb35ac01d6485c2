// The named shapes that are not trees, each with its colours and trimmings.
import { FIGURES, type Figure } from '../../../engine/tree/shapes.js';
import { at, disc, FOLIAGE, mirrored, mix, SHADE, times, unlit, type Art } from '../../../scenes/art.js';
import { inlay, RIM, slab, type Body } from './slab.js';

/** In tiles. Wide enough that every tile whose centre is inside a figure lies on it. */
const MARGIN = 0.62;
const RIBBON = 'var(--tree-bulb-1, #ff5a5f)';
const LEAF = unlit('#5cc46c');
const STALK = unlit('#3f9a52');
const GLEAM = '#ffffff24';

/** Its art is in units of its height, from the middle of its top. */
type Trimmed = Omit<Body, 'draw'> & { art: Art };

/** What a figure is drawn from: its height in tiles, its margin in its own units, and its bare slab. */
type Trim = (rows: number, margin: number, bare: (more?: string) => Art) => Trimmed;

function pathOf({ polygon, discs }: Figure): string {
  return (polygon.length ? `M${polygon.join('L')}z` : '') + discs.map((round) => disc(...round)).join('');
}

function leaf(x: number, y: number, size: number, degrees: number): Art[number] {
  const art: Art = [
    [LEAF, 'M0 0C.2-.36.7-.34 1 0 .7.3.25.32 0 0z'],
    [SHADE, 'M0 0H1C.7.3.25.32 0 0z'],
  ];
  return at(x, y, art, size, degrees);
}

/** A band round the egg, between two heights from 0 to 1. Its edges zigzag by `wave`. */
function band(margin: number, top: number, bottom: number, wave: number): string {
  const point = (across: number, y: number): number[] => [
    across * 2 * Math.sqrt(y * (1 - y)) * (0.38 * (0.83 + 0.34 * y) + margin),
    y * (1 + 2 * margin) - margin + 0.05 * (1 - across * across),
  ];
  const half = (from: number, to: number, side: number): number[][] => [
    ...times(13, (step) => point(side * Math.sin((step / 6 - 1) * 1.571), from + (step % 2) * wave)),
    ...times(8, (step) => point(side, from + ((to - from) * step) / 8)),
  ];
  return `M${[...half(top, bottom, 1), ...half(bottom, top, -1)].join('L')}z`;
}

const TRIMS: Record<keyof typeof FIGURES, Trim> = {
  star: (_rows, _margin, bare) => ({
    foliage: '#27295e',
    rim: 'var(--_topper)',
    side: 1.4,
    clearance: 1.45,
    rise: 1.75,
    art: bare(),
  }),
  heart: (_rows, _margin, bare) => ({
    foliage: '#5a1529',
    rim: '#ffb9c2',
    side: 1.4,
    clearance: 1.45,
    rise: 0.6,
    art: bare(),
  }),
  snowman(rows, _margin, bare) {
    const hat = 'M-1.9-.2h3.8v-.3h-.7v-1.3h-2.4v1.3h-.7z';
    const behind: Art = [
      ['var(--_socket)', 'M3 5.2l2.3-1.5.2-.8m-.2.8l.8.1M-3 5.2l-2.3-1.5-.2-.8m.2.8l-.8.1', 0.16],
      [RIBBON, 'M2 3.2q1.1-.1 1.7-1.1l.7.5q-.6 1.1-2 1.4zM2 3.5q1.3.1 2.3-.5l.3.7q-1 .6-2.6.5z'],
    ];
    const inFront: Art = [
      ['#232838', hat],
      ['#fff', hat, 0.06],
      [RIBBON, 'M-1.2-.5h2.4v-.35h-2.4z'],
    ];
    return {
      foliage: '#294873',
      rim: '#fff',
      side: 0.8 + rows / 4,
      clearance: 1.45,
      rise: 0.6 + rows / 5,
      art: [at(0, 0, behind, 1 / 9), ...bare(), at(0, 0, inFront, 1 / 9)],
    };
  },
  egg(rows, margin, bare) {
    const blades: Art = times(9, (blade) => {
      const [out, up] = [0.07 + blade * 0.014, 0.3 - blade * 0.02 - (blade % 3) * 0.04];
      return [
        blade % 2 ? LEAF : STALK,
        `M${0.16 + blade * 0.028} 0q0 ${-up * 0.6} ${out} ${-up}Q${0.23 + blade * 0.03} ${-up * 0.4} ${0.22 + blade * 0.028} 0z`,
      ];
    });
    return {
      foliage: '#4a3190',
      rim: '#f3dcff',
      side: 0.9 + rows / 9,
      clearance: 1.3,
      rise: 1.45,
      art: [
        at(0, 1.01 + margin, [[STALK, disc(0, 0, 0.46, 0.025)], ...blades, mirrored(blades)]),
        ...bare(),
        [inlay('#00626e'), band(margin, 0.15, 0.26, 0.035) + band(margin, 0.74, 0.85, 0.035)],
        [inlay('#951a62'), band(margin, 0.38, 0.62, 0)],
        [
          GLEAM,
          times(5, (dot) =>
            disc((dot - 2) * 0.42 * (0.38 + margin), 0.55 - 0.009 * (dot - 2) ** 2, 0.045),
          ).join(''),
        ],
      ],
    };
  },
  flower(rows, margin, bare) {
    const around = (art: Art, from: number): Art =>
      times(6, (petal) => at(0, 0.5, art, 1, from + 60 * petal));
    const [tip, stem] = [0.5 + margin, 0.2];
    return {
      foliage: '#86205a',
      rim: '#ffc4e0',
      side: 1 + rows / 10,
      clearance: 0.9 + rows * stem,
      rise: 1.45,
      art: [
        [STALK, `M0 1V${1 + margin + stem}`, 0.05],
        leaf(0, 0.98 + margin + stem, 0.34, -22),
        mirrored([leaf(0, 0.99 + margin + stem, 0.29, -20)]),
        ...around([[mix(FOLIAGE, 45, RIM), disc(0, 0.2 - tip, 0.16, 0.225)]], 30),
        ...bare(),
        ...around([['#ffffff14', disc(0, -0.33 - margin / 3, 0.1 + margin / 3, 0.15 + margin / 4)]], 0),
        ...around([[SHADE, `M0-.15L.014 ${0.14 - tip}h-.028z`]], 30),
        [SHADE, disc(0, 0.5, 0.215)],
        [inlay('#9c4a00'), disc(0, 0.5, 0.19)],
      ],
    };
  },
  pumpkin(rows, margin, bare) {
    // From the outside in, since each overlaps the last.
    const lobes = [
      [0.3, 0.32, 0.44],
      [0.17, 0.26, 0.495],
      [0, 0.15, 0.51],
    ];
    const pair = ([x, across, down]: number[], grown: number): string =>
      disc(-x, 0.51, across + grown, down + grown) + disc(x, 0.51, across + grown, down + grown);
    const stalk: Art = [
      [STALK, 'M.03-.01c.1-.12.22-.1.2-.03s-.1.02-.04-.05.13-.03.17.02', 0.012],
      leaf(-0.02, 0, 0.27, 197),
      [unlit('#7c9a3e'), 'M-.09.04Q-.03-.02-.04-.13q.05-.04.1-.01Q.03-.03.09.04z'],
    ];
    return {
      foliage: '#7d2e06',
      rim: '#ffa53d',
      side: 1.4,
      clearance: 1.3,
      rise: 1.25 + rows * 0.14,
      art: [
        at(0, -margin, stalk),
        ...bare(lobes.map((lobe) => pair(lobe, 0)).join('')),
        ...lobes.flatMap((lobe, index): Art => [
          [SHADE, pair(lobe, margin)],
          [inlay(['#8a3000', '#9a3700', '#a63e00'][index]), pair(lobe, margin - 0.014)],
        ]),
      ],
    };
  },
  balloon: (rows, margin, bare) => ({
    foliage: '#a01730',
    rim: '#ffb3b8',
    side: 1.2,
    clearance: 1.3 + rows / 6,
    rise: 1.45,
    floats: true,
    art: [
      at(
        0,
        1 + margin,
        [
          [RIM, 'M0-.02l.05.075q-.05.02-.1 0z', 0.16 / rows],
          [inlay('#a01730'), 'M0-.02l.05.075q-.05.02-.1 0z'],
        ],
        1 + 4 * margin,
      ),
      ...bare(),
      at(
        0,
        -margin,
        [
          ['#0000001f', 'M.33.2C.5.5.25.93 0 .99-.08.98-.16.92-.22.84.1.92.42.55.33.2z'],
          [GLEAM, 'M-.31.33Q-.29.13-.13.075', 0.06],
          [GLEAM, disc(-0.312, 0.42, 0.028)],
        ],
        1 + 2 * margin,
      ),
    ],
  }),
};

export function figureBody(shape: keyof typeof FIGURES, width: number, rows: number): Body {
  const bare = (more: string = ''): Art => slab(pathOf(FIGURES[shape]) + more, MARGIN, 1 / rows);
  const { art, ...rest } = TRIMS[shape](rows, MARGIN / rows, bare);
  return { ...rest, draw: () => [at(width / 2, 0, art, rows)] };
}
