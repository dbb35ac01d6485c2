// The falling piece and its ghost. Moving and turning only change transforms: no layout, and no drawing.
import { render } from 'lit';
import { isMotionLight } from '../../../browser/motion.js';
import { reach } from '../../../engine/tetris/field.js';
import { boxSize } from '../../../engine/tetris/pieces.js';
import type { TetrisState } from '../../../engine/tetris/types.js';
import { outlinePath, pieceBlocks, renderBlocks } from './block-art.js';
import { rowsAloft } from './crop.js';

export class PieceView {
  private readonly ghost: SVGSVGElement;
  private readonly art: SVGSVGElement;
  private drawn?: TetrisState;
  private ghostTransform = '';
  /** Clockwise quarter turns, not reduced, so that the piece always turns the short way. */
  private quarters = 0;

  /** `carrier` is a box of one cell at the bottom left of the field. It holds both pictures, each of four cells. */
  constructor(private readonly carrier: HTMLElement) {
    [this.ghost, this.art] = carrier.querySelectorAll('svg');
  }

  draw(game: TetrisState, isTurn: boolean): void {
    const { piece, field } = game;
    const old = this.drawn?.piece;
    if (piece === old && field === this.drawn?.field) return;
    this.drawn = game;

    if (piece.type !== old?.type) {
      const blocks = pieceBlocks(piece.type);
      render(renderBlocks(blocks, true), this.art);
      this.ghost.setAttribute('class', `ghost ${piece.type}`);
      this.ghost.firstElementChild?.setAttribute('d', outlinePath(blocks));
    }
    if (piece.rotation !== old?.rotation || piece.type !== old.type) {
      this.quarters += ((piece.rotation - this.quarters + 1) & 3) - 1;
      this.art.classList.toggle('swinging', isTurn && !isMotionLight());
      this.art.style.transform = `rotate(${90 * this.quarters}deg)`;
    }
    const aloft = rowsAloft(game);
    const half = boxSize(piece.type) / 2;
    this.carrier.style.transform = `translate(${100 * (piece.x + half)}%,${-100 * (piece.y - aloft + half)}%)`;
    const ghostTransform = `translateY(${25 * (reach(field, piece, 0, -1) - aloft)}%) rotate(${90 * piece.rotation}deg)`;
    if (ghostTransform !== this.ghostTransform)
      this.ghost.style.transform = this.ghostTransform = ghostTransform;
  }
}
