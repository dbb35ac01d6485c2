// Feeds each of our parsers with damaged versions of good input. The only failure allowed is a GameError.
import { readFileSync } from 'node:fs';
import { isEntry, kindOf, readExport } from '#lib/browser/storage/entries.js';
import { readFumen } from '#lib/components/tetris-diagram/fumen.js';
import { exerciseOf } from '#lib/components/tetris-diagram/practice/exercise.js';
import { readDate } from '#lib/components/tinsel-calendar/dates.js';
import { GameError, tetris, tree, verifyReplay } from '#lib/engine/index.js';
import { hashText, Random } from '#lib/engine/random.js';
import { readSettings } from '../../demo/kiosk/settings.js';
import { newDesign, readDesign } from '../../demo/maker/design.js';
import { readLink } from '../../demo/maker/links.js';
import { proposeDoors } from '../../demo/maker/list/door-list.js';
import { readPeople } from '../../demo/maker/people/people-list.js';
import { MakerError } from '../../demo/maker/phrase.js';
import { DRAWN, OPENER, QUIZ, RISING, SLOT } from './fumens.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8').trim();

/** Gives a damaged replay a right checksum, so that the damage reaches the decoder and the engine. */
export function reseal(text) {
  const body = text.slice(0, -7);
  return body + hashText(body).toString(36).padStart(7, '0');
}

