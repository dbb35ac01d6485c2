// A robot as an input stream. Its moves are commands like anyone's, so a replay never depends on how it thinks.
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
import { now } from '../../../browser/clock.js';
import { Opponent } from '../../../engine/match/robot/opponent.js';
import type { Skill } from '../../../engine/match/robot/skills.js';
import type { Player } from '../../../engine/match/types.js';
import type { Timed } from '../../../engine/pipeline.js';
import { isTicking, playTimeAt, type Command, type Session } from '../../../engine/session.js';
import type { GameInput } from '../../../shell/runner.js';
import { isAgainstRobot, roundRules, type RoundGame } from '../rounds.js';

/** The skill of the robot that is playing this side now, if one is. AutoPlay takes every side that is a person's. */
function skillAt(session: Session<RoundGame>, player: Player): Skill | undefined {
  const { game, playback, isRobotOn } = session;
  if (playback || !isTicking(session)) return undefined;
  if (player === 1) return isRobotOn || isAgainstRobot(game) ? game.series.skill : undefined;
  // Two robots of one skill would make the same moves.
  return isRobotOn ? (Math.min(5, game.series.skill + 1) as Skill) : undefined;
}

function movesOf(robot: Opponent, latest: () => Session<RoundGame>): Observable<Timed<Command<RoundGame>>> {
  let wait = 0;
  return defer(() => timer(wait)).pipe(
    repeat(),
    mergeMap(() => {
      const [time, session] = [now(), latest()];
      const { state } = roundRules.step(session.game, { type: 'tick', at: playTimeAt(session, time) });
      const beat = robot.beat(state);
      const isOpponent = robot.player === 1 && isAgainstRobot(state);
      const sender = isOpponent
        ? ({ source: 'opponent' } as const)
        : ({ source: 'robot', assisted: true } as const);
      wait = beat.wait;
      return beat.commands.map((command) => ({
        time,
        message: { kind: 'command' as const, command, ...sender },
      }));
    }),
  );
}

export function robotInput(player: Player): GameInput<RoundGame> {
  return ({ updates }) => {
    let session: Session<RoundGame>;
    return updates.pipe(
      tap(({ state }) => (session = state.session)),
      map(({ state }) => ({ id: state.identity.id, skill: skillAt(session, player) })),
      distinctUntilChanged((one, other) => one.id === other.id && one.skill === other.skill),
      switchMap(({ skill }) => (skill ? movesOf(new Opponent(player, skill, now), () => session) : EMPTY)),
    );
  };
}
