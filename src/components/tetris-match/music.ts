// The chunk that has the board's tune and effects, and those of an attack.
import { effect } from '../../browser/audio/notation.js';
import type { Phrase } from '../../browser/audio/synth.js';
import { PLAYERS } from '../../engine/match/step.js';
import { engineEventsOf, type Update } from '../../shell/state/events.js';
import { effectFor, TUNE } from '../tetris-board/sounds.js';
import { rowsReceived, rowsRisen, wellEventsOf } from './events.js';
import { isAgainstRobot, type RoundGame } from './rounds.js';

const ALARM = effect('reed', 0.07, 'A5 D#5 A5 D#5*2', 0.2);
const RUMBLE = effect('tap', 0.05, 'D2 F2 A2 D3', 0.6);

/** The robot's own moves are silent, so that the person hears theirs. */
function effectOf(update: Update<RoundGame>): Phrase[] | undefined {
  const events = engineEventsOf(update);
  const { game } = update.state.session;
  const people = PLAYERS.slice(0, isAgainstRobot(game) ? 1 : 2);
  const own = effectFor(people.flatMap((player) => wellEventsOf(events, player)));
  if (game.status !== 'playing') return own;
  if (people.some((player) => rowsReceived(events, player))) return ALARM;
  return people.some((player) => rowsRisen(events, player)) ? RUMBLE : own;
}

export default { music: TUNE, effectOf };
