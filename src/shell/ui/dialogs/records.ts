import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { LONGEST_NAME } from '../../../browser/storage/basics.js';
import type { Keyed } from '../../../browser/storage/entries.js';
import type { GameTypes } from '../../../engine/rules.js';
import { FLAG } from '../../race/flag.js';
import type { Post } from '../../state/messages.js';
import { setting } from '../../state/settings.js';
import { shows, type Rival } from '../../state/state.js';
import type { List } from '../../storage/finished-game.js';
import type { Listing } from '../../storage/records.js';
import { DAILY, type Scorekeeper } from '../../storage/scorekeeper.js';
import type { RaceViews, ViewData } from '../view-data.js';
import { button, replaceText, iconButton, ICONS } from '../widgets.js';
import { fileButton, outlineIcon, textField } from './fields.js';

export interface RecordsView<G extends GameTypes> extends ViewData<G> {
  scorekeeper: Scorekeeper<G>;
  records: Listing;
  race?: RaceViews<G>;
}

export interface RecordsActions<G extends GameTypes> {
  post: Post<G>;
  showList: (listId: string) => unknown;
  rename: (name: string) => unknown;
  watch: (replay: string) => unknown;
  openText: (text: string) => unknown;
  race: (replay: string, whose: Omit<Rival, 'timeline'>) => unknown;
  openFile: (file: File) => unknown;
  exportData: () => unknown;
  importFile: (file: File) => unknown;
}

function renderRecord<G extends GameTypes>(
  view: RecordsView<G>,
  actions: RecordsActions<G>,
  record: Keyed<'record'>,
): unknown {
  const { scorekeeper, translator, records } = view;
  const [headline, ...rest] = scorekeeper.describe(translator, records.shown, record.figures);
  const details = [
    ...rest,
    new Date(record.date).toLocaleDateString(translator.language),
    record.assisted && translator.t('assisted'),
    record.isRepeat && translator.t('solvedBefore'),
  ];
  const canRace = view.race && record.rank !== null && shows(view.state, 'play');
  const row = html`<li>
    <span
      ><b>${headline}</b> <bdi>${record.name}</bdi><small>${details.filter(Boolean).join(' · ')}</small></span
    >
    ${record.replay && canRace ? iconButton('race', `${translator.t('raceOwn')}: ${headline}`, FLAG, () => actions.race(record.replay, { isOwn: true })) : nothing}
    ${record.replay ? iconButton('watch', `${translator.t('watch')}: ${headline}`, ICONS.play, () => actions.watch(record.replay)) : nothing}
  </li>`;
  return keyed(`${record.key} ${record.name}`, row);
}

function nameOf<G extends GameTypes>(
  { scorekeeper, translator }: RecordsView<G>,
  { listId, label, outline }: List,
): string {
  const isDaily = listId.startsWith(DAILY);
  const name = scorekeeper.listName(translator, isDaily ? listId.slice(DAILY.length) : listId);
  const size = outline && `${outline[0].length}×${outline.length}`;
  return [isDaily && translator.t('daily'), label || size, name].filter(Boolean).join(' · ');
}

/** The browser's own list lies unseen over a name that can wrap, and can have a picture. */
function renderChooser<G extends GameTypes>(view: RecordsView<G>, actions: RecordsActions<G>): unknown {
  const { shown, lists } = view.records;
  const list = lists.find(({ listId }) => listId === shown);
  if (!list) return nothing;
  const choose = (event: Event): unknown => actions.showList((event.target as HTMLSelectElement).value);
  return html`<div class="chooser">
    ${list.outline ? outlineIcon(list.outline) : nothing}<span aria-hidden="true"
      >${replaceText(nameOf(view, list))}</span
    >
    <select aria-label=${view.translator.t('board')} @change=${choose}>
      ${lists.map((other) => html`<option value=${other.listId} .selected=${live(other === list)}>${nameOf(view, other)}</option>`)}
    </select>
  </div>`;
}

function renderLists<G extends GameTypes>(view: RecordsView<G>, actions: RecordsActions<G>): TemplateResult {
  const { state, records, translator } = view;
  const { t } = translator;
  const { best, last } = records.games;
  return html`${renderChooser(view, actions)}
    ${textField(t('name'), setting(state.settings, 'name', ''), LONGEST_NAME, actions.rename)}
    <small>${t(records.namesLast ? 'nameForLast' : 'nameForNext')}</small>
    ${records.streak ? html`<p>${t('streak', { count: records.streak })}</p>` : nothing}
    ${
      last
        ? html`<p class="section">${t('last')}</p>
            <ul>
              ${renderRecord(view, actions, last)}
            </ul>`
        : html`<p>${t(records.hasFailed ? 'cannotRead' : 'noRecords')}</p>`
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

function renderData<G extends GameTypes>(view: RecordsView<G>, actions: RecordsActions<G>): TemplateResult {
  const { state } = view;
  const { t } = view.translator;
  const openPasted = ({ target }: Event): unknown =>
    actions.openText((target as Element).closest('.body')?.querySelector('textarea')?.value ?? '');
  return html`<p class="section">${t('load')}</p>
    <textarea rows="2" spellcheck="false" aria-label=${t('paste')} placeholder=${t('paste')}></textarea>
    <div class="actions">
      ${button('open', t('open'), openPasted)} ${fileButton('open-file', t('openFile'), actions.openFile)}
    </div>
    ${
      state.config.storage === null
        ? nothing
        : html`<p class="section">${t('data')}</p>
            <div class="actions">
              ${button('export', t('export'), actions.exportData)}
              ${fileButton('import', t('import'), actions.importFile)}
              ${button('erase', t('erase'), () => actions.post({ kind: 'dialog', dialog: { name: 'erase' } }))}
            </div>`
    }`;
}

export function renderRecords<G extends GameTypes>(
  view: RecordsView<G>,
  actions: RecordsActions<G>,
): unknown {
  return [
    shows(view.state, 'records') ? renderLists(view, actions) : nothing,
    shows(view.state, 'data') ? renderData(view, actions) : nothing,
  ];
}
