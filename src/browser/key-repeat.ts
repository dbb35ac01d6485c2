// Repeats held controls on our own clock, so that neither the system nor the frame rate changes the feel.
import { distinctUntilChanged, filter, map, merge, mergeMap, Subject, tap, type Observable } from 'rxjs';
import { wakeAt } from '../engine/pipeline.js';
import { STALL_MS } from '../engine/session.js';

/** With no gap between repeats, this is how often a held control is tried again. */
const INSTANT_RETRY_MS = 12;

/** A key, a button or a finger going down or up. Without an `id`, everything is let go. */
export interface Press {
  id?: string;
  /** Absent on the way up. */
  action?: string;
}

export interface RepeatTiming {
  /** Of the held controls in one group, only the latest repeats. */
  group: string;
  delay: number;
  /** Milliseconds between repeats. 0 asks for as far as it will go. */
  gap: number;
}

export interface Repeat {
  action: string;
  /** When it was due, which can be earlier than when it is sent. */
  time: number;
  instant: boolean;
}

export interface RepeatOptions {
  presses: Observable<Press>;
  /** While this is false, held controls charge but don't repeat. */
  active: Observable<boolean>;
  /** Times at which whatever is due must be sent at once. */
  flushes: Observable<number>;
  timingOf: (action: string) => RepeatTiming | undefined;
  now: () => number;
}

interface Held {
  id?: string;
  action: string;
  group: string;
  chargedAt: number;
  due: number;
}

export function repeatHeld({ presses, active, flushes, timingOf, now }: RepeatOptions): Observable<Repeat> {
  let held: Held[] = [];
  let isActive = false;
  const dueTimes = new Subject<number>();
  const gapOf = ({ action }: Held): number => timingOf(action)?.gap ?? 0;
  const repeating = (): Held[] =>
    isActive
      ? held.filter((control) => control === held.findLast(({ group }) => group === control.group))
      : [];

  function collect(time: number): Repeat[] {
    const repeats: Repeat[] = [];
    for (const control of repeating()) {
      if (time < control.chargedAt) continue;
      const { action } = control;
      const gap = gapOf(control);
      if (time > control.due + STALL_MS) control.due = time + 1;
      if (gap) {
        for (; control.due <= time; control.due += gap)
          repeats.push({ action, time: control.due, instant: false });
      } else {
        repeats.push({ action, time: Math.min(time, control.due), instant: true });
        control.due = time + INSTANT_RETRY_MS;
      }
    }
    return repeats.sort((a, b) => a.time - b.time);
  }

  /** Sends what was due, and then makes a change. A control that this brings to the front owes nothing for its wait. */
  function settle(time: number, change?: () => void, wait: (control: Held) => number = () => 0): Repeat[] {
    if (!held.length && !change) return [];
    const repeats = collect(time);
    const before = repeating();
    change?.();
    for (const control of repeating()) {
      if (!before.includes(control)) control.due = Math.max(control.chargedAt, time + wait(control));
    }
    dueTimes.next(Math.min(...repeating().map(({ due }) => due)));
    return repeats;
  }

  function notePress({ id, action }: Press, time: number): void {
    held = id ? held.filter((control) => control.id !== id) : [];
    const timing = action && timingOf(action);
    if (timing)
      held.push({
        id,
        action,
        group: timing.group,
        chargedAt: time + timing.delay,
        due: time + timing.delay,
      });
  }

  return merge(
    merge(wakeAt(dueTimes, now).pipe(map(now)), flushes).pipe(map((time) => settle(time))),
    active.pipe(
      distinctUntilChanged(),
      // Nothing that fell due can be used once the game has stopped.
      tap(() => (isActive = false)),
      map((value) => settle(now(), () => (isActive = value))),
    ),
    presses.pipe(
      map((press) => {
        const time = now();
        return settle(
          time,
          () => notePress(press, time),
          (control) => (press.action ? 0 : gapOf(control)),
        );
      }),
    ),
  ).pipe(
    filter((repeats) => repeats.length > 0),
    mergeMap((repeats) => repeats),
  );
}
