// One visitor's game, and the figures that it adds to the day's.
import type { TetrisSnapshot, TreeSnapshot } from '../../src/engine/index.js';
import { isListed, type Offer } from './offers.js';
import { createPlayable, type GameSettings, type KioskGame } from './game-elements.js';
import { PlayTime } from './play-time.js';
import { countUse } from './usage.js';

export type Ending = TreeSnapshot | TetrisSnapshot;

interface Ports {
  ended: (ending: Ending) => void;
  left: () => void;
  asksForHint: () => void;
  changed: () => void;
}

export class Visit {
  readonly element: KioskGame;
  isHelped = false;
  private hasAgreedToHints = false;
  private goesOnAtRelease = false;
  private readonly playTime = new PlayTime();

  constructor(
    readonly offer: Offer,
    settings: GameSettings,
    private readonly ports: Ports,
  ) {
    this.element = createPlayable(offer, settings);
    const element: HTMLElement = this.element;
    element.addEventListener('game-start', () => countUse('started'));
    element.addEventListener('game-change', (event) => this.onChange((event as CustomEvent<Ending>).detail));
    element.addEventListener('game-end', (event) => this.onEnd((event as CustomEvent<Ending>).detail));
    element.addEventListener('click', (event) => this.onClick(event), { capture: true });
  }

  /** It is called once the element is on screen. A match waits on its start card, where pads join and a skill is chosen. */
  begin(): void {
    if (isListed(this.offer)) this.element.start();
    this.element.focus();
  }

  noteInput(): void {
    this.playTime.noteTouch();
  }

  pause(): void {
    this.element.pause();
    const milliseconds = this.playTime.take();
    if (milliseconds) countUse('milliseconds', milliseconds);
  }

  resume(): void {
    this.element.resume();
    this.element.focus();
  }

  /** Stops the game under the warning. It loses the focus, so that the stick's press that ends the warning is no move. */
  hold(): void {
    this.goesOnAtRelease = this.element.snapshot()?.status === 'playing';
    this.pause();
    if (this.goesOnAtRelease) (this.element.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  /** A game that its player had paused stays paused. */
  release(): void {
    if (this.goesOnAtRelease) this.resume();
    this.goesOnAtRelease = false;
  }

  async takeHint(): Promise<void> {
    this.hasAgreedToHints = true;
    await this.element.updateComplete;
    this.element.shadowRoot?.querySelector<HTMLElement>('[part~=hint]')?.click();
  }

  private onClick(event: Event): void {
    const isHint = event.composedPath().some((node) => (node as Element).matches?.('[part~=hint]'));
    if (!isHint || this.hasAgreedToHints || this.isHelped) return;
    event.stopImmediatePropagation();
    this.ports.asksForHint();
  }

  /** "New game" in the tree's pause card is a way out too. */
  private onChange({ status, assisted }: { status: string; assisted: boolean }): void {
    this.playTime.setRunning(status === 'playing');
    if (status === 'ready' && isListed(this.offer) && this.element.matches(':focus-within'))
      return this.ports.left();
    if (assisted === this.isHelped) return;
    [this.isHelped, this.hasAgreedToHints] = [assisted, false];
    this.ports.changed();
  }

  private onEnd(ending: Ending): void {
    countUse('finished');
    if (!isListed(this.offer)) return;
    Object.assign(this.element, { controls: 'none', inert: true });
    this.ports.ended(ending);
  }
}
