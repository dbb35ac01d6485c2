// The streak behind a hard drop. It fades in a few steps, since a smooth fade costs a frame for each that it lasts.
import { take, timer, type Subscription } from 'rxjs';
import { durationOn, isMotionLight, LIGHT_STEP_MS } from '../../../browser/motion.js';
import type { TetrisEvent } from '../../../engine/tetris/types.js';

const LONGEST_ROWS = 9;
const FULL_FADE = [0.36, 0.14, 0];
const LIGHT_FADE = [0.36, 0];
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
    const step = STEP_SHARE * durationOn(streak.parentElement as Element);
    this.clear();
    if (!step) return;
    const columns = lock.cells.map(([x]) => x);
    const left = Math.min(...columns);
    const scale = [Math.max(...columns) - left + 1, Math.min(LONGEST_ROWS, lock.dropped)];
    streak.className = `trail ${lock.piece}`;
    streak.style.transform = `translate(${100 * left}%,${-100 * lock.cells[3][1]}%) scale(${scale.join()})`;
    const [[first, ...rest], wait] = isMotionLight() ? [LIGHT_FADE, LIGHT_STEP_MS] : [FULL_FADE, step];
    this.show(first);
    this.fading = timer(wait, wait)
      .pipe(take(rest.length))
      .subscribe((passed) => this.show(rest[passed]));
  }

  clear(): void {
    this.fading?.unsubscribe();
    this.show(0);
  }

  private show(opacity: number): void {
    this.streak.style.opacity = String(opacity);
  }
}
