// The one family of buttons and fields.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';

/** Each is one stroked path in a box of 24. */
export const ICONS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.3-1.8 2.6M12 18.6v.1',
  settings:
    'M4 8h8m5 0h3M4 16h3m5 0h8M12 8a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 16a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  records: 'M8 4.5h8V10a4 4 0 0 1-8 0zM8 6.5H4.5q0 4.5 3.6 4.7M16 6.5h3.5q0 4.5-3.6 4.7M12 14v5.5m-3.5 0h7',
  sound: 'M4 10v4h3l5 4.5v-13L7 10zM15.5 9.5q1.8 2.5 0 5M18.2 7q3.6 5 0 10',
  muted: 'M4 10v4h3l5 4.5v-13L7 10zM16 10l4 4m0-4l-4 4',
  hint: 'M9.5 16.5c0-2.5-3-3.3-3-7a5.5 5.5 0 0 1 11 0c0 3.7-3 4.5-3 7zM10 20h4',
  back: 'M8.5 5L4.5 9l4 4M5 9h9.5a5 5 0 0 1 0 10H10',
  robot:
    'M7 8.5h10q2.5 0 2.5 2.5v5.5q0 2.5-2.5 2.5H7q-2.5 0-2.5-2.5V11q0-2.5 2.5-2.5M12 8.5v-4M9.2 13v1.2M14.8 13v1.2',
  cw: 'M19 13.5A7.1 7.1 0 1 1 18 8.2M18.8 4v4.8H14',
  ccw: 'M5 13.5A7.1 7.1 0 1 0 6 8.2M5.2 4v4.8H10',
  share: 'M12 14.5V4M8.5 7.3L12 4l3.5 3.3M7.5 11H5.5v9h13v-9h-2',
  hand: 'M9 12.5v-8a1.6 1.6 0 0 1 3.2 0v5l5.3 1.1q2 .5 1.8 2.5l-.6 4.6q-.5 3.3-3.7 3.3h-3q-1.7 0-2.8-1.4l-4-5.2q-.9-1.4.4-2.2 1-.6 2 .3z',
  pad: 'M7 7.5h10q3.5 0 4.2 7.5.2 2.5-2 2.5-1.5 0-3.2-2.5H8q-1.7 2.5-3.2 2.5-2.2 0-2-2.5.7-7.5 4.2-7.5M8 9.8v3M6.5 11.3h3M16 11.3v.1',
  choose: 'M5 5h5.5v5.5H5zM13.5 5H19v5.5h-5.5zM5 13.5h5.5V19H5zM13.5 13.5H19V19h-5.5z',
  star: 'M12 1.5l3.1 7 7.6.7-5.7 5.1 1.6 7.4L12 17.9l-6.6 3.8L7 14.3 1.3 9.2l7.6-.7z',
  previous: 'M14.5 6l-6 6 6 6',
  next: 'M9.5 6l6 6-6 6',
  prize:
    'M5.5 12v8h13v-8M4 8.5h16V12H4zM12 8.5V20M12 8.5C11 3 6.5 3.5 7 6.2 7.3 8 10 8.5 12 8.5c2 0 4.7-.5 5-2.3.5-2.7-4-3.2-5 2.3',
  save: 'M12 4v10.5M8 10.7l4 4 4-4M5 19.5h14',
};

/** Text that changes in place. A page translator swaps its node for another, so each change makes a new one. */
export function replaceText(content: unknown): unknown {
  return keyed(typeof content === 'object' ? undefined : content, content);
}

/** Where a board keeps room for the rival. The code for races fills it. */
export const RIVAL = html`<div class="rival" part="rival"></div>`;

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

/** A pointing finger, for pictures that teach. Its tip is at 10.6, 3 in a box of 24. */
export const HAND = svg`<path class="hand" d=${ICONS.hand} />`;

/** A click leaves the focus on the board, so that Space goes on being a game key. */
function keepFocusOnBoard(event: Event): void {
  event.preventDefault();
  const frame = (event.currentTarget as Element).closest<HTMLElement>('.frame');
  if (!frame?.matches(':focus-within')) frame?.focus({ preventScroll: true });
}

