// What is known about a board, and the rules that add to it. Every change can be taken back, for trials.
import { countArms, CROSS, hasArm, NO_TILE, opposite, turnArms, type Grid } from './grid.js';

// A set of positions is 16 bits, one for each value that a tile's arms can have.
const ANY_POSITION = 0xffff;
const WITH_ARM = [0xaaaa, 0xcccc, 0xf0f0, 0xff00];
const POSITIONS = Array.from({ length: 16 }, (_, arms) =>
  [0, 1, 2, 3].reduce((set, quarters) => set | (1 << turnArms(arms, quarters)), 0),
);

// The fields of one tile in `facts`. The last three make a union-find of the tiles that are known to be joined.
const OPTIONS = 0;
const DECIDED_SIDES = 1;
const PARENT = 2;
const GROUP_SIZE = 3;
const FREE_ARMS = 4;
const FIELDS = 5;
/** Three narrowings, four sides and one union of three fields. */
const MOST_CHANGES_PER_TILE = 10;

export function isSingle(positions: number): boolean {
  return (positions & (positions - 1)) === 0;
}

export function highestPosition(positions: number): number {
  return 31 - Math.clz32(positions);
}

/** The arms that at least one of these positions has. */
function armsOfAny(positions: number): number {
  return (
    +((positions & 0xaaaa) !== 0) |
    (+((positions & 0xcccc) !== 0) << 1) |
    (+((positions & 0xf0f0) !== 0) << 2) |
    (+((positions & 0xff00) !== 0) << 3)
  );
}

/** The arms that every one of them has. */
function armsOfAll(positions: number): number {
  return (
    +((positions & 0x5555) === 0) |
    (+((positions & 0x3333) === 0) << 1) |
    (+((positions & 0x0f0f) === 0) << 2) |
    (+((positions & 0x00ff) === 0) << 3)
  );
}

export class Deductions {
  /** Tiles looked at so far: a measure of work that is the same on every machine. */
  work = 0;
  contradiction = false;
  /** Hears of each tile that is left with one position. */
  onSettle?: (tile: number) => void;
  private readonly facts: Int32Array;
  private readonly trail: Int32Array;
  private trailLength = 0;
  private isRecording = false;
  private readonly queue: Int32Array;
  private queueLength = 0;
  private readonly groups = new Int32Array(4);

  constructor(private readonly grid: Grid) {
    this.facts = new Int32Array(FIELDS * grid.width * grid.height);
    this.queue = new Int32Array(MOST_CHANGES_PER_TILE * grid.tiles.length);
    this.trail = new Int32Array(2 * MOST_CHANGES_PER_TILE * grid.tiles.length);
  }

  options(tile: number): number {
    return this.facts[FIELDS * tile + OPTIONS];
  }

  /** Changes are recorded from the first mark on. */
  mark(): number {
    this.isRecording = true;
    return this.trailLength;
  }

  /** All that is known now, for `restart`. */
  copy(): Int32Array {
    return this.facts.slice();
  }

  /** Drops every mark. It goes back to a `copy`, or else leaves each tile to be forgotten. */
  restart(copy?: Int32Array): void {
    if (copy) this.facts.set(copy);
    this.isRecording = false;
    this.trailLength = 0;
    this.undo(0);
  }

  undo(mark: number): void {
    const { facts, trail } = this;
    for (let at = this.trailLength; at > mark; at -= 2) facts[trail[at - 2]] = trail[at - 1];
    this.trailLength = mark;
    this.contradiction = false;
    this.queueLength = 0;
  }

  /** Forgets all about a tile but its kind. It is not recorded, so it is only for after a `restart`. */
  forget(tile: number, arms: number): void {
    const at = FIELDS * tile;
    this.facts[at + OPTIONS] = POSITIONS[arms];
    this.facts[at + DECIDED_SIDES] = 0;
    this.facts[at + PARENT] = tile;
    this.facts[at + GROUP_SIZE] = 1;
    this.facts[at + FREE_ARMS] = countArms(arms);
    if (arms === CROSS) this.queue[this.queueLength++] = tile;
  }

  /** Forgets a tile's kind too, until `fillIn`. Meanwhile it may have any arms, and counts as having four. */
  blank(tile: number): void {
    this.forget(tile, CROSS);
    this.facts[FIELDS * tile + OPTIONS] = ANY_POSITION;
  }

  /** Gives a blank tile its kind. Like `forget`, it is only for after a `restart`. */
  fillIn(tile: number, arms: number): void {
    const at = FIELDS * tile;
    this.facts[at + OPTIONS] &= POSITIONS[arms];
    this.facts[FIELDS * this.groupOf(tile) + FREE_ARMS] -= 4 - countArms(arms);
    if (arms === CROSS || this.facts[at + DECIDED_SIDES]) this.queue[this.queueLength++] = tile;
  }

