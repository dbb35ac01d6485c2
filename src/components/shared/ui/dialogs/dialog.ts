// Dialogs. They cover the game and leave the page alone: Tab goes on past them.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../../engine/rules.js';
import type { Cabinet } from '../../cabinet.js';
import type { Panel } from '../../screen.js';
import { renderRecords } from './records.js';
import { iconButton, ICONS, slider, toggle } from '../widgets.js';

function renderSettings<G extends GameTypes>(cabinet: Cabinet<G>): TemplateResult {
  const { sound, preferences, presenter } = cabinet;
  const { t, number } = cabinet.wording;
  return html`${
    cabinet.shows('sound')
      ? [
          toggle(t('effects'), sound.isOn('sound'), (on) => preferences.set({ sound: on })),
          toggle(t('music'), sound.isOn('music'), (on) => preferences.set({ music: on })),
          slider(t('volume'), sound.volume, [0, 100], number(sound.volume), (volume) =>
            preferences.set({ volume }),
          ),
        ]
      : nothing
  }
  ${presenter.renderSettings()}`;
}

function renderBody<G extends GameTypes>(cabinet: Cabinet<G>, panel: Panel): unknown {
  switch (panel) {
    case 'help':
      return cabinet.presenter.renderHelp();
    case 'settings':
      return renderSettings(cabinet);
    case 'records':
      return renderRecords(cabinet);
    case 'copyThis':
      return html`<textarea
        readonly
        rows="6"
        aria-labelledby="title"
        .value=${cabinet.sharing.uncopied}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
      ></textarea>`;
  }
}

export function renderPanel<G extends GameTypes>(cabinet: Cabinet<G>, panel: Panel): TemplateResult {
  const { screen } = cabinet;
  const { t } = cabinet.wording;
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    screen.close();
  };
  return html`<div
    class="veil"
    @click=${(event: Event) => event.target === event.currentTarget && screen.close()}
  >
    <div
      class="panel"
      part="panel"
      role="dialog"
      aria-labelledby="title"
      tabindex="-1"
      dir="auto"
      @keydown=${closeOnEscape}
    >
      <div class="bar">
        <p class="heading" id="title">${t(panel)}</p>
        ${iconButton('close', t('close'), ICONS.close, () => screen.close())}
      </div>
      <div class="body" role="group" aria-labelledby="title" tabindex="0">${renderBody(cabinet, panel)}</div>
      ${screen.note ? html`<p class="note" part="note">${screen.note}</p>` : nothing}
    </div>
  </div>`;
}

/** A list of keys and what they do. */
export function keyList(rows: [label: string, keys: unknown][]): TemplateResult {
  return html`<dl>
    ${rows.map(
      ([label, keys]) =>
        html`<div class="setting">
          <dt>${label}</dt>
          <dd>${keys}</dd>
        </div>`,
    )}
  </dl>`;
}
