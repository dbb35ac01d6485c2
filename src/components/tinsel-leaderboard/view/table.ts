// The ranked rows. Places that nobody has taken keep their room, so that the page never shifts.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Measure } from '../../../engine/ranking/ranking.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { FLAG } from '../../../shell/race/flag.js';
import { button, iconButton, ICONS, replaceText } from '../../../shell/ui/widgets.js';
import type { Row } from '../checker.js';
import { renderValue } from './values.js';

const MEDALS = ['gold', 'silver', 'bronze'];

export interface TableView {
  translator: Translator;
  status: 'loading' | 'failed' | 'ready';
  rows: readonly Row[];
  places: number;
  measure: Measure;
  isClosed: boolean;
  mayWatch: boolean;
  ownReplay?: string;
}

export interface TableActions {
  watch: (row: Row) => void;
  race: (row: Row) => void;
  reload: () => void;
}

function renderRow(row: Row, view: TableView, actions: TableActions): TemplateResult {
  const { translator, measure, mayWatch, ownReplay } = view;
  const { t, number } = translator;
  const { rank, name, value, replay } = row;
  return html`<li part="row" class=${replay === ownReplay ? 'own' : ''} value=${rank}>
    <span class="place ${MEDALS[rank - 1] ?? ''}">${replaceText(number(rank))}</span>
    <span class="entry" translate="no">
      <bdi class="name" title=${name}>${name}</bdi>
      <b>${renderValue(translator, measure, value)}</b>
    </span>
    ${mayWatch ? iconButton('watch', t('watchEntry', { name }), ICONS.play, () => actions.watch(row)) : nothing}
    ${iconButton('race', t('raceEntry', { name }), FLAG, () => actions.race(row))}
  </li>`;
}

function renderState({ translator: { t }, status, rows, isClosed }: TableView, reload: () => void): unknown {
  if (rows.length) return nothing;
  const text = {
    loading: t('loading'),
    failed: t('cannotList'),
    ready: t(isClosed ? 'noEntries' : 'noEntriesYet'),
  };
  return html`<div class="state ${status}">
    <p>${replaceText(text[status])}</p>
    ${status === 'failed' ? button('retry', t('listAgain'), reload) : nothing}
  </div>`;
}

export function renderTable(view: TableView, actions: TableActions): TemplateResult {
  const { rows, places, status, translator } = view;
  const vacant = Array.from({ length: places - rows.length }, (_, index) => rows.length + index + 1);
  return html`<div class="table" aria-busy=${status === 'loading'}>
    <ol aria-labelledby="title">
      ${repeat(
        rows,
        ({ replay }) => replay,
        (row) => renderRow(row, view, actions),
      )}
    </ol>
    ${vacant.map((place) => html`<div class="vacant" aria-hidden="true"><span class="place" data-place=${translator.number(place)}></span><i></i></div>`)}
    <div class="over" role="status">${renderState(view, actions.reload)}</div>
  </div>`;
}
