// Which gamepad is whose, when two people play.
import { PLAYERS } from '../../../engine/match/step.js';
import type { Pair, Player } from '../../../engine/match/types.js';

export class PadSeats {
  private readonly players = new Map<number, Player>();
  /** Those whose pad was unplugged. They get the next one first, whatever index it comes back with. */
  private readonly waiting = new Set<Player>();
  /** Those who have steered by keys or touch. They get one last. */
  private readonly busy = new Set<Player>();

  get taken(): Pair<boolean> {
    const seated = [...this.players.values()];
    return [seated.includes(0), seated.includes(1)];
  }

  playerOf(pad: number): Player | undefined {
    return this.players.get(pad);
  }

  noteOtherInput(player: Player): void {
    this.busy.add(player);
  }

  /** Gives the pad to a player who has none. A third pad stays nobody's. */
  join(pad: number): Player | undefined {
    const free = PLAYERS.filter((player) => !this.taken[player]);
    const player =
      free.find((one) => this.waiting.has(one)) ?? free.find((one) => !this.busy.has(one)) ?? free.at(0);
    if (player === undefined) return undefined;
    this.players.set(pad, player);
    this.waiting.delete(player);
    return player;
  }

  /** Says whose the pad was. */
  leave(pad: number): Player | undefined {
    const player = this.players.get(pad);
    this.players.delete(pad);
    if (player !== undefined) this.waiting.add(player);
    return player;
  }
}
