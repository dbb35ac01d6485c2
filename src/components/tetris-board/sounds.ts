// A tune of our own, and the game's effects.
import { accompany, effect } from '../../browser/audio/notation.js';
import type { Phrase } from '../../browser/audio/synth.js';
import type { TetrisEvent } from '../../engine/tetris/types.js';

const BASS = {
  Dm: 'D3*2 A3 D3*2 A3 F3 A3',
  C: 'C3*2 G3 C3*2 G3 E3 G3',
  G: 'G2*2 D3 G2*2 D3 B2 D3',
  F: 'F2*2 C3 F2*2 C3 A2 C3',
  Am: 'A2*2 E3 A2*2 E3 C3 E3',
};

export const TUNE: Phrase[] = [
  {
    secondsPerBeat: 0.22,
    voices: [
      {
        timbre: 'reed',
        gain: 0.17,
        notes: `D5*3 F5 A5*2 G5 F5 | E5*3 G5 E5*2 C5*2 | D5*3 G5 B5*2 A5 G5 | A5*6 -*2
          D5*3 F5 A5*2 C6 A5 | G5*3 E5 G5*2 C6*2 | B5*2 A5 G5 D5*2 E5*2 | D5*6 -*2
          C6*3 A5 F5*2 A5 C6 | D6*3 B5 G5*2 B5 D6 | E6*2 C6 A5 C6*2 B5 A5 | A5*2 G5 E5*4 -
          F5*3 A5 C6*2 A5 F5 | G5*3 E5 C5*2 E5 G5 | B5*2 G5 D5 E5*2 G5 E5 | D5*6 -*2`,
      },
      { timbre: 'harp', gain: 0.2, notes: accompany(BASS, 'Dm C G Dm Dm C G Dm F G Am Am F C G Dm') },
    ],
  },
];

const EFFECTS: Partial<Record<TetrisEvent['type'], Phrase[]>> = {
  won: effect('bell', 0.1, 'D5 F#5 A5 D6 A5 D6 F#6*7', 0.22),
  lost: effect('reed', 0.15, 'A4 F4 E4 D4*4', 0.2),
  level: effect('bell', 0.07, 'A5 D6 E6 A6*4', 0.2),
  clear: effect('bell', 0.055, 'D5 A5 D6*3', 0.22),
  lock: effect('tap', 0.08, 'D3', 0.5),
  hold: effect('tap', 0.04, 'A4 D5', 0.2),
  turn: effect('tap', 0.04, 'A5', 0.16),
  move: effect('tap', 0.03, 'D5', 0.1),
};
const GREAT_CLEAR = effect('bell', 0.055, 'D5 F5 A5 C6 D6 A6*5', 0.22);

/** The most important of what happened: they are listed in that order. */
export function effectFor(events: TetrisEvent[]): Phrase[] | undefined {
  const type = (Object.keys(EFFECTS) as TetrisEvent['type'][]).find((name) =>
    events.some((event) => event.type === name),
  );
  const isGreat =
    type === 'clear' &&
    events.some((event) => event.type === 'clear' && (event.rows.length === 4 || event.spin !== 'none'));
  return isGreat ? GREAT_CLEAR : type && EFFECTS[type];
}
