// What has been shown so far about the tiles that are still wrong.
import { countArms, DIRECTIONS, hasArm, NO_TILE, opposite, turnArms, type Grid } from '../grid.js';
import type { Ground, Step } from './steps.js';

type Wire = Ground & { kind: 'wire' };

function positionsOf(arms: number): number[] {
  return [...new Set(DIRECTIONS.map((quarters) => turnArms(arms, quarters)))];
}

export class Notebook {
  /** By `4 * tile + side`, what a step has shown of that side. */
  private readonly shown: Map<number, Wire>;
  private readonly ruledOut: Map<number, Ground[]>;

  /** A notebook that is `supposing` a step starts as a copy of `outer`. */
  constructor(
    readonly grid: Grid,
    readonly arms: Uint8Array,
    readonly isRight: (tile: number) => boolean,
    readonly supposing?: Step,
    outer?: Notebook,
  ) {
    this.shown = new Map(outer?.shown);
    this.ruledOut = new Map(outer?.ruledOut);
  }

  /** What is known to cross a side of a tile from its neighbour, if anything is. */
  wireAt(tile: number, side: number): Wire | undefined {
    const next = this.grid.neighbours[4 * tile + side];
    if (next === NO_TILE) return undefined;
    if (this.isRight(next)) return { kind: 'wire', side, joined: hasArm(this.arms[next], opposite(side)) };
    return this.shown.get(4 * tile + side);
  }

  /** The same, as either of the two tiles tells it. */
  wireBetween(tile: number, side: number): Wire | undefined {
    const next = this.grid.neighbours[4 * tile + side];
    return next === NO_TILE ? undefined : (this.wireAt(next, opposite(side)) ?? this.wireAt(tile, side));
  }

  noteSide(tile: number, side: number, joined: boolean, shownBy: Step): void {
    const next = this.grid.neighbours[4 * tile + side];
    this.shown.set(4 * next + opposite(side), { kind: 'wire', side: opposite(side), joined, shownBy });
  }

  ruleOut(tile: number, arms: number, shownBy: Step): void {
    this.ruledOut.set(tile, [...(this.ruledOut.get(tile) ?? []), { kind: 'ruled-out', arms, shownBy }]);
  }

  positionsLeft(tile: number, grounds: Ground[] = this.groundsAt(tile)): number[] {
    return positionsOf(this.arms[tile]).filter((arms) =>
      grounds.every((ground) => this.allows(ground, tile, arms)),
    );
  }

  /** Grounds that leave the tile only positions that are `wanted`. None is needless, and the plainer are preferred. */
  groundsFor(tile: number, isWanted: (arms: number) => boolean): Ground[] {
    let grounds = this.groundsAt(tile);
    for (const ground of [...grounds].reverse()) {
      const rest = grounds.filter((other) => other !== ground);
      if (this.positionsLeft(tile, rest).every(isWanted)) grounds = rest;
    }
    return grounds;
  }

  /** The plainest first. */
  private groundsAt(tile: number): Ground[] {
    const { grid, arms } = this;
    const isEnd = (place: number): boolean => place !== NO_TILE && countArms(arms[place]) === 1;
    const ends =
      grid.tiles.length > 2 && isEnd(tile)
        ? DIRECTIONS.filter((side) => isEnd(grid.neighbours[4 * tile + side]))
        : [];
    const wires = DIRECTIONS.flatMap((side) => this.wireAt(tile, side) ?? []);
    const weight = ({ shownBy, joined }: Wire): number => (shownBy ? 2 : 0) + (joined ? 0 : 1);
    return [
      { kind: 'edge' },
      ...ends.map((side): Ground => ({ kind: 'end', side })),
      ...wires.sort((a, b) => weight(a) - weight(b)),
      ...(this.ruledOut.get(tile) ?? []),
    ];
  }

  private allows(ground: Ground, tile: number, arms: number): boolean {
    switch (ground.kind) {
      case 'edge':
        return DIRECTIONS.every(
          (side) => !hasArm(arms, side) || this.grid.neighbours[4 * tile + side] !== NO_TILE,
        );
      case 'end':
        return !hasArm(arms, ground.side);
      case 'wire':
        return hasArm(arms, ground.side) === ground.joined;
      case 'ruled-out':
        return arms !== ground.arms;
    }
  }
}
