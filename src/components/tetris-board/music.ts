// The chunk that has this game's tune and effects.
import type { Phrase } from '../../browser/audio/synth.js';
import type { TetrisGame } from '../../engine/tetris/types.js';
import { engineEventsOf, type Update } from '../../shell/state/events.js';
import { effectFor, TUNE } from './sounds.js';

function effectOf(update: Update<TetrisGame>): Phrase[] | undefined {
  return effectFor(engineEventsOf(update));
}

export default { music: TUNE, effectOf };
