// Turning pages by a sideways swipe on the picture.
import { pointReaderOf } from '../../browser/geometry.js';

const SHORTEST_SWIPE_PX = 24;

export class Swipes {
  private start?: { pointer: number; travelOf: (event: PointerEvent) => { x: number; y: number } };

  constructor(private readonly turn: (by: number) => void) {}

  handleEvent(event: PointerEvent): void {
    const target = event.target as Element;
    if (event.type === 'pointerdown' && !event.button && target.closest('.paged .picture')) {
      const pointOf = pointReaderOf(event.currentTarget as Element);
      const from = pointOf(event);
      this.start = {
        pointer: event.pointerId,
        travelOf: (to) => ({ x: pointOf(to).x - from.x, y: pointOf(to).y - from.y }),
      };
      if (event.isTrusted) target.closest('.picture')?.setPointerCapture(event.pointerId);
    } else if (event.type === 'pointerup' && event.pointerId === this.start?.pointer) {
      const { x, y } = this.start.travelOf(event);
      this.start = undefined;
      if (Math.abs(x) >= Math.max(SHORTEST_SWIPE_PX, Math.abs(y))) this.turn(x < 0 ? 1 : -1);
    }
  }
}
