// The table that a form tool or a spreadsheet exports. Unlike a typed list, it has the same columns in every row.
import Papa from 'papaparse';
import { cleanedText, splitCells, type Rows, type Separator } from './table.js';

const SAMPLE_ROWS = 30;

/** How many of the first rows the separator splits into one and the same number of columns. */
function fitOf(text: string, delimiter: Separator): number {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: SAMPLE_ROWS });
  const widths = data.map(({ length }) => length).filter((width) => width > 1);
  const fits = widths.map((width) => widths.filter((other) => other === width).length + width / 1000);
  return Math.max(0, ...fits) / (1 + errors.length);
}

/** A file that was cut off inside a quoted cell loses only that cell. */
function withLastCellClosed(text: string): string {
  const isOpen = (part: string): boolean => part.split('"').length % 2 === 0;
  return isOpen(text.slice(text.lastIndexOf('\n') + 1)) && isOpen(text) ? `${text}"` : text;
}

/** Blank rows are kept, so that each row has the number that a spreadsheet shows. */
export function readExport(exported: string): Rows {
  const text = cleanedText(exported.replace(/^\ufeff?"?sep=."?\r?\n/, ''));
  const [[separator]] = (['\t', ';', ','] as const)
    .map((one) => [one, fitOf(text, one)] as const)
    .sort((a, b) => b[1] - a[1]);
  return splitCells(withLastCellClosed(text), separator);
}