function jsonOr(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const PARSERS = {
  'Net ID': {
    samples: [
      '3x3:3449db168',
      '3x3w:1a227992b',
      '5x5:1h3c7627dv423d71v4457ed161v16',
      '7x5:0008000009740008a89c0177f6340002000',
    ],
    signs: '0123456789abcdefvhwx:#',
    parse: (text) => tree.snapshot(tree.create({ puzzle: text })),
  },
  drawing: {
    samples: ['.#./###/.#.', '###\n#.#\n###', '4x3', 'fir'],
    signs: '##../\n x',
    parse: (text) => tree.create({ shape: text, rows: 4 }),
  },
  field: {
    samples: ['###....###/####.#####', 'TTT.......\n.T.....III'],
    signs: '#./\nIOTSZJL',
    parse: (text) => tetris.step(tetris.create({ field: text }), { type: 'hard-drop', at: 5 }),
  },
  replay: {
    samples: [
      fixture('replay-v1-tetris.txt'),
      fixture('replay-v1-tree.txt'),
      ...fixture('replays-v2.json').match(/tinsel2\w+/g),
    ],
    signs: 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789',
    parse: (text) => verifyReplay(text.length % 8 ? reseal(text) : text),
  },
  'imported data': {
    samples: [JSON.stringify(JSON.parse(fixture('export-v1.json')))],
    signs: '{}[]":,0123456789-e',
    parse: (text) => readExport(text).map(([key, value]) => kindOf(key) && isEntry(kindOf(key), value)),
  },
  fumen: {
    samples: [SLOT, OPENER, QUIZ, DRAWN, RISING, `https://example.org/?${encodeURIComponent(SLOT)}#top`],
    signs: 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/?%',
    parse(text) {
      const pages = readFumen(text);
      return exerciseOf(pages, text.length % pages.length);
    },
  },
  exercise: {
    samples: [
      'lines-2;IO;T;########../########..;',
      'build;T;;;.T......../TTT.......',
      't-spin-double;T O;I;|___X______|;',
    ],
    signs: ';-#._|/IOTSZJLX0123 ',
    parse(text) {
      const [goal, queue, hold, field, target] = text.split(';');
      return tetris.step(tetris.create({ goal, queue, hold, field, target }), { type: 'hard-drop', at: 5 });
    },
  },
  date: {
    samples: ['2027-12-01', '1 Dec 2027', 'Wed, December 1st', '24.12.2027', '1er décembre'],
    signs: '0123456789./-, decT:',
    parse: (text) => readDate('starts', text, '2027-11-20'),
  },
  'door list': {
    samples: [
      '1. Cocoa\n2. A story',
      'Day\tText\tLink\n1\t"Two\nlines"\texample.org/a\n2\tA story\t',
      '01/12/2027\tCocoa\n02/12/2027\tTea',
    ],
    signs: '0123456789\t\n\r". :',
    parse(text) {
      const [question] = proposeDoors(text, { starts: '2027-12-01', doorCount: 24 })?.questions ?? [];
      // The owner is asked, and nothing is filled.
      if (question) throw new MakerError('bad-data', ...question);
    },
  },
  people: {
    samples: [
      'Name;Mail\n"Lee; Ann";a@example.org',
      '1. Ann\n2. Bo',
      'Ann <a@example.org>, "Ek, Bo" <b@example.org>',
    ],
    signs: '\t\n",;<>@|',
    parse(text) {
      const { question } = readPeople(text);
      if (question) throw new MakerError('bad-data', ...question);
    },
  },
  link: {
    samples: ['example.org/offer?a=1', '<https://example.org:8080/>', 'desk@example.org'],
    signs: ':/@.<> %[',
    parse: readLink,
  },
  design: {
    samples: [JSON.stringify({ ...newDesign('exercise'), id: 'a', pin: '123456' })],
    signs: '0123456789abcdef"',
    parse: (text) => readDesign(jsonOr(text)),
  },
  'kiosk settings': {
    samples: [
      'games=both\nrows=7\npin=482913 # staff',
      'hours=9am-5:30pm, 19-21\nlang=en, de\nlogo=our logo.png',
      'shape=fir\ntitle="Town"',
    ],
    signs: '0123456789=:#-\n ,"apm',
    parse(text) {
      // A URL can't carry half of a character.
      const { faults } = readSettings(
        text
          .toWellFormed()
          .split('\n')
          .map((line) => /([^=]*)=?(.*)/s.exec(line).slice(1)),
      );
      if (faults.length) throw new GameError('bad-option', faults[0]);
    },
  },
};

/** Returns how many inputs were accepted and refused. */
export function fuzz({ samples, signs, parse }, runs, seed) {
  const random = new Random(seed);
  const tally = { accepted: 0, refused: 0 };
  const sign = () =>
    random.below(10) ? random.pick(signs) : String.fromCharCode(random.below(random.below(2) ? 128 : 65536));
  for (let run = 0; run < runs; run++) {
    let text = random.pick(samples);
    for (let edits = 1 + random.below(3); edits; edits--) {
      const at = random.below(text.length + 1);
      const inserted = [sign(), sign(), '', text.substr(random.below(text.length), random.below(9))][
        random.below(4)
      ];
      text = text.slice(0, at) + inserted + text.slice(at + random.pick([0, 1, 1, 1, 5]));
    }
    try {
      parse(text);
      tally.accepted++;
    } catch (error) {
      if (!(error instanceof GameError))
        throw new Error(`Not a GameError for ${JSON.stringify(text)}`, { cause: error });
      tally.refused++;
    }
  }
  return tally;
}

/** Input just past, and far past, each size limit. */
export const OVERSIZED = {
  'a board of 101 × 100': () => tree.create({ shape: '101x100' }),
  'an ID of a billion tiles': () => tree.create({ puzzle: '99999x99999:1' }),
  'an ID of 20 MB': () => tree.solve(`9x9:${'1'.repeat(2e7)}`),
  'a drawing 101 wide': () => tree.create({ shape: '#'.repeat(101) }),
  'a drawing of 40,000 rows': () => tree.create({ shape: '#/'.repeat(40_000) }),
  'a seed of 201 characters': () => tetris.create({ seed: 'a'.repeat(201) }),
  'a seed of 20 MB': () => tree.create({ seed: 'a'.repeat(2e7) }),
  'a field of 41 rows': () => tetris.create({ field: '#........./'.repeat(41) }),
  'a fumen of 20 MB': () => readFumen(`v115@${'A'.repeat(2e7)}`),
  'a fumen of 4,096 pages': () => readFumen(`v115@${`vh/${'AgH'.repeat(64)}`.repeat(64)}`),
  'a date of 20 MB': () => readDate('starts', '1'.repeat(2e7), '2027-11-20'),
  'a door list of 20 MB': () => proposeDoors('a\n'.repeat(1e7), { starts: '2027-12-01', doorCount: 24 }),
  'a list of people of 20 MB': () => readPeople('a\n'.repeat(1e7)),
  'a replay of 20 MB': () => verifyReplay(`tinsel1tree0${'a'.repeat(2e7)}`),
};
