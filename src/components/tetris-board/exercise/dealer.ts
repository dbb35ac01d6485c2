// Answers the element's need for a deal of its pattern that can be solved.
import { Thinker } from '../../../browser/thinker.js';
import { optionError } from '../../../engine/errors.js';
import { findDeal } from '../../../engine/tetris/robot/deals.js';
import type { TetrisGame, TetrisState } from '../../../engine/tetris/types.js';
import { WORK_SLICE } from '../../../engine/thought.js';
import { reportError } from '../../../shell/fire.js';
import type { BoardPorts } from '../../../shell/game-definition.js';
import { screenOf } from '../../../shell/state/state.js';

/** Most deals are found within this, so that `start()` has usually begun the game when it returns. */
const FIRST_WORK = 5 * WORK_SLICE;

export class Dealer {
  private readonly thinker = new Thinker();
  private dealing?: TetrisState;

  constructor(private readonly ports: Pick<BoardPorts<TetrisGame>, 'host' | 'state' | 'post'>) {}

  follow(): void {
    const { host, state, post } = this.ports;
    const { deal, session, drill } = state();
    const from = deal?.status === 'searching' && screenOf(state()) === 'ready' ? session.game : undefined;
    if (from === this.dealing) return;
    this.dealing = from;
    this.thinker.stop();
    if (!from) return;
    const answer = (game?: TetrisState): void => {
      post({ kind: 'dealt', from, game });
      if (!game)
        reportError(
          host,
          optionError('queue', from.options.queue, 'no deal was found that can be solved', 'no-solution'),
        );
    };
    // Under a fixed seed, each deal of a streak is still another.
    const round = drill && drill.needed > 1 ? drill.progress.count : 0;
    this.thinker.think(findDeal(from, round), answer, FIRST_WORK);
  }
}
