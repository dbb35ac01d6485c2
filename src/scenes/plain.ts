// Flat and quiet, for a brand or a blog.
import { accompany } from '../browser/audio/notation.js';
import { disc, FOLIAGE, mix, type Art } from './art.js';
import type { Scene, TreeOutline } from './scene.js';

const RIM = 'var(--_edge)';
const LAMP = '#ffd98a';
const CHORDS = { C: 'C3 G3 E4 G3', Am: 'A2 E3 C4 E3', F: 'F2 C3 A3 C3', G: 'G2 D3 B3 D3' };

/** A table lamp, whose shade holds every row, and whose stem holds the trunk's tile. */
function tableLamp({ middle, reaches }: TreeOutline): Art {
  const [reach, foot] = [Math.max(...reaches) + 0.45, reaches.length - 0.1];
  const path = `M${middle - reach} ${foot}c0 ${-foot * 0.6} ${reach * 0.45} ${-foot} ${reach} ${-foot}s${reach} ${foot * 0.4} ${reach} ${foot}H${middle}v.9-.9z`;
  const base = `M${middle - 1.3} ${foot + 1.32}h2.6`;
  return [
    [RIM, base, 0.4],
    [RIM, path, 1.1],
    [FOLIAGE, base, 0.3],
    [FOLIAGE, path, 1],
    [FOLIAGE, path],
  ];
}

const plain: Scene = {
  colours: {
    night: {
      background: '#15181e',
      text: '#f2f4f7',
      accent: '#9cc2ff',
      terrain: 'transparent',
      foliage: '#272d39',
      rim: mix(FOLIAGE, 78, '#fff'),
    },
    daylight: {
      background: '#f1f3f6',
      text: '#1a2130',
      accent: '#2453c2',
      terrain: 'transparent',
      foliage: '#273044',
      rim: FOLIAGE,
    },
  },
  lampColours: [LAMP, LAMP, LAMP, LAMP, LAMP],
  lamp: { glass: disc(0, 0, 10), flame: disc(0, 0, 5.5), gleam: '', socket: '' },
  land: [],
  props: [],
  tree: tableLamp,
  shapes: ['tree', 'fir', 'heart', 'flower', 'balloon'],
  shapePictures: {
    tree: 'M1 18C1 9 6 4 12 4s11 5 11 14h-9.5v3H17v2H7v-2h3.5v-3z',
    fir: 'M5 17C5 8 8 1 12 1s7 7 7 16h-5.5v4H17v2H7v-2h3.5v-4z',
  },
  blocks: [
    'IIII.SSLLL',
    'OOL...SSZL',
    'OOL.....ZZ',
    '.LL......Z',
    '..........',
    '..........',
    '....T.....',
    '...TTT....',
  ],
  tune: [
    {
      secondsPerBeat: 0.4,
      voices: [
        {
          timbre: 'bell',
          gain: 0.16,
          notes: 'E5*3 G5 | A5*2 E5*2 | F5*3 A5 | G5*4 | E5*2 G5 C6 | A5*3 E5 | F5*2 D5*2 | D5*3 -',
        },
        { timbre: 'harp', gain: 0.13, notes: accompany(CHORDS, 'C Am F G C Am F G') },
      ],
    },
  ],
};

export default plain;
