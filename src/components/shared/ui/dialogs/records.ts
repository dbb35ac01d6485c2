import { html, nothing, type TemplateResult } from 'lit';
import { LONGEST_NAME, type Entry } from '../../../../browser/storage/entries.js';
import type { GameTypes } from '../../../../engine/rules.js';
import { shows } from '../../play/life.js';
import { setting } from '../../play/settings.js';
import type { Listing } from '../../player/records.js';
import type { Scorekeeper } from '../../player/scorekeeper.js';
import type { Scene } from '../scene.js';
import { button, fileButton, iconButton, ICONS, textField } from '../widgets.js';

export interface RecordsView<G extends GameTypes> extends Scene<G> {
  scorekeeper: Scorekeeper<G>;
  records: Listing;
}

export interface RecordsActions {
  showList: (board: string) => unknown;
  rename: (name: string) => unknown;
  openText: (text: string) => unknown;
  openFile: (file: File) => unknown;
  exportData: () => unknown;
  importFile: (file: File) => unknown;
  erase: () => unknown;
}

function renderRecord<G extends GameTypes>(
  view: RecordsView<G>,
  actions: RecordsActions,
  record: Entry<'record'>,
): TemplateResult {
  const { scorekeeper, wording, records } = view;
  const [headline, ...rest] = scorekeeper.describe(wording, records.shown, record.figures);
  const details = [
    ...rest,
    new Date(record.date).toLocaleDateString(wording.language),
    record.assisted && wording.t('assisted'),
  ];
  return html`<li>
    <span
      ><b>${headline}</b> <bdi>${record.name}</bdi><small>${details.filter(Boolean).join(' · ')}</small></span
    >
    ${record.replay ? iconButton('watch', `${wording.t('watch')}: ${headline}`, ICONS.play, () => actions.openText(record.replay)) : nothing}
  </li>`;
}

function renderLists<G extends GameTypes>(view: RecordsView<G>, actions: RecordsActions): TemplateResult {
  const { life, records, scorekeeper, wording } = view;
  const { t } = wording;
  const { best, last } = records.board;
  return html`<label class="setting"
      >${t('board')}
      <select @change=${(event: Event) => actions.showList((event.target as HTMLSelectElement).value)}>
        ${records.boards.map(
          (board) =>
            html`<option value=${board} .selected=${board === records.shown}>
              ${scorekeeper.boardName(wording, board)}
            </option>`,
        )}
      </select>
    </label>
    ${textField(t('name'), setting(life.settings, 'name', ''), LONGEST_NAME, actions.rename)}
    ${records.streak ? html`<p>${t('streak', { count: records.streak })}</p>` : nothing}
    ${
      last
        ? html`<p class="section">${t('last')}</p>
            <ul>
              ${renderRecord(view, actions, last)}
            </ul>`
        : html`<p>${t('noRecords')}</p>`
    }
    ${
      best.length
        ? html`<p class="section">${t('best')}</p>
            <ol>
              ${best.map((record) => renderRecord(view, actions, record))}
            </ol>`
        : nothing
    }`;
}

function renderData<G extends GameTypes>(view: RecordsView<G>, actions: RecordsActions): TemplateResult {
  const { life, records } = view;
  const { t } = view.wording;
  const openPasted = ({ target }: Event): unknown =>
    actions.openText((target as Element).closest('.body')?.querySelector('textarea')?.value ?? '');
  return html`<p class="section">${t('load')}</p>
    <textarea rows="2" spellcheck="false" aria-label=${t('paste')} placeholder=${t('paste')}></textarea>
    <div class="actions">
      ${button('open', t('open'), openPasted)} ${fileButton('open-file', t('openFile'), actions.openFile)}
    </div>
    ${
      life.setup.storage === null
        ? nothing
        : html`<p class="section">${t('data')}</p>
            <div class="actions">
              ${button('export', t('export'), actions.exportData)}
              ${fileButton('import', t('import'), actions.importFile)}
              ${button('erase', t(records.isConfirmingErase ? 'eraseAll' : 'erase'), actions.erase, records.isConfirmingErase)}
            </div>`
    }`;
}

export function renderRecords<G extends GameTypes>(view: RecordsView<G>, actions: RecordsActions): unknown {
  return [
    shows(view.life, 'records') ? renderLists(view, actions) : nothing,
    shows(view.life, 'data') ? renderData(view, actions) : nothing,
  ];
}
