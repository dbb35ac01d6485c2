// The desk's controls. It has its own, since it also stands in pages that lack the maker's styles.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { download } from '../../../src/browser/files.js';

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export function section(title: string, ...content: unknown[]): TemplateResult {
  return html`<section>
    <h2>${title}</h2>
    ${content}
  </section>`;
}

export function hint(text: unknown): TemplateResult {
  return html`<p class="hint">${text}</p>`;
}

export function warning(text: string | false | undefined): unknown {
  return text ? html`<p class="warning">${text}</p>` : nothing;
}

export function field(
  label: string,
  type: 'text' | 'search' | 'date' | 'number',
  value: string,
  change: (value: string) => void,
): TemplateResult {
  return html`<label class="field"
    ><span>${label}</span
    ><input
      type=${type}
      min=${type === 'number' ? 1 : nothing}
      max=${type === 'date' ? '2999-12-31' : nothing}
      maxlength="200"
      autocomplete="off"
      .value=${value}
      @input=${(event: Event) => change(valueOf(event))}
  /></label>`;
}

export function menu(
  label: string,
  options: [value: string, words: string][],
  chosen: string,
  change: (value: string) => void,
): TemplateResult {
  return html`<label class="field"
    ><span>${label}</span
    ><select @change=${(event: Event) => change(valueOf(event))}>
      ${options.map(([value, words]) => html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`)}
    </select></label
  >`;
}

/** The second click of a double click saves nothing. */
export function saveButton(words: string, name: string, type: string, content: () => string): TemplateResult {
  return html`<button @click=${({ detail }: MouseEvent) => detail < 2 && download(name, content(), type)}>
    ${words}
  </button>`;
}
