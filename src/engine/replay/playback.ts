import { filter, map, merge, mergeMap } from 'rxjs';
import { wakeAt, type TimedInput } from '../pipeline.js';
import type { GameTypes, Stamped } from '../rules.js';
import { isTicking, playTimeAt, wallTimeAt, type Script, type Session, type Timed } from '../session.js';

/** Feeds the `script` of the latest `load` message into the pipeline, each command as it falls due. */
export function playbackInput<G extends GameTypes>(now: () => number): TimedInput<G> {
  return ({ before, updates }) => {
    let session: Session<G>;
    let script: Script<G> = { commands: [], next: 0 };
    const upcoming = (): Stamped<G> | undefined => script.commands[script.next];
    const dueTimes = updates.pipe(
      map((update) => {
        session = update.session;
        if (update.message.kind === 'load') script = { commands: [], next: 0, ...update.message.script };
        const command = upcoming();
        return command && isTicking(session) ? wallTimeAt(session, command.at) : Infinity;
      }),
    );

    return merge(wakeAt(dueTimes, now).pipe(map(now)), before).pipe(
      filter(() => upcoming() !== undefined),
      mergeMap((time) => {
        const due: Timed<G>[] = [];
        for (let command; (command = upcoming()) && isTicking(session); script.next++) {
          if (command.at > playTimeAt(session, time)) break;
          due.push({ time, message: { kind: 'command', command, source: 'replay', at: command.at } });
        }
        return due;
      }),
    );
  };
}
