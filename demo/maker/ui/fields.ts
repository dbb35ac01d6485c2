// The form's controls.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_MESSAGE } from '../design.js';
import type { Editor } from '../draft.js';
import { readPicture } from '../pictures.js';

export type Choice<T> = readonly [value: T, label: string, picture?: unknown];

interface FieldOptions {
  type?: 'text' | 'date' | 'lines';
  hint?: string;
  problem?: string;
  longest?: number;
}

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export function step(title: string, ...content: unknown[]): TemplateResult {
  return html`<section class="step">
    <h2>${title}</h2>
    ${content}
  </section>`;
}

export function hint(text: unknown): TemplateResult {
  return html`<p class="hint">${text}</p>`;
}

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function field(
  label: string,
  value: string,
  change: (value: string) => void,
  options: FieldOptions = {},
): TemplateResult {
  const { type = 'text', problem, longest = LONGEST_MESSAGE } = options;
  const onInput = (event: Event): void => change(valueOf(event));
  const input =
    type === 'lines'
      ? html`<textarea
          dir="auto"
          rows="3"
          maxlength=${longest}
          .value=${live(value)}
          @input=${onInput}
        ></textarea>`
      : html`<input
          dir="auto"
          type=${type}
          max=${type === 'date' ? '2999-12-31' : nothing}
          maxlength=${longest}
          aria-invalid=${Boolean(problem)}
          .value=${live(value)}
          @input=${onInput}
        />`;
  return html`<div>
    <label class="field"><span>${label}</span>${input}</label>
    ${problem ? html`<p class="hint problem">${problem}</p>` : options.hint ? hint(options.hint) : nothing}
  </div>`;
}

export function colourField(label: string, colour: string, change: (colour: string) => void): TemplateResult {
  return html`<label class="colour"
    ><span>${label}</span
    ><input type="color" .value=${live(colour)} @input=${(event: Event) => change(valueOf(event))}
  /></label>`;
}

export function menu<T extends string>(
  label: string,
  choices: Choice<T>[],
  chosen: T,
  change: (value: T) => void,
): TemplateResult {
  return html`<label class="field"
    ><span>${label}</span
    ><select @change=${(event: Event) => change(valueOf(event) as T)}>
      ${choices.map(([value, words]) => html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`)}
    </select></label
  >`;
}

export function choices<T>(
  label: string,
  all: readonly Choice<T>[],
  chosen: T,
  change: (value: T) => void,
): TemplateResult {
  const columns = all.length <= 5 ? all.length : all.length % 4 ? 3 : 4;
  return html`<fieldset class="choices" .style=${`--columns: ${columns}`}>
    <legend>${label}</legend>
    ${all.map(
      ([value, words, picture]) =>
        html`<label
          ><input
            type="radio"
            name=${label}
            .checked=${live(value === chosen)}
            @change=${() => change(value)}
          />${picture}<span>${words}</span></label
        >`,
    )}
  </fieldset>`;
}

export function fileButton(label: string, accept: string, take: (file: File) => void): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen twice.
    input.value = '';
    if (file) take(file);
  };
  return html`<label class="button"
    ><input type="file" accept=${accept} @change=${onChange} />${label}</label
  >`;
}

interface PictureField {
  /** Such as "logo". */
  name: string;
  picture: string;
  /** The most pixels on a side. */
  longest: number;
  take: (picture: string) => Promise<void> | void;
  remove?: () => void;
}

export function pictureField(
  { attempt }: Editor,
  { name, picture, longest, take, remove }: PictureField,
): TemplateResult {
  const upload = (file: File): void => attempt(async () => take(await readPicture(file, longest)));
  return html`<div class="row">
    ${picture ? html`<img class="thumbnail" src=${picture} alt="Your ${name}" />` : nothing}
    ${fileButton(picture ? `Change the ${name}` : `Add a ${name}`, 'image/png,image/jpeg,image/svg+xml', upload)}
    ${picture && remove ? html`<button aria-label="Remove the ${name}" @click=${remove}>Remove</button>` : nothing}
  </div>`;
}
