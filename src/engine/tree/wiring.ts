// A solved board: wires that join all tiles without a loop, and the small change that keeps it so.
import type { Random } from '../random.js';
import { countArms, CROSS, hasArm, NO_TILE, opposite, type Grid } from './grid.js';

/** A rewiring cuts within this many wires of where it joined, so that its effect stays local. */
const CUT_REACH = 4;

export class Wiring {
  readonly arms: Uint8Array;
  /** For the search of `rewire`: the tiles that it has reached, and the direction back from each. */
  private readonly queue: Int32Array;
  private readonly wayBack: Uint8Array;
  /** The wires that the last rewiring joined and cut, each as `4 * tile + direction`. */
  private lastChange: number[] = [];

  /** Grows from the source, one random wire at a time. */
  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
    public allowsCrosses: boolean,
  ) {
    const arms = (this.arms = new Uint8Array(grid.width * grid.height));
    this.queue = new Int32Array(arms.length);
    this.wayBack = new Uint8Array(arms.length);
    const frontier: number[] = [];
    // Some drawings can't be wired without a cross, so those wires are put off rather than dropped.
    const putOff: number[] = [];
    const offerWires = (tile: number): void => {
      for (let wire = 4 * tile; wire < 4 * tile + 4; wire++) {
        if (grid.neighbours[wire] !== NO_TILE && !arms[grid.neighbours[wire]]) frontier.push(wire);
      }
    };

    offerWires(grid.source);
    while (frontier.length || putOff.length) {
      const lastResort = !frontier.length;
      const wire = random.take(lastResort ? putOff : frontier);
      if (arms[grid.neighbours[wire]]) continue;
      if (!allowsCrosses && !lastResort && countArms(arms[wire >> 2]) === 3) {
        putOff.push(wire);
      } else {
        this.toggle(wire);
        offerWires(grid.neighbours[wire]);
      }
    }
  }

  /** Joins `tile` to a new neighbour and cuts the loop that this makes. Only tiles that `may` change do. */
  rewire(tile: number, may: (tile: number) => boolean = () => true): boolean {
    const { arms, random } = this;
    const { neighbours } = this.grid;
    const joined = 4 * tile + random.below(4);
    const other = neighbours[joined];
    if (other === NO_TILE || hasArm(arms[tile], joined & 3) || !may(other)) return false;
    this.trace(other, tile);

    const loop: number[] = [];
    for (let at = tile; at !== other && may(at) && loop.length < CUT_REACH;) {
      const wire = 4 * at + this.wayBack[at];
      at = neighbours[wire];
      if (may(at)) loop.push(wire);
    }
    if (!loop.length) return false;
    this.lastChange = [joined, random.pick(loop)];
    this.toggleLastChange();
    if (this.allowsCrosses || (arms[tile] !== CROSS && arms[other] !== CROSS)) return true;
    this.toggleLastChange();
    return false;
  }

  /** Takes the last rewiring back. */
  toggleLastChange(): void {
    for (const wire of this.lastChange) this.toggle(wire);
  }

  private toggle(wire: number): void {
    this.arms[wire >> 2] ^= 1 << (wire & 3);
    this.arms[this.grid.neighbours[wire]] ^= 1 << opposite(wire & 3);
  }

  /** Follows wires until `wayBack` leads from `to` to `from`. */
  private trace(from: number, to: number): void {
    const { arms, wayBack, queue } = this;
    const { neighbours } = this.grid;
    queue[0] = from;
    // The wires make no loop, so only the way back leads to a tile that has been seen.
    for (let head = 0, length = 1; head < length; head++) {
      const tile = queue[head];
      const onward = head ? arms[tile] & ~(1 << wayBack[tile]) : arms[tile];
      for (let rest = onward; rest; rest &= rest - 1) {
        const direction = 31 - Math.clz32(rest & -rest);
        const next = neighbours[4 * tile + direction];
        wayBack[next] = opposite(direction);
        if (next === to) return;
        queue[length++] = next;
      }
    }
  }
}