export interface ButtonState {
  pressed?: boolean;
  /** It stays focusable, so that the focus is not lost when it stops applying. */
  disabled?: boolean;
}

export function iconButton(
  part: string,
  label: string,
  path: string,
  press: () => unknown,
  game: ButtonState = {},
): TemplateResult {
  return html`<button
    class="round"
    part="button ${part}"
    title=${label}
    aria-label=${label}
    aria-pressed=${game.pressed ?? nothing}
    aria-disabled=${game.disabled || nothing}
    @mousedown=${keepFocusOnBoard}
    @click=${press}
  >
    ${icon(path)}
  </button>`;
}

/** About how many ems wide a text is in a wide bold font, for CSS that shrinks it to fit. */
export function emsOf(text: string): number {
  return [...text].reduce((sum, character) => sum + (character > '\u2e80' ? 1.05 : 0.66), 0);
}

/** A control for play: a picture over one word. `meaning` says more than that word, if there is more to say. */
export function toolButton(
  part: string,
  [word, meaning = word]: string[],
  path: string,
  press: () => unknown,
  game: ButtonState = {},
): TemplateResult {
  return html`<button
    class="tool"
    part="button ${part}"
    title=${meaning}
    aria-label=${meaning === word ? word : `${word}: ${meaning}`}
    aria-pressed=${game.pressed ?? nothing}
    aria-disabled=${game.disabled || nothing}
    .style=${`--_ems:${emsOf(word)}`}
    @mousedown=${keepFocusOnBoard}
    @click=${press}
  >
    ${icon(path)}<span>${replaceText(word)}</span>
  </button>`;
}

export function button(
  part: string,
  label: string,
  press: (event: Event) => unknown,
  primary: boolean = false,
): TemplateResult {
  return html`<button class=${primary ? 'primary' : ''} part="button ${part}" @click=${press}>
    ${replaceText(label)}
  </button>`;
}

/** The value's box takes its width from the count of its characters, so that new digits lay out nothing around it. */
export function figure(part: string, label: string, value: string): TemplateResult {
  return html`<div class="figure" part="figure ${part}">
    <dt .style=${`--_ems:${emsOf(label)}`}>${replaceText(label)}</dt>
    <dd translate="no" .style=${`--_characters:${value.length}`}>${replaceText(value)}</dd>
  </div>`;
}

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

/** One row, whose text shrinks rather than wraps. A choice with a picture shows that instead of its words. */
export function picker<T>(
  name: string,
  label: string,
  choices: [value: T, text: string, picture?: TemplateResult][],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const ems = choices.reduce(
    (sum, [, text, picture]) => sum + Math.max(2, picture ? 0 : emsOf(text) * 0.92),
    0,
  );
  return html`<div
    class="picker"
    part="picker ${name}"
    role="radiogroup"
    aria-label=${label}
    .style=${`--_ems:${ems};--_count:${choices.length}`}
  >
    ${choices.map(
      ([value, text, picture]) =>
        html`<label title=${picture ? text : nothing}
          ><input
            type="radio"
            name=${name}
            aria-label=${text}
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          /><span>${picture ?? text}</span></label
        >`,
    )}
  </div>`;
}

export function toggle(label: string, on: boolean, change: (on: boolean) => void): TemplateResult {
  return html`<label class="setting"
    >${label}<input type="checkbox" role="switch" .checked=${live(on)} @change=${() => change(!on)}
  /></label>`;
}

export function slider(
  label: string,
  value: number,
  [min, max]: readonly number[],
  shown: string,
  change: (value: number) => void,
): TemplateResult {
  return html`<label class="setting">
    ${label}<b aria-hidden="true">${replaceText(shown)}</b>
    <input
      type="range"
      min=${min}
      max=${max}
      aria-valuetext=${shown}
      .value=${live(String(value))}
      @input=${(event: Event) => change(+inputOf(event).value)}
    />
  </label>`;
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
