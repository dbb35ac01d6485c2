/**
 * Takes over the page's time, so that tests of timing are exact on any machine. RxJS schedules everything with
 * setInterval. It is self-contained, because it is also sent to pages as text.
 */
export function installClock() {
  const timers = new Map();
  let now = 1000;
  let lastId = 1e6;
  const clearReal = window.clearInterval;
  performance.now = () => now;
  window.setInterval = (callback, delay) => {
    timers.set(++lastId, { callback, delay: Math.max(1, delay), due: now + Math.max(1, delay) });
    return lastId;
  };
  window.clearInterval = (id) => timers.delete(id) || clearReal(id);

  /** These stay on the real clock, and are only counted. Those of the test runner and its libraries are not. */
  function watch(start, cancel) {
    const [realStart, realCancel] = [window[start], window[cancel]];
    const waiting = new Set();
    window[start] = (callback, ...rest) => {
      const caller = new Error().stack.split('\n').filter((line) => /:\d+/.test(line))[1];
      const id = realStart((...values) => (waiting.delete(id), callback(...values)), ...rest);
      if (!/node_modules|__web-/.test(caller)) waiting.add(id);
      return id;
    };
    window[cancel] = (id) => (waiting.delete(id), realCancel(id));
    return waiting;
  }
  const timeouts = watch('setTimeout', 'clearTimeout');
  const frames = watch('requestAnimationFrame', 'cancelAnimationFrame');

  return (window.clock = {
    /** Intervals, timeouts and frames that have been asked for. An idle page has none. */
    pending: () => timers.size + timeouts.size + frames.size,
    /** Time passes with no timer firing, as in a frozen page. */
    stall: (milliseconds) => void (now += milliseconds),
    advance(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        const [next] = [...timers.values()].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        now = Math.max(now, next.due);
        next.due = now + next.delay;
        next.callback();
      }
      now = end;
    },
  });
}
