// A pasted list or a CSV file, shown as a table that the owner can correct before it fills the doors.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { attempt, GameError } from '../../../src/engine/errors.js';
import type { Editor } from '../designs/editor.js';
import { firstDateOf } from '../first-date.js';
import { messageOf, t } from '../language.js';
import { proposeDoors, type Choices, type Proposal } from '../list/door-list.js';
import { doorsLosingPictures, filledWith, isApplied } from '../list/fill.js';
import { SEPARATORS } from '../list/table.js';
import { menu, warningBox, type Choice } from './fields.js';
import { listField } from './list-field.js';
import { renderListTable } from './list-table.js';

const SEPARATOR_NAMES = { '\t': t('Tabs'), ',': t('Commas'), ';': t('Semicolons'), none: t('Nothing') };

class MakerList extends LitElement {
  @property({ attribute: false }) editor!: Editor;
  @state() private choices: Choices = {};
  private wasFilled?: boolean;
  private isNew = true;
  private read?: { given: unknown[]; proposal?: Proposal | GameError };

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private get starts(): string {
    return firstDateOf(this.editor.design);
  }

  private choose(choices: Choices): void {
    this.choices = { ...this.choices, ...choices };
    // The doors may no longer be what the table shows.
    const { applied } = this.editor.design;
    if (applied) this.editor.change({ applied: { ...applied, isCurrent: false } });
  }

  /** The owner's corrections outlast a mended typo, but not a new list or rows that have moved. */
  private take(list: string, isNew: boolean): void {
    const { design, change } = this.editor;
    const hasMoved = list.split('\n').length !== design.list.split('\n').length;
    if (isNew || hasMoved) this.choices = isNew ? {} : { ...this.choices, doors: {} };
    this.isNew ||= isNew;
    change({ list });
  }

  private renderFill({ rows, columns, questions }: Proposal): TemplateResult {
    const { design, replace } = this.editor;
    const filled = filledWith(
      design,
      rows,
      columns.some(({ role }) => role === 'date'),
    );
    const lost = questions.length ? [] : doorsLosingPictures(design, filled);
    const fill = (): void => {
      if (!questions.length)
        replace(filled, t('Doors filled: {count}.', { count: rows.filter(({ door }) => door).length }));
    };
    return html`${lost.length ? html`<p class="flag warning">${t('These doors will be replaced, and lose their picture: {doors}.', { doors: lost.join(', ') })}</p>` : nothing}
      <div class="row">
        <button class="main" aria-disabled=${questions.length > 0} @click=${fill}>
          ${t('Fill the doors')}
        </button>
      </div>`;
  }

  private renderQuestions({ questions, needsOrder, strayStart }: Proposal): unknown {
    if (!questions.length) return nothing;
    const answers = [
      needsOrder
        ? html`<button @click=${() => this.choose({ order: 'day-first' })}>${t('The day')}</button>
            <button @click=${() => this.choose({ order: 'month-first' })}>${t('The month')}</button>`
        : nothing,
      strayStart
        ? html`<button @click=${() => this.editor.change({ starts: strayStart })}>
            ${t('Start the calendar on {date}', { date: strayStart })}
          </button>`
        : nothing,
    ];
    return html`<div class="flag">
      ${questions.slice(0, 3).map((question) => html`<p>${t(...question)}</p>`)}
      <div class="row">${answers}</div>
    </div>`;
  }

  /** The list is read again only when it has changed, and not at every key in another field. */
  private propose(): Proposal | GameError | undefined {
    const { list, doorCount } = this.editor.design;
    const { starts, choices } = this;
    const given = [list, starts, doorCount, choices];
    if (given.some((value, index) => value !== this.read?.given[index]))
      this.read = { given, proposal: attempt(() => proposeDoors(list, { starts, doorCount }, choices)) };
    return this.read?.proposal;
  }

  private renderProposal(): unknown {
    const proposal = this.propose();
    if (proposal instanceof GameError) return html`<p class="flag" role="status">${messageOf(proposal)}</p>`;
    if (!proposal) return nothing;
    const separators = SEPARATORS.map((one): Choice<typeof one> => [one, SEPARATOR_NAMES[one]]);
    const notes = proposal.notes.map((note) => t(...note));
    return html`${menu(t('Columns are split by'), separators, proposal.separator, (separator) => this.choose({ separator, roles: {}, doors: {} }))}
      ${guard([proposal], () => renderListTable(proposal, this.starts, this.choices, (choices) => this.choose(choices)))}
      <div role="status">${this.renderQuestions(proposal)}${warningBox(notes)}</div>
      ${this.renderFill(proposal)}`;
  }

  /** A new table shows its messages, which on a phone can be off to the side. */
  protected override updated(): void {
    const [table, doors, message] = ['.table', '.table th', '.table .message'].map((selector) =>
      this.querySelector<HTMLElement>(selector),
    );
    if (!table?.clientWidth || !doors || !message || !this.isNew) return;
    this.isNew = false;
    table.scrollLeft = Math.min(
      message.offsetLeft - doors.offsetWidth,
      message.offsetLeft + message.offsetWidth - table.clientWidth,
    );
  }

  protected override render(): TemplateResult {
    const { list } = this.editor.design;
    this.wasFilled ??= !list || isApplied(this.editor.design);
    return html`<details ?open=${!this.wasFilled}>
      <summary>${t('Paste a list')}</summary>
      <div class="stack">
        ${listField(this.editor, {
          label: t('One line for each door'),
          advice: t('Or copy cells from a spreadsheet, with columns such as door, date, message and link.'),
          list,
          take: (given, isNew) => this.take(given, isNew),
        })}
        ${this.renderProposal()}
      </div>
    </details>`;
  }
}

customElements.define('maker-list', MakerList);
