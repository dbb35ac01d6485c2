// Takes the owner's table, and shows how its columns are read.
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { GameError } from '../../../src/engine/errors.js';
import { checkSize } from '../../maker/file-size.js';
import type { DateOrder } from '../../maker/list/cells.js';
import { LIST_TYPES, readTextFile } from '../../maker/list/list-file.js';
import type { English } from '../../maker/texts/index.js';
import { LARGEST_TABLE_MB, MOST_ENTRIES, type Entry } from '../entry.js';
import { datedLayout, entriesOf, proposeLayout, ROLES, type Layout, type Role } from '../table/columns.js';
import { readSheet, type Sheet } from '../table/sheet.js';
import type { Words } from '../words.js';
import { hint, menu, section, valueOf, warning } from './controls.js';

const ROLE_WORDS: Record<Role, English> = {
  name: 'Name',
  lastName: 'Last name, if apart',
  email: 'Mail address',
  replay: 'Replay',
  date: 'Date',
};
const LONGEST_LABEL = 40;

export class Source {
  /** A new list each time that the table or its layout changes. */
  entries?: Entry[];
  private table?: { name?: string; sheet: Sheet; layout: Layout };
  private problem?: GameError;
  private lastOpening?: unknown;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** A table that is refused leaves the one before it as it was. */
  private async open(given: File | string): Promise<void> {
    this.lastOpening = given;
    try {
      const isFile = typeof given !== 'string';
      if (isFile) checkSize(given, LARGEST_TABLE_MB);
      const text = isFile ? await readTextFile(given) : given;
      if (this.lastOpening !== given) return;
      const sheet = readSheet(text);
      this.use({ name: isFile ? given.name : undefined, sheet, layout: proposeLayout(sheet) });
    } catch (error) {
      if (!(error instanceof GameError || error instanceof DOMException)) throw error;
      this.problem = error instanceof GameError ? error : new GameError('bad-data', error.message);
      this.host.requestUpdate();
    }
  }

  private use(table: NonNullable<Source['table']>): void {
    [this.table, this.problem, this.entries] = [table, undefined, entriesOf(table.sheet, table.layout)];
    this.host.requestUpdate();
  }

  private readonly onFile = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen twice.
    input.value = '';
    if (file) void this.open(file);
  };

  /** The text never goes into the box, which would take seconds to lay out megabytes. */
  private readonly onTransfer = (event: ClipboardEvent | DragEvent): void => {
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    const given = data?.getData('text/plain') || data?.files[0];
    if (given) void this.open(event.type === 'drop' ? (data?.files[0] ?? given) : given);
  };

  /** A phone's keyboard can paste without a paste event. */
  private readonly onInput = (event: Event): void => void this.open(valueOf(event));

  private renderLayout({ t, number }: Words): unknown {
    const { table } = this;
    if (!table) return nothing;
    const { name, sheet, layout } = table;
    const change = (changed: Layout): void => this.use({ ...table, layout: changed });
    const choose = (role: Role, column: number): void => {
      const columns = { ...layout.columns, [role]: column };
      change(role === 'date' ? datedLayout(sheet, columns) : { ...layout, columns });
    };
    const columns = sheet.headings.map((heading, index): [string, string] => [
      `${index}`,
      `${index + 1}: ${(heading || sheet.rows[0].cells[index] || '').slice(0, LONGEST_LABEL)}`,
    ]);
    const orders: [DateOrder, string][] = [
      ['day-first', t('Day, then month')],
      ['month-first', t('Month, then day')],
    ];
    const undated = layout.columns.date < 0 ? 0 : (this.entries ?? []).filter(({ time }) => !time).length;
    return html`<p>
        <b dir="auto">${name ?? t('Pasted table')}</b> ·
        ${t('Entries: {count}', { count: number(sheet.rows.length) })}
      </p>
      <fieldset>
        <legend>${t('These columns are used. Change any that is wrong.')}</legend>
        <div class="fields">
          ${ROLES.map((role) =>
            menu(
              t(ROLE_WORDS[role]),
              role === 'replay' ? columns : [['-1', '–'], ...columns],
              `${layout.columns[role]}`,
              (column) => choose(role, Number(column)),
            ),
          )}
          ${layout.isOrderInDoubt ? menu(t('Dates are written'), orders, layout.order, (order) => change(datedLayout(sheet, layout.columns, order as DateOrder))) : nothing}
        </div>
      </fieldset>
      ${warning(layout.isOrderInDoubt && t('These dates can be read both ways round. Check the order of day and month.'))}
      ${warning(undated > 0 && t('Entries whose date can’t be read: {count}', { count: number(undated) }))}
      <label class="checkbox"
        ><input
          type="checkbox"
          .checked=${live(layout.isNewestFirst)}
          @change=${() => change({ ...layout, isNewestFirst: !layout.isNewestFirst })}
        />${t('The newest entry is at the top')}</label
      >`;
  }

  render(words: Words): TemplateResult {
    const { t, number } = words;
    return section(
      t('The entries'),
      html`<div class="source" @dragover=${(event: Event) => event.preventDefault()} @drop=${this.onTransfer}>
        <label class="button ${this.table ? '' : 'main'}"
          ><input type="file" accept=${LIST_TYPES} @change=${this.onFile} />${t('Open a CSV file')}</label
        >
        <textarea
          rows="1"
          wrap="off"
          aria-label=${t('Or paste the table here')}
          placeholder=${t('Or paste the table here')}
          @paste=${this.onTransfer}
          @input=${this.onInput}
        ></textarea>
      </div>`,
      hint(
        t(
          'Export the answers from your form tool: up to {count} entries and {size} MB. They stay in this browser.',
          { count: number(MOST_ENTRIES), size: LARGEST_TABLE_MB },
        ),
      ),
      this.problem
        ? html`<p class="warning problem" role="alert">${words.problem(this.problem)}</p>`
        : nothing,
      this.renderLayout(words),
    );
  }
}
