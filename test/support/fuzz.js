// Feeds each of our parsers with damaged versions of good input. The only failure allowed is a GameError.
import { readFileSync } from 'node:fs';
import { isEntry, kindOf, readExport } from '#lib/browser/storage/entries.js';
import { GameError, tetris, tree, verifyReplay } from '#lib/engine/index.js';
import { hashText, Random } from '#lib/engine/random.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8').trim();

/** Gives a damaged replay a right checksum, so that the damage reaches the decoder and the engine. */
export function reseal(text) {
  const body = text.slice(0, -7);
  return body + hashText(body).toString(36).padStart(7, '0');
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
    samples: [fixture('replay-v1-tetris.txt'), fixture('replay-v1-tree.txt')],
    signs: 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789',
    parse: (text) => verifyReplay(text.length % 8 ? reseal(text) : text),
  },
  'imported data': {
    samples: [JSON.stringify(JSON.parse(fixture('export-v1.json')))],
    signs: '{}[]":,0123456789-e',
    parse: (text) => readExport(text).map(([key, value]) => kindOf(key) && isEntry(kindOf(key), value)),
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
  'a replay of 20 MB': () => verifyReplay(`tinsel1tree0${'a'.repeat(2e7)}`),
};
