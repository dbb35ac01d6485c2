// Each person's link, once the owner has said where the page is.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import type { Rows } from '../list/table.js';
import { linkTable, readPageAddress, withFileName } from '../output/card-links.js';
import { peopleOf } from '../people/recipients.js';
import { field } from './fields.js';

function renderTable([headings, ...rows]: Rows): TemplateResult {
  const renderCell = (cell: string, index: number): TemplateResult =>
    index === headings.length - 1
      ? html`<td><a href=${cell} target="_blank">${cell}</a></td>`
      : html`<td dir="auto" title=${cell}>${cell}</td>`;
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

/** Links to the owner's home page would look right, and be sent to everyone. */
function renderQuestion({ change }: Editor, fileName: string, address: string): TemplateResult {
  return html`<div class="flag question">
    <p>${t('This address doesn’t end in your file’s name, {file}.', { file: `${fileName}.html` })}</p>
    <div class="row">
      <button class="main" @click=${() => change({ pageAddress: address })}>
        ${t('Use {address}', { address })}
      </button>
      <button @click=${() => change({ isAddressChecked: true })}>${t('It is right as it is')}</button>
    </div>
  </div>`;
}

/** `renderButtons` gets a way to make the table, which takes too long to do at every key. */
export function renderLinks(
  editor: Editor,
  fileName: string,
  renderButtons: (table: () => Rows) => unknown,
): unknown[] {
  const { design, change } = editor;
  const [page, people] = [readPageAddress(design.pageAddress), peopleOf(design)];
  const example = `https://example.org/${fileName}.html`;
  const table = (): Rows => linkTable(people, page ?? '', [t('Name'), t('Mail address'), t('Link')]);
  const isWrong = !page && design.pageAddress.trim();
  const likelier = page && !design.isAddressChecked && withFileName(page, fileName);
  const advice = t(page ? 'Try one link before you send them.' : 'The links appear once you have typed it.');
  return [
    field(
      t('The page’s address'),
      design.pageAddress,
      (pageAddress) => change({ pageAddress, isAddressChecked: false }),
      {
        placeholder: example,
        problem: isWrong
          ? t('Use the page’s whole web address, such as {address}.', { address: example })
          : undefined,
        hint: likelier ? undefined : advice,
      },
    ),
    likelier ? renderQuestion(editor, fileName, likelier) : nothing,
    page && !likelier ? [guard([page, people], () => renderTable(table())), renderButtons(table)] : nothing,
  ];
}
