// The streak behind a hard drop. It fades in a few steps, since a smooth fade costs a frame for each that it lasts.
import { take, timer, type Subscription } from 'rxjs';
import type { TetrisEvent } from '../../../engine/tetris/types.js';

const LONGEST_ROWS = 9;
const OPACITIES = [0.36, 0.14, 0];
/** Of `--tinsel-duration`, for each step. */
const STEP_SHARE = 0.35;

export class TrailView {
  private fading?: Subscription;

  /** `streak` is a box of one cell at the bottom left of the field. */
  constructor(private readonly streak: HTMLElement) {}

  draw(events: TetrisEvent[]): void {
    const lock = events.find((event) => event.type === 'lock');
    if (!lock?.dropped) return;
    const { streak } = this;
    const step = STEP_SHARE * 1000 * parseFloat(getComputedStyle(streak).animationDuration);
    this.clear();
    if (!step) return;
    const columns = lock.cells.map(([x]) => x);
    const left = Math.min(...columns);
    const scale = [Math.max(...columns) - left + 1, Math.min(LONGEST_ROWS, lock.dropped)];
    streak.className = `trail ${lock.piece}`;
    streak.style.transform = `translate(${100 * left}%,${-100 * lock.cells[3][1]}%) scale(${scale.join()})`;
    this.show(0);
    this.fading = timer(step, step)
      .pipe(take(OPACITIES.length - 1))
      .subscribe((passed) => this.show(passed + 1));
  }

  clear(): void {
    this.fading?.unsubscribe();
    this.show(OPACITIES.length - 1);
  }

  private show(step: number): void {
    this.streak.style.opacity = String(OPACITIES[step]);
  }
}
