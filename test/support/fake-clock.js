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

  return (window.clock = {
    pending: () => timers.size,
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
