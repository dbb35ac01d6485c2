// The form's controls.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Palette } from '../../scenes.js';
import { LONGEST_MESSAGE } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { PICTURE_TYPES, readPicture, type Room } from '../pictures/upload.js';

export type Choice<T> = readonly [value: T, label: string, picture?: unknown];

interface FieldOptions {
  type?: 'text' | 'date' | 'lines';
  hint?: string;
  problem?: string;
  longest?: number;
  placeholder?: string;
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

export function warningBox(warnings: string[]): unknown {
  if (!warnings.length) return nothing;
  return html`<div class="flag warning">${warnings.map((warning) => html`<p>${warning}</p>`)}</div>`;
}

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function sample({ background, text, accent }: Palette): TemplateResult {
  return html`<svg class="sample" viewBox="0 0 48 30" aria-hidden="true">
    <rect width="48" height="30" rx="5" fill=${background} stroke="#fff4" />
    <rect x="9" y="7" width="30" height="4" rx="2" fill=${text} />
    <rect x="14" y="16" width="20" height="8" rx="3" fill=${accent} />
  </svg>`;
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
          placeholder=${options.placeholder ?? nothing}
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

export function swatches(
  part: string,
  colours: string[],
  choose: (colour: string) => void,
): TemplateResult[] {
  return colours.map(
    (colour) =>
      html`<button
        class="swatch"
        aria-label=${t('{part} in the logo’s {colour}', { part, colour })}
        .style=${`background: ${colour}`}
        @click=${() => choose(colour)}
      ></button>`,
  );
}

export function checkbox(label: unknown, isOn: boolean, change: (isOn: boolean) => void): TemplateResult {
  return html`<label class="checkbox"
    ><input type="checkbox" .checked=${live(isOn)} @change=${() => change(!isOn)} /><span
      >${label}</span
    ></label
  >`;
}

export function select<T extends string>(
  choices: Choice<T>[],
  chosen: T,
  change: (value: T) => void,
  label?: string,
): TemplateResult {
  return html`<select aria-label=${label ?? nothing} @change=${(event: Event) => change(valueOf(event) as T)}>
    ${choices.map(([value, words]) => html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`)}
  </select>`;
}

export function menu<T extends string>(
  label: string,
  choices: Choice<T>[],
  chosen: T,
  change: (value: T) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>${select(choices, chosen, change)}</label>`;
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
  words: { add: string; change: string; remove?: string };
  picture: string;
  room: Room;
  take: (picture: string) => Promise<void> | void;
  remove?: () => void;
}

export function pictureField(
  { attempt }: Editor,
  { words, picture, room, take, remove }: PictureField,
): TemplateResult {
  const upload = (file: File): void => attempt(async () => take(await readPicture(file, room)));
  return html`<div class="row">
    ${picture ? html`<img class="thumbnail" src=${picture} alt=${t('Your picture')} />` : nothing}
    ${fileButton(picture ? words.change : words.add, PICTURE_TYPES, upload)}
    ${picture && remove ? html`<button aria-label=${words.remove ?? nothing} @click=${remove}>${t('Remove')}</button>` : nothing}
  </div>`;
}
