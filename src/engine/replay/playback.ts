import { filter, map, type Observable } from 'rxjs';
import type { Tick, Timed } from '../pipeline.js';
import type { GameTypes } from '../rules.js';
import { isPlaybackDue, type Session } from '../session.js';

/** A tick plays one command of a replay. While more are due, this follows each tick with another. */
export function playbackInput<G extends GameTypes>(
  afterTicks: Observable<{ session: Session<G>; time: number }>,
): Observable<Timed<Tick>> {
  return afterTicks.pipe(
    filter(({ session, time }) => isPlaybackDue(session, time)),
    map(({ time }) => ({ message: { kind: 'tick' }, time })),
  );
}
