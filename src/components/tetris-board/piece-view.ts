// The falling piece and its ghost. Moving and turning only change transforms: no layout, and no drawing.
import { render } from 'lit';
import { reach } from '../../engine/tetris/field.js';
import { boxSize } from '../../engine/tetris/pieces.js';
import type { Piece, TetrisState } from '../../engine/tetris/types.js';
import { outlinePath, pieceBlocks, renderBlocks } from './block-art.js';

/** For a box of one cell that stands at the bottom left of the field. */
function translation({ type, x, y }: Piece, drop: number): string {
  const half = boxSize(type) / 2;
  return `translate(${100 * (x + half)}%,${-100 * (y - drop + half)}%)`;
}

export class PieceView {
  private readonly piece: HTMLElement;
  private readonly ghost: HTMLElement;
  private readonly art: SVGSVGElement;
  private drawn?: TetrisState;
  /** Clockwise quarter turns, not reduced, so that the piece always turns the short way. */
  private quarters = 0;

  constructor(field: Element) {
    [this.ghost, this.piece] = field.querySelectorAll<HTMLElement>('.mover');
    this.art = this.piece.firstElementChild as SVGSVGElement;
  }

  draw(state: TetrisState, isTurn: boolean): void {
    const { piece, field } = state;
    const old = this.drawn?.piece;
    if (piece === old && field === this.drawn?.field) return;
    this.drawn = state;

    if (piece.type !== old?.type) {
      const blocks = pieceBlocks(piece.type);
      render(renderBlocks(blocks, true), this.art);
      this.ghost.className = `mover ghost ${piece.type}`;
      this.ghost.querySelector('path')?.setAttribute('d', outlinePath(blocks));
    }
    if (piece.rotation !== old?.rotation || piece.type !== old.type) {
      this.quarters += ((piece.rotation - this.quarters + 1) & 3) - 1;
      this.art.classList.toggle('swinging', isTurn);
      this.art.style.transform = `rotate(${90 * this.quarters}deg)`;
    }
    this.piece.style.transform = translation(piece, 0);
    this.ghost.style.transform = `${translation(piece, reach(field, piece, 0, -1))} rotate(${90 * piece.rotation}deg)`;
  }
}
