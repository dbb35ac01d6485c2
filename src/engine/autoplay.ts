import {
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  defer,
  map,
  mergeMap,
  repeat,
  switchMap,
  tap,
  timer,
  type Observable,
} from 'rxjs';
import type { TimedInput } from './pipeline.js';
import type { GameTypes, Rules } from './rules.js';
import { isTicking, playTimeAt, type Session, type Timed } from './session.js';

/** The robot as an input stream. It looks at the game afresh on every beat, so nothing can put it off its plan. */
export function autoplayInput<G extends GameTypes>(
  rules: Rules<G>,
  enabled: Observable<boolean>,
  now: () => number,
): TimedInput<G> {
  return ({ updates }) => {
    let session: Session<G>;
    const ticking = updates.pipe(
      tap((update) => (session = update.session)),
      map(() => isTicking(session)),
    );
    const beats = defer(() => timer(rules.autoplay.pace(session.state))).pipe(repeat());

    return combineLatest([enabled, ticking], (on, running) => on && running).pipe(
      distinctUntilChanged(),
      switchMap((playing) => (playing ? beats : EMPTY)),
      mergeMap((): Timed<G>[] => {
        const time = now();
        const { state } = rules.step(session.state, { type: 'tick', at: playTimeAt(session, time) });
        return rules.autoplay.moves(state).map((command) => ({
          time,
          message: { kind: 'command', command, source: 'robot', assisted: true },
        }));
      }),
    );
  };
}
