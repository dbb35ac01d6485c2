// Each person's link, once the owner has said where the page is.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import type { Rows } from '../list/table.js';
import { linkTable, readPageAddress } from '../output/card-links.js';
import { peopleOf } from '../people/recipients.js';
import { field } from './fields.js';

function renderTable([headings, ...rows]: Rows): TemplateResult {
  const renderCell = (cell: string, index: number): TemplateResult =>
    index === headings.length - 1
      ? html`<td><a href=${cell} target="_blank">${cell}</a></td>`
      : html`<td dir="auto">${cell}</td>`;
  return html`<div class="table links" tabindex="0" role="group" aria-label=${t('A link for each')}>
    <table>
      <thead>
        <tr>
          ${headings.map((words) => html`<th scope="col">${words}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map(renderCell)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** `renderButtons` gets a way to make the table, which takes too long to do at every key. */
export function renderLinks(
  { design, change }: Editor,
  fileName: string,
  renderButtons: (table: () => Rows) => unknown,
): unknown[] {
  const [page, people] = [readPageAddress(design.pageAddress), peopleOf(design)];
  const example = `https://example.org/${fileName}.html`;
  const table = (): Rows => linkTable(people, page ?? '', [t('Name'), t('Mail address'), t('Link')]);
  const isWrong = !page && design.pageAddress.trim();
  return [
    field(t('The page’s address'), design.pageAddress, (pageAddress) => change({ pageAddress }), {
      placeholder: example,
      problem: isWrong
        ? t('Use the page’s whole web address, such as {address}.', { address: example })
        : undefined,
      hint: t(page ? 'Try one link before you send them.' : 'The links appear once you have typed it.'),
    }),
    page ? [guard([page, people], () => renderTable(table())), renderButtons(table)] : nothing,
  ];
}
