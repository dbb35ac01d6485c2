// The parts of one well that are drawn straight from the pipeline.
import type { Field, TetrisEvent, TetrisState } from '../../../engine/tetris/types.js';
import { PieceView } from '../../tetris-board/view/piece-view.js';
import { StackView } from '../../tetris-board/view/stack-view.js';
import { TrailView } from '../../tetris-board/view/trail-view.js';

export class WellView {
  private readonly piece: PieceView;
  private readonly stack: StackView;
  private readonly trail: TrailView;

  constructor(field: Element) {
    this.piece = new PieceView(field.querySelector('.piece') as HTMLElement);
    this.stack = new StackView(field.querySelector('.stack g') as SVGElement);
    this.trail = new TrailView(field.querySelector('.trail') as HTMLElement);
  }

  draw(game: TetrisState, field: Field, events: TetrisEvent[]): void {
    const types = events.map(({ type }) => type);
    // First, while reading its style costs nothing.
    this.trail.draw(events);
    this.piece.draw(game, types.includes('turn') && !types.includes('spawn'));
    this.stack.draw(field);
  }

  clearTrail(): void {
    this.trail.clear();
  }
}
