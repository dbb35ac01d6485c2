import { html, nothing, type TemplateResult } from 'lit';
import { LONGEST_NAME, type Entry } from '../../../../browser/storage/entries.js';
import type { GameTypes } from '../../../../engine/rules.js';
import type { Cabinet } from '../../cabinet.js';
import { button, fileButton, iconButton, ICONS, textField } from '../widgets.js';

function renderRecord<G extends GameTypes>(cabinet: Cabinet<G>, record: Entry<'record'>): TemplateResult {
  const { definition, wording, records, sharing } = cabinet;
  const [headline, ...rest] = definition.scorekeeper.describe(wording, records.shown, record.figures);
  const details = [
    ...rest,
    new Date(record.date).toLocaleDateString(wording.language),
    record.assisted && wording.t('assisted'),
  ];
  return html`<li>
    <span
      ><b>${headline}</b> <bdi>${record.name}</bdi><small>${details.filter(Boolean).join(' · ')}</small></span
    >
    ${record.replay ? iconButton('watch', `${wording.t('watch')}: ${headline}`, ICONS.play, () => sharing.open(record.replay)) : nothing}
  </li>`;
}

function renderLists<G extends GameTypes>(cabinet: Cabinet<G>): TemplateResult {
  const { records, definition, wording, preferences } = cabinet;
  const { t } = wording;
  const { best, last } = records.board;
  return html`<label class="setting"
      >${t('board')}
      <select @change=${(event: Event) => records.list((event.target as HTMLSelectElement).value)}>
        ${records.boards.map(
          (board) =>
            html`<option value=${board} .selected=${board === records.shown}>
              ${definition.scorekeeper.boardName(wording, board)}
            </option>`,
        )}
      </select>
    </label>
    ${textField(t('name'), preferences.get('name', ''), LONGEST_NAME, (name) => records.rename(name))}
    ${records.streak ? html`<p>${t('streak', { count: records.streak })}</p>` : nothing}
    ${
      last
        ? html`<p class="section">${t('last')}</p>
            <ul>
              ${renderRecord(cabinet, last)}
            </ul>`
        : html`<p>${t('noRecords')}</p>`
    }
    ${
      best.length
        ? html`<p class="section">${t('best')}</p>
            <ol>
              ${best.map((record) => renderRecord(cabinet, record))}
            </ol>`
        : nothing
    }`;
}

function renderData<G extends GameTypes>(cabinet: Cabinet<G>): TemplateResult {
  const { records, sharing, screen, director } = cabinet;
  const { t } = cabinet.wording;
  const openPasted = (): Promise<void> =>
    sharing.open(screen.find<HTMLTextAreaElement>('textarea')?.value ?? '');
  return html`<p class="section">${t('load')}</p>
    <textarea rows="2" spellcheck="false" aria-label=${t('paste')} placeholder=${t('paste')}></textarea>
    <div class="actions">
      ${button('open', t('open'), openPasted)}
      ${fileButton('open-file', t('openFile'), (input) => sharing.useFile(input, (text) => sharing.open(text)))}
    </div>
    ${
      director.setup.storage === null
        ? nothing
        : html`<p class="section">${t('data')}</p>
            <div class="actions">
              ${button('export', t('export'), () => records.exportData())}
              ${fileButton('import', t('import'), (input) => sharing.useFile(input, (text) => records.importData(text)))}
              ${button('erase', t(records.isConfirmingErase ? 'eraseAll' : 'erase'), () => records.erase(), records.isConfirmingErase)}
            </div>`
    }`;
}

export function renderRecords<G extends GameTypes>(cabinet: Cabinet<G>): unknown {
  return [
    cabinet.shows('records') ? renderLists(cabinet) : nothing,
    cabinet.shows('data') ? renderData(cabinet) : nothing,
  ];
}
