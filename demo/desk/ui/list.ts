// The entries, a page at a time, so that ten thousand are as quick as ten.
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Measure } from '../../../src/engine/ranking/ranking.js';
import type { Game } from '../../games.js';
import type { English } from '../../maker/texts/index.js';
import { STATUS_WORDS } from '../files.js';
import { notesOn } from '../notes.js';
import type { Reviewed } from '../review/review.js';
import type { Standing, Status } from '../standings.js';
import type { Words } from '../words.js';
import { field, hint } from './controls.js';
import { canWatch } from './viewer.js';

export interface ListView {
  words: Words;
  game: Game;
  measure: Measure;
  standings: Standing[];
  watch: (entry: Reviewed) => void;
  leaveOut: (entries: Reviewed[], isOut: boolean) => void;
}

type Filter = [words: English, test: (standing: Standing) => boolean];

const PAGE_ROWS = 25;
const withStatus = (wanted: Status): Filter => [STATUS_WORDS[wanted], ({ status }) => status === wanted];
const FILTERS: Filter[] = [
  ['All', () => true],
  withStatus('ranked'),
  ['Flagged', ({ entry }) => entry.flags.length > 0],
  ['Late', ({ isLate }) => isLate],
  withStatus('repeat'),
  withStatus('refused'),
  withStatus('left-out'),
];

export class List {
  private filter = FILTERS[0];
  private search = '';
  private page = 0;
  /** An entry that is left out keeps its place in the list for now, so that it can be put back. */
  private readonly places = new Map<number, number>();

  constructor(private readonly host: LitElement) {}

  /** For new entries, or a new question about them. */
  refresh(): void {
    this.page = 0;
    this.places.clear();
    this.host.requestUpdate();
  }

  private find(standings: Standing[]): Standing[] {
    const { places, filter } = this;
    const words = this.search.trim().toLowerCase();
    const matches = ({ name, email, row }: Reviewed): boolean =>
      !words ||
      (/^\d+$/.test(words) ? row === Number(words) : `${name} ${email}`.toLowerCase().includes(words));
    const isHeld = ({ index, status }: Standing): boolean =>
      places.has(index) && (status === 'left-out') !== (filter[0] === 'Left out');
    const placeOf = ({ index }: Standing): number => places.get(index) ?? 0;
    const found = standings.filter((one) => !isHeld(one) && filter[1](one) && matches(one.entry));
    for (const held of standings.filter(isHeld).sort((a, b) => placeOf(a) - placeOf(b)))
      found.splice(placeOf(held), 0, held);
    return found;
  }

  /** A row that moves loses the focus, and one that is put back may leave the page. */
  private async keepFocus(): Promise<void> {
    const { shadowRoot } = this.host;
    const pressed = shadowRoot?.activeElement;
    await this.host.updateComplete;
    const next = pressed?.isConnected ? pressed : shadowRoot?.querySelector('[aria-pressed=true]');
    if (pressed && next instanceof HTMLElement) next.focus();
  }

  private renderRow(
    { words, game, measure, watch, leaveOut }: ListView,
    standing: Standing,
    place: number,
  ): TemplateResult {
    const { t } = words;
    const { entry, status, rank } = standing;
    const name = entry.name.slice(0, 100) || t('No name');
    const isOut = status === 'left-out';
    const facts = [
      `${t('Entry')} ${entry.row}`,
      entry.email.slice(0, 100),
      entry.day && words.day(entry.day),
    ];
    const toggle = (): void => {
      this.places.set(standing.index, place);
      leaveOut([entry], !isOut);
      void this.keepFocus();
    };
    const button = (label: string, act: () => void): TemplateResult =>
      html`<button aria-label="${label}: ${name}" @click=${({ detail }: MouseEvent) => detail < 2 && act()}>
        ${label}
      </button>`;
    return html`<tr class=${status}>
      <td class="rank">${rank ?? '–'}</td>
      <th scope="row">
        <bdi>${name}</bdi><small>${facts.filter(Boolean).join(' · ')}</small>
        ${notesOn(words, game, standing).map(({ tone, text }) => html`<span class="note ${tone}">${text}</span>`)}
      </th>
      <td class="result">${entry.value === undefined ? nothing : words.result(measure, entry.value)}</td>
      <td class="actions">
        ${canWatch(entry) ? button(t('Watch'), () => watch(entry)) : nothing}
        ${entry.mark ? button(t(isOut ? 'Put it back' : 'Leave it out'), toggle) : nothing}
      </td>
    </tr>`;
  }

  private renderPager({ t, number }: Words, count: number): unknown {
    const pages = Math.ceil(count / PAGE_ROWS);
    const turn = (words: string, page: number): TemplateResult => {
      const exists = page >= 0 && page < pages;
      return html`<button
        aria-disabled=${!exists}
        @click=${() => exists && ((this.page = page), this.host.requestUpdate())}
      >
        ${words}
      </button>`;
    };
    if (pages < 2) return nothing;
    return html`<div class="row pager">
      ${turn(t('Previous'), this.page - 1)}<span role="status"
        >${number(this.page + 1)} / ${number(pages)}</span
      >${turn(t('Next'), this.page + 1)}
    </div>`;
  }

  render(view: ListView): TemplateResult {
    const { words, standings, measure } = view;
    const { t, number } = words;
    const found = this.find(standings);
    this.page = Math.max(0, Math.min(this.page, Math.ceil(found.length / PAGE_ROWS) - 1));
    const first = this.page * PAGE_ROWS;
    const shown = found.slice(first, first + PAGE_ROWS);
    return html`<div class="filters" role="group" aria-label=${t('Show')}>
        ${FILTERS.map(
          (filter) =>
            html`<button
              aria-pressed=${filter === this.filter}
              @click=${() => ((this.filter = filter), this.refresh())}
            >
              <b>${number(standings.filter(filter[1]).length)}</b> ${t(filter[0])}
            </button>`,
        )}
      </div>
      <div class="tools">
        ${field(t('Find a name, address or entry number'), 'search', this.search, (search) => ((this.search = search), this.refresh()))}
        ${this.renderPager(words, found.length)}
      </div>
      ${
        shown.length
          ? html`<table>
              <thead>
                <tr>
                  <th scope="col" class="rank">${t('Rank')}</th>
                  <th scope="col">${t('Name')}</th>
                  <th scope="col" class="result">${t(measure === 'time' ? 'Time' : 'Points')}</th>
                  <td></td>
                </tr>
              </thead>
              <tbody>
                ${repeat(
                  shown,
                  ({ index }) => index,
                  (standing, row) => this.renderRow(view, standing, first + row),
                )}
              </tbody>
            </table>`
          : hint(t('No entries here.'))
      }`;
  }
}
