import type { TextsOf } from '../../shell/i18n/messages.js';

export const diagramEnglish = {
  diagramTitle: 'Block diagram',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  pageOf: 'Page {page} of {pages}.',
  tryIt: 'Try it',
  solved: 'Solved',
  backToDiagram: 'Back to the diagram',
  grey: 'grey',
  emptyRow: 'empty',
  emptyField: 'The field is empty.',
  fromTheFloor: 'Rows from the floor up, by column.',
  diagramRow: 'Row {row}: {cells}.',
  underTheFloor: 'Under the floor: {cells}.',
  diagramPiece: '{piece} piece in columns {from} to {to}, from row {row}.',
  rowsClear: { one: '{count} row clears.', other: '{count} rows clear.' },
  garbageRises: 'The bottom row rises',
  fieldFlips: 'The field is mirrored',
  quizPieces: 'Hold: {hold}. Pieces: {queue}.',
};

declare module '../../shell/i18n/messages.js' {
  interface Texts extends TextsOf<typeof diagramEnglish> {}
}
