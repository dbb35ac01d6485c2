// Runs a long search between a page's other tasks, so that the page goes on drawing and taking input.
import { thinkOn, WORK_SLICE, type Thought } from '../engine/thought.js';

export class Thinker {
  private timer?: ReturnType<typeof setTimeout>;

  /** It drops any earlier thought. One that ends within `firstWork` is answered before this returns. */
  think<Result>(
    thought: Thought<Result>,
    answer: (result: Result) => void,
    firstWork: number = WORK_SLICE,
  ): void {
    this.stop();
    const end = thinkOn(thought, firstWork);
    if (end) answer(end.result);
    else this.timer = setTimeout(() => this.think(thought, answer));
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
