import { html, type TemplateResult } from 'lit';
import type { Game } from '../games.js';
import { formatScore, PERIODS, type Scores } from './scores.js';
import type { Settings } from './settings.js';
import type { Text } from './text.js';

const MOST_TRIES = 5;
const LOCKOUT_MS = 60_000;

/** The staff menu and the PIN pad in front of it. */
export class Staff {
  private typed = '';
  private isOpen = false;
  private isConfirming = false;
  private wasWrong = false;
  private failures = 0;
  private lockedUntil = 0;
  private game: Game;

  constructor(
    private readonly settings: Settings,
    private readonly scores: Scores,
    private readonly changed: () => void,
  ) {
    this.game = settings.games[0];
  }

  lock(): void {
    this.typed = '';
    this.isOpen = this.isConfirming = this.wasWrong = false;
  }

  type(digit: string): void {
    if (this.isOpen) return;
    this.typed += digit;
    this.wasWrong = false;
    if (this.typed.length === this.settings.pin.length) {
      this.isOpen = this.typed === this.settings.pin && performance.now() >= this.lockedUntil;
      this.wasWrong = !this.isOpen;
      this.failures = this.isOpen ? 0 : this.failures + 1;
      if (this.failures && this.failures % MOST_TRIES === 0)
        this.lockedUntil = performance.now() + LOCKOUT_MS;
      this.typed = '';
    }
    this.changed();
  }

  render(text: Text, close: () => void): TemplateResult {
    const closeButton = html`<button class="close" @click=${close}>${text.close}</button>`;
    if (this.isOpen) return this.renderMenu(text, closeButton);
    return html`<h2 role="status">
        ${this.wasWrong ? text.wrongPin : '●'.repeat(this.typed.length) || 'PIN'}
      </h2>
      <div class="digits">
        ${[...'1234567890'].map((digit) => html`<button @click=${() => this.type(digit)}>${digit}</button>`)}${closeButton}
      </div>`;
  }

  private renderMenu(text: Text, closeButton: TemplateResult): TemplateResult {
    const { settings, scores } = this;
    const show = (game: Game): void => {
      this.game = game;
      this.isConfirming = false;
      this.changed();
    };
    const reset = (): void => {
      if (this.isConfirming) scores.reset();
      this.isConfirming = !this.isConfirming;
      this.changed();
    };
    return html`<div class="row">
        ${settings.games.map((game) => html`<button class=${game === this.game ? 'main' : ''} @click=${() => show(game)}>${text[game]}</button>`)}
      </div>
      <div class="lists">
        ${PERIODS.map(
          (period) =>
            html`<div>
              <h3>${text[period]}</h3>
              ${scores
                .top(this.game, period)
                .map(
                  (score) =>
                    html`<button class="removal" @click=${() => scores.remove(score)}>
                      <b>${score.initials}</b> ${formatScore(score, settings.lang)} <u>${text.remove}</u>
                    </button>`,
                )}
            </div>`,
        )}
      </div>
      <time>${new Date().toLocaleString(settings.lang, { dateStyle: 'full', timeStyle: 'short' })}</time>
      <div class="row">
        <button class="reset" @click=${reset}>${this.isConfirming ? text.sure : text.reset}</button
        >${closeButton}
      </div>`;
  }
}
