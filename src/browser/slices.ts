// Does long work between a page's other tasks, so that the page goes on drawing and taking input.
import type { Steps } from '../engine/replay/verify.js';

const SLICE_MS = 8;

/** Unlike a timer, a message is not slowed in a background tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).then(() => port1.close());
}

/** Gives undefined if the signal stops it first. */
export async function inSlices<Result>(
  steps: Steps<Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  while (!signal?.aborted) {
    const end = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await nextTask();
  }
  return undefined;
}
