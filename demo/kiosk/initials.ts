import { html, type TemplateResult } from 'lit';
import type { Text } from './text.js';

const SIGNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const LENGTH = 3;

/** Three letters, set by touch, by typing or by a stick. */
export class Initials {
  private readonly letters = [...'AAA'];
  /** The letter being set. Past the last one is the Done button. */
  private at = 0;

  constructor(
    private readonly changed: () => void,
    private readonly done: (initials: string) => void,
  ) {}

  take(input: string): void {
    const isOnLetter = this.at < LENGTH;
    if (input === 'ok' && !isOnLetter) return this.done(this.letters.join(''));
    if (isOnLetter && (input === 'up' || input === 'down'))
      return this.roll(this.at, input === 'up' ? 1 : -1);
    const isTyped = isOnLetter && input.length === 1 && SIGNS.includes(input);
    if (isTyped) this.letters[this.at] = input;
    if (isTyped || input === 'ok' || input === 'right') this.at = Math.min(LENGTH, this.at + 1);
    if (input === 'left' || input === 'back') this.at = Math.max(0, this.at - 1);
    this.changed();
  }

  render(text: Text, score: string): TemplateResult {
    return html`<h2>${text.initials}</h2>
      <p class="result">${score}</p>
      <div class="letters">
        ${this.letters.map(
          (letter, index) =>
            html`<div>
              <button tabindex="-1" aria-label=${text.up} @click=${() => this.roll(index, 1)}>
                <i class="arrow"></i>
              </button>
              <output class=${index === this.at ? 'current' : ''}>${letter}</output>
              <button tabindex="-1" aria-label=${text.down} @click=${() => this.roll(index, -1)}>
                <i class="arrow down"></i>
              </button>
            </div>`,
        )}
      </div>
      <button
        class="main done ${this.at === LENGTH ? 'current' : ''}"
        tabindex="-1"
        @click=${() => this.done(this.letters.join(''))}
      >
        ${text.done}
      </button>`;
  }

  private roll(index: number, step: number): void {
    this.at = index;
    this.letters[index] = SIGNS.at((SIGNS.indexOf(this.letters[index]) + step) % SIGNS.length) as string;
    this.changed();
  }
}