  /** Keeps only the positions in `keep`. */
  narrow(tile: number, keep: number): boolean {
    const options = this.options(tile);
    const left = options & keep;
    if (left === options) return false;
    if (left) {
      this.write(FIELDS * tile + OPTIONS, left);
      this.queue[this.queueLength++] = tile;
      if (isSingle(left)) this.onSettle?.(tile);
    } else {
      this.contradiction = true;
    }
    return true;
  }

  /** Settles whether a wire crosses one side of a tile. */
  decide(tile: number, direction: number, joined: boolean): void {
    if (hasArm(this.facts[FIELDS * tile + DECIDED_SIDES], direction)) return;
    const next = this.grid.neighbours[4 * tile + direction];
    this.decideSide(tile, direction, joined);
    if (next === NO_TILE) return;
    this.decideSide(next, opposite(direction), joined);
    if (joined) this.unite(tile, next);
  }

  /** Passes on what each changed tile means for its neighbours. `deep` also looks for loops and islands there. */
  propagate(deep: boolean): void {
    const { queue, facts } = this;
    for (let head = 0; head < this.queueLength && !this.contradiction; head++) {
      const tile = queue[head];
      const options = this.options(tile);
      this.work++;
      const joined = armsOfAll(options);
      const known = (joined | (CROSS & ~armsOfAny(options))) & ~facts[FIELDS * tile + DECIDED_SIDES];
      for (let rest = known; rest; rest &= rest - 1)
        this.decide(tile, highestPosition(rest & -rest), (joined & rest & -rest) !== 0);
      if (deep && !this.contradiction) this.avoidLoopsAndIslands(tile);
    }
    this.queueLength = 0;
  }

  /** Rules out each position that would close a loop, or close a group off from the rest. */
  avoidLoopsAndIslands(tile: number): boolean {
    const { facts, groups } = this;
    const options = this.options(tile);
    if (isSingle(options)) return false;
    this.work += 2;
    const undecided = ~facts[FIELDS * tile + DECIDED_SIDES] & CROSS;
    const own = this.groupOf(tile);
    for (let direction = 0; direction < 4; direction++) {
      if (hasArm(undecided, direction))
        groups[direction] = this.groupOf(this.grid.neighbours[4 * tile + direction]);
    }

    let loops = 0;
    let islands = 0;
    for (let rest = options; rest; rest &= rest - 1) {
      const position = rest & -rest;
      const reaching = highestPosition(position) & undecided;
      let freeArms = facts[FIELDS * own + FREE_ARMS];
      let size = facts[FIELDS * own + GROUP_SIZE];
      for (let direction = 0; direction < 4; direction++) {
        if (!hasArm(reaching, direction)) continue;
        const group = groups[direction];
        if (group === own) loops |= position;
        for (let other = 0; other < direction; other++) {
          if (hasArm(reaching, other) && groups[other] === group) loops |= position;
        }
        freeArms += facts[FIELDS * group + FREE_ARMS] - 2;
        size += facts[FIELDS * group + GROUP_SIZE];
      }
      if (!freeArms && size < this.grid.tiles.length) islands |= position;
    }
    const avoidedLoop = this.narrow(tile, ~loops);
    return this.narrow(tile, ~islands) || avoidedLoop;
  }

  private write(index: number, value: number): void {
    if (this.isRecording) {
      this.trail[this.trailLength++] = index;
      this.trail[this.trailLength++] = this.facts[index];
    }
    this.facts[index] = value;
  }

  private decideSide(tile: number, direction: number, joined: boolean): void {
    const index = FIELDS * tile + DECIDED_SIDES;
    this.write(index, this.facts[index] | (1 << direction));
    this.narrow(tile, joined ? WITH_ARM[direction] : ~WITH_ARM[direction]);
  }

  private groupOf(tile: number): number {
    for (let parent; (parent = this.facts[FIELDS * tile + PARENT]) !== tile;) tile = parent;
    return tile;
  }

  private unite(tile: number, other: number): void {
    const { facts } = this;
    const first = FIELDS * this.groupOf(tile);
    const second = FIELDS * this.groupOf(other);
    const size = facts[first + GROUP_SIZE] + facts[second + GROUP_SIZE];
    const freeArms = facts[first + FREE_ARMS] + facts[second + FREE_ARMS] - 2;
    if (first === second || (!freeArms && size < this.grid.tiles.length)) {
      this.contradiction = true;
      return;
    }
    const larger = facts[first + GROUP_SIZE] >= facts[second + GROUP_SIZE] ? first : second;
    this.write(first + second - larger + PARENT, larger / FIELDS);
    this.write(larger + GROUP_SIZE, size);
    this.write(larger + FREE_ARMS, freeArms);
  }
}
