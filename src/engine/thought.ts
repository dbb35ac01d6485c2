// A long search, as a generator that can be run a slice at a time. It is bounded by work, so it ends the same everywhere.

/** It yields the work that it has done, in units of about one placement tried. */
export type Thought<Result> = Generator<number, Result>;

/** docs/engine.md says what the budget allows. A slice takes a few milliseconds. */
export const WORK_BUDGET = 6_000_000;
export const WORK_SLICE = 10_000;

/** Thinks on for about `work`, and gives undefined if that was not enough. */
export function thinkOn<Result>(thought: Thought<Result>, work: number): { result: Result } | undefined {
  for (let spent = 0; spent < work;) {
    const step = thought.next();
    if (step.done) return { result: step.value };
    spent += step.value;
  }
  return undefined;
}
