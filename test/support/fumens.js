// Fumens of our own, written by the library's encoder.
import { encoder, Field } from 'tetris-fumen';

export const fumenOf = (...pages) =>
  encoder.encode(
    pages.map(({ field, garbage, ...page }) => ({
      ...page,
      ...(field !== undefined && { field: Field.create(field.replaceAll('/', ''), garbage) }),
    })),
  );
export const placing = (type, rotation, x, y, more) => ({ operation: { type, rotation, x, y }, ...more });

const SLOT_ROWS = '___X______/XXX___XXXX/XXXX_XXXXX';
export const SLOT = fumenOf(
  placing('T', 'reverse', 4, 1, { field: SLOT_ROWS, comment: 'Spin <b>here</b> & go' }),
  { comment: 'Two rows are gone' },
);
export const OPENER = fumenOf(
  placing('I', 'spawn', 4, 0),
  placing('L', 'right', 0, 1),
  placing('Z', 'spawn', 4, 1),
  placing('S', 'right', 6, 1),
  placing('O', 'spawn', 8, 0),
);
export const QUIZ = fumenOf(
  placing('O', 'spawn', 8, 0, { field: 'XXXX______/XXXX______', comment: '#Q=[O](I)IT;Clear it all' }),
  placing('I', 'spawn', 5, 0),
  placing('I', 'spawn', 5, 0),
);
export const DRAWN = fumenOf({ field: 'IIIIXXXXXX/TTTXXXXXXX/JTXXXXXXXX/JJJXXXXXXX' });
export const RISING = fumenOf(
  { field: 'LLL_______', garbage: 'XXXXXXXX_X', flags: { rise: true, mirror: true } },
  {},
);
