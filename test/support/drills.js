// Drills as their authors write them, and a player who sometimes goes wrong.
import { tetris } from '#lib/engine/index.js';
import { Random } from '#lib/engine/random.js';
import { thinkOn } from '#lib/engine/thought.js';
import { play, times } from './play.js';

export const think = (thought) => thinkOn(thought, Infinity).result;

/** What the flat-top and the castle-top TKI leave after their T-spin double. */
const TKI_FORMS = '...JJJ..../L..ZZJS...;.......J../L..ZZ.SJJJ'.split(';');
const PERFECT_CLEAR_OPENER = 'LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT';

export const TKI = { goal: 't-spin-double', queue: 'I,[^I]!', target: TKI_FORMS[0] };
export const DRILLS = {
  'TKI, one form': TKI,
  'TKI, two forms': { ...TKI, queue: '*p7', target: TKI_FORMS.join(';') },
  'An opener to build': { goal: 'build', queue: '*p7', target: PERFECT_CLEAR_OPENER },
  'A perfect clear of four pieces': { goal: 'perfect-clear', queue: 'I,*p4', field: PERFECT_CLEAR_OPENER },
  'A perfect clear of six pieces': {
    goal: 'perfect-clear',
    queue: '*p7',
    field: times(4, '####......').join('/'),
  },
  'A perfect clear of seven pieces': {
    goal: 'perfect-clear',
    queue: '*p7',
    field: times(4, '###.......').join('/'),
  },
  'A T-spin double of three pieces': {
    goal: 'tsd',
    queue: '[^T]p2,T',
    field: '#.......##/##...#####/###.######',
  },
  'A T-spin double of five pieces': {
    goal: 'tsd',
    queue: 'T,[^T]p4',
    field: '#........./###.....##/####.#####',
  },
  'Any T-spin double from a bag': { goal: 'tsd', queue: '*p7' },
};

export function followOnePiece(state) {
  return tetris.suggest(state).reduce((now, command) => tetris.step(now, { ...command, at: 0 }).state, state);
}

export function dropAnywhere(state, random = new Random(1)) {
  const steering = [times(random.below(4), 'cw'), times(random.below(6), random.pick(['left', 'right']))];
  return play(tetris, state, random.below(5) ? [] : 'hold', ...steering, 'hard-drop').state;
}
