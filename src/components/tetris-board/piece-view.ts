// The falling piece and its ghost. A sideways move only changes two transforms: no layout, and no drawing.
import { render } from 'lit';
import { prefersStillness } from '../../browser/presence.js';
import { reach } from '../../engine/tetris/field.js';
import { boxSize } from '../../engine/tetris/pieces.js';
import type { Piece, TetrisState } from '../../engine/tetris/types.js';
import { outlinePath, pieceBlocks, renderBlocks } from './block-art.js';

const TURN_MS = 50;

/** For a box of one cell that stands at the bottom left of the field. */
function translation({ type, x, y }: Piece, drop: number): string {
  const half = boxSize(type) / 2;
  return `translate(${100 * (x + half)}%,${-100 * (y - drop + half)}%)`;
}

export class PieceView {
  private readonly piece: HTMLElement;
  private readonly ghost: HTMLElement;
  private drawn?: TetrisState;

  constructor(field: Element) {
    [this.ghost, this.piece] = field.querySelectorAll<HTMLElement>('.mover');
  }

  draw(state: TetrisState, isTurn: boolean): void {
    const { piece, field } = state;
    const old = this.drawn?.piece;
    if (piece === old && field === this.drawn?.field) return;
    this.drawn = state;
    this.piece.style.transform = translation(piece, 0);
    this.ghost.style.transform = translation(piece, reach(field, piece, 0, -1));
    if (piece.type === old?.type && piece.rotation === old.rotation) return;

    const blocks = pieceBlocks(piece.type, piece.rotation);
    const art = this.piece.firstElementChild as SVGSVGElement;
    render(renderBlocks(blocks), art);
    this.ghost.className = `mover ghost ${piece.type}`;
    this.ghost.querySelector('path')?.setAttribute('d', outlinePath(blocks));
    if (isTurn && old && !prefersStillness()) {
      const quarters = ((piece.rotation - old.rotation + 5) % 4) - 1;
      art.animate(
        { transform: [`rotate(${-90 * quarters}deg)`, 'none'] },
        { duration: TURN_MS, easing: 'ease-out' },
      );
    }
  }
}
