import {
  defer,
  distinctUntilChanged,
  EMPTY,
  map,
  mergeMap,
  repeat,
  switchMap,
  tap,
  timer,
  type Observable,
} from 'rxjs';
import type { Timed } from './pipeline.js';
import type { GameTypes, Rules } from './rules.js';
import { isTicking, playTimeAt, type Command, type Session } from './session.js';

/** The robot as an input stream. It looks at the game afresh on every beat, so nothing can put it off its plan. */
export function autoplayInput<G extends GameTypes>(
  rules: Rules<G>,
  sessions: Observable<Session<G>>,
  now: () => number,
): Observable<Timed<Command<G>>> {
  let session: Session<G>;
  const beats = defer(() => timer(rules.autoplay.pace(session.state))).pipe(repeat());

  return sessions.pipe(
    tap((latest) => (session = latest)),
    map(() => session.isRobotOn && isTicking(session)),
    distinctUntilChanged(),
    switchMap((playing) => (playing ? beats : EMPTY)),
    mergeMap((): Timed<Command<G>>[] => {
      const time = now();
      const { state } = rules.step(session.state, { type: 'tick', at: playTimeAt(session, time) });
      return rules.autoplay.moves(state).map((command) => ({
        time,
        message: { kind: 'command', command, source: 'robot', assisted: true },
      }));
    }),
  );
}
