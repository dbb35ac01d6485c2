// The designs that this browser keeps.
import { html, nothing, type TemplateResult } from 'lit';
import { addressOf } from '../address.js';
import { logoGround, paletteOf } from '../colours.js';
import { nameOf } from '../designs/actions.js';
import { fileNameOf } from '../designs/file-names.js';
import type { Entry } from '../designs/storage.js';
import { LANGUAGE, t } from '../language.js';
import { kindName } from '../scene-words.js';
import { sample } from './fields.js';

interface Actions {
  copy: (entry: Entry) => void;
  remove: (entry: Entry) => void;
}

const WHEN = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: 'medium', timeStyle: 'short' });

function renderMark({ design }: Entry): TemplateResult {
  const palette = paletteOf(design);
  if (!design.logo) return sample(palette);
  return html`<img
    class="sample"
    src=${design.logo}
    alt=""
    .style=${`background: ${logoGround(design) ?? palette.background}`}
  />`;
}

export function renderDesignList(all: Entry[], { copy, remove }: Actions): unknown {
  const renderEntry = (entry: Entry): TemplateResult => {
    const name = nameOf(entry);
    const file = entry.kind === 'kiosk' ? [] : [`${fileNameOf(entry, all)}.html`];
    return html`<li>
      <a href=${addressOf(entry)}>
        ${renderMark(entry)}<b dir="auto">${name}</b>
        <span
          >${[t(kindName(entry.kind, entry.design)), ...file, WHEN.format(entry.changedAt)].join(' · ')}</span
        >
      </a>
      <div class="row">
        <button aria-label=${t('Copy “{name}”', { name })} @click=${() => copy(entry)}>${t('Copy')}</button>
        <button aria-label=${t('Delete “{name}”', { name })} @click=${() => remove(entry)}>
          ${t('Delete')}
        </button>
      </div>
    </li>`;
  };
  const used = all.filter(({ changedAt }) => changedAt);
  if (!used.length) return nothing;
  return html`<h2>${t('Your designs')}</h2>
    <ul class="designs">
      ${used.map(renderEntry)}
    </ul>
    <h2>${t('Make a new one')}</h2>`;
}
