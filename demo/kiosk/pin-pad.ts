import { html, type TemplateResult } from 'lit';
import { interval, takeWhile } from 'rxjs';
import { now } from '../../src/browser/clock.js';
import { pictureButton } from './buttons.js';
import type { Text } from './text.js';

const MOST_TRIES = 5;
const LOCKOUT_MS = 60_000;

export class PinPad {
  private typed = '';
  private wasWrong = false;
  private failures = 0;
  private lockedUntil = 0;

  constructor(
    private readonly pin: string,
    private readonly ports: { changed: () => void; open: () => void; close: () => void },
  ) {}

  private get secondsLocked(): number {
    return Math.max(0, Math.ceil((this.lockedUntil - now()) / 1000));
  }

  clear(): void {
    [this.typed, this.wasWrong] = ['', false];
  }

  /** While it is locked, nothing is tried, so nothing is wrong and the lock gets no longer. */
  type(digit: string): void {
    if (this.secondsLocked) return;
    [this.typed, this.wasWrong] = [this.typed + digit, false];
    if (this.typed.length === this.pin.length) this.judge();
    this.ports.changed();
  }

  render(text: Text): TemplateResult {
    const { secondsLocked } = this;
    const digitButton = (digit: string): TemplateResult =>
      html`<button class="digit-${digit}" aria-disabled=${secondsLocked > 0} @click=${() => this.type(digit)}>
        ${digit}
      </button>`;
    const erase = (): void => {
      this.typed = this.typed.slice(0, -1);
      this.ports.changed();
    };
    const state = secondsLocked
      ? text.locked.replace('{seconds}', `${secondsLocked}`)
      : this.wasWrong
        ? text.wrongPin
        : '●'.repeat(this.typed.length);
    return html`<h2 class="pin" role="status">${state || 'PIN'}</h2>
      <div class="digits">
        ${[...'1234567890'].map(digitButton)}${pictureButton('erase', 'erase', text.erase, erase)}${pictureButton('close', 'close', text.close, this.ports.close)}
      </div>`;
  }

  private judge(): void {
    const isRight = this.typed === this.pin;
    this.failures = isRight ? 0 : this.failures + 1;
    [this.typed, this.wasWrong] = ['', !isRight && this.failures < MOST_TRIES];
    if (isRight) this.ports.open();
    if (this.failures < MOST_TRIES) return;
    [this.failures, this.lockedUntil] = [0, now() + LOCKOUT_MS];
    interval(1000)
      .pipe(takeWhile(() => this.secondsLocked > 0, true))
      .subscribe(this.ports.changed);
  }
}
