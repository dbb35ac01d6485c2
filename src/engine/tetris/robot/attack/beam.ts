// Looks through the pieces that a player can see, keeping only the best few positions at each depth.
import { attackOf, MOST_RISING } from '../../attack.js';
import { bottomOf, HEIGHT, SHAPES, VISIBLE_ROWS } from '../../pieces.js';
import { isDifficult } from '../../scoring.js';
import type { Piece, PieceType, Spin } from '../../types.js';
import type { Thought } from '../../../thought.js';
import { entering, type Stack } from '../stack.js';
import { judge } from './judge.js';
import { visitDrops, visitLaterPlaces, visitPlaces, type Visit } from './placements.js';
import { clearRows } from './slots.js';
import type { Weights } from './weights.js';

/** All that a player sees. */
export interface View {
  stack: Stack;
  piece: Piece;
  hold: PieceType | null;
  canHold: boolean;
  previews: readonly PieceType[];
  combo: number;
  isBackToBack: boolean;
  incoming: number;
}

export interface Judgement {
  weights: Weights;
  depth: number;
  width: number;
  /** Without it, pieces are only dropped. */
  spins: boolean;
}

export interface Choice {
  place: Piece;
  spin: Spin;
  holds: boolean;
}

interface Node extends Pick<View, 'stack' | 'hold' | 'combo' | 'isBackToBack' | 'incoming'> {
  /** The index of the piece in play, among the first piece and the previews. */
  next: number;
  risen: number;
  /** What its moves have earned, and that with the worth of the position. */
  earned: number;
  value: number;
  first?: Choice;
}

const ROW_OF_ATTACK = 100;
const DEAD = -1e6;
const rows = new Int32Array(HEIGHT + 8);
const judged = new Int32Array(HEIGHT + 8);

function moveValue(type: PieceType, cleared: number, spin: Spin, weights: Weights): number {
  if (spin === 'full' && cleared)
    return cleared === 1 ? weights.spinSingle : cleared === 2 ? weights.spinDouble : weights.spinTriple;
  if (spin === 'mini' && cleared) return weights.mini;
  const plain =
    cleared === 4
      ? weights.quad
      : cleared === 3
        ? weights.triple
        : cleared === 2
          ? weights.double
          : cleared && weights.single;
  return plain + (type === 'T' ? weights.spentT : 0);
}

/** The best positions of one depth. Two ways to the same position keep only the better. */
class Layer {
  /** A position must be worth more than this to stand a chance. */
  least = -Infinity;
  private nodes = new Map<number, Node>();

  constructor(private readonly width: number) {}

  add(key: number, node: Node): void {
    if ((this.nodes.get(key)?.value ?? -Infinity) < node.value) this.nodes.set(key, node);
    if (this.nodes.size > 2 * this.width) this.trim();
  }

  best(): Node[] {
    this.trim();
    return [...this.nodes.values()];
  }

  private trim(): void {
    const kept = [...this.nodes].sort((a, b) => b[1].value - a[1].value).slice(0, this.width);
    this.nodes = new Map(kept);
    if (kept.length === this.width) this.least = kept[this.width - 1][1].value;
  }
}

/** Adds to the layer what comes of playing a piece in each place. `after` says what is then in hold and in play. */
function childrenOf(
  node: Node,
  type: PieceType,
  after: Pick<Node, 'hold' | 'next'> & { holds: boolean; spins: number; worth: number },
  weights: Weights,
  layer: Layer,
): Visit {
  const { stack } = node;
  const { hold, next, holds, spins, worth } = after;
  const holdValue = hold === 'T' ? weights.heldT : hold === 'I' ? weights.heldI : 0;
  const shapes = SHAPES[type];
  return (rotation, x, y, spin) => {
    const cells = shapes[rotation];
    const top = Math.max(stack.length, y + cells[3][1] + 1);
    for (let row = 0; row < top + 5; row++) rows[row] = row < stack.length ? stack[row] : 0;
    for (let cell = 0; cell < 4; cell++) rows[y + cells[cell][1]] |= 1 << (x + cells[cell][0]);
    const height = clearRows(rows, top);
    const cleared = top - height;

    const isHard = isDifficult(cleared, spin);
    const combo = cleared ? node.combo + 1 : -1;
    const attack = attackOf(cleared, spin, combo, isHard && node.isBackToBack, !height);
    const isBackToBack = cleared ? isHard : node.isBackToBack;
    const gone = Math.min(node.incoming, cleared ? attack : MOST_RISING);
    const [incoming, risen] = [node.incoming - gone, node.risen + (cleared ? 0 : gone)];
    const isDead = height + risen > VISIBLE_ROWS - 1 || y + cells[0][1] >= VISIBLE_ROWS;
    const earned =
      node.earned +
      worth * (ROW_OF_ATTACK * attack + moveValue(type, cleared, spin, weights)) +
      (isDead ? DEAD * worth : 0);

    for (let row = 0; row < top + 5; row++) judged[row] = rows[row];
    const standing =
      (isBackToBack ? weights.backToBack : 0) + holdValue + weights.incoming * (incoming + risen);
    const value = earned + worth * (standing + judge(judged, height, risen + incoming, spins, weights));
    if (value <= layer.least) return;

    const kept: number[] = [];
    let key = (hold?.charCodeAt(0) ?? 0) * 64 + next * 2 + Number(isBackToBack);
    for (let row = 0; row < height; row++) key = Math.imul(key ^ (kept[row] = rows[row]), 0x2c1b3c6d) >> 2;
    const first = node.first ?? { place: { type, rotation, x, y }, spin, holds };
    layer.add(key, { stack: kept, hold, next, combo, isBackToBack, incoming, risen, earned, value, first });
  };
}

/** The first moves of the best lines, the best first. It is empty if the piece has nowhere to go. */
export function* searchAttack(view: View, { weights, depth, width, spins }: Judgement): Thought<Choice[]> {
  const pieces = [view.piece.type, ...view.previews];
  let nodes: Node[] = [{ ...view, next: 0, risen: 0, earned: 0, value: 0 }];
  for (let ply = 0, worth = 1; ply < depth; ply++, worth *= weights.patience) {
    const layer = new Layer(width);
    for (const node of nodes) {
      const [inPlay, following] = [pieces.at(node.next), pieces.at(node.next + 1)];
      const play = (type: PieceType, hold: PieceType | null, next: number, holds: boolean): void => {
        const coming = Number(hold === 'T') + Number(pieces.includes('T', next));
        const visit = childrenOf(
          node,
          type,
          { hold, next, holds, worth, spins: spins ? Math.max(1, coming) : 0 },
          weights,
          layer,
        );
        const start = ply ? undefined : holds ? entering(node.stack, type) : view.piece;
        if (start && (spins || bottomOf(start) < node.stack.length)) visitPlaces(node.stack, start, visit);
        else if (ply && spins) visitLaterPlaces(node.stack, type, visit);
        else if (start ?? ply) visitDrops(node.stack, type, visit);
      };
      if (inPlay) play(inPlay, node.hold, node.next + 1, false);
      const swapped = node.hold ?? following;
      if (swapped && swapped !== inPlay && (ply ? inPlay : view.canHold))
        play(swapped, inPlay ?? null, node.next + (node.hold ? 1 : 2), true);
      yield 70;
    }
    const best = layer.best();
    if (!best.length) break;
    nodes = best;
  }
  return [...new Set(nodes.flatMap(({ first }) => first ?? []))];
}
