// Touches as children make them. On the kiosk's own screens a press counts even if it slides or has company, which a
// browser's click does not, and the second tap of a pair never lands on what the first one brought up.

const DOUBLE_PRESS_MS = 600;
const SAME_PLACE_PX = 48;
const FOLLOWERS = [
  'pointerup',
  'touchstart',
  'touchmove',
  'touchend',
  'mousedown',
  'mouseup',
  'click',
  'dblclick',
];

function stop(event: Event): void {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}

function isInside(element: Element, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

export class Presses {
  /** What each finger came down on. */
  private readonly targets = new Map<number, HTMLElement>();
  private last = { time: -Infinity, x: 0, y: 0 };
  private hasScreenChanged = false;
  /** Whether the latest press is kept from the game. */
  private isTaken = false;

  /** `wake` hears of every press, and says whether that was all that it did. */
  constructor(private readonly wake: () => boolean) {
    addEventListener('pointerdown', (event) => this.onDown(event), { capture: true });
    for (const type of FOLLOWERS)
      addEventListener(type, (event) => this.follow(event), { capture: true, passive: false });
  }

  screenChanged(): void {
    this.hasScreenChanged = true;
    this.targets.clear();
  }

  private onDown(event: PointerEvent): void {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const { last } = this;
    const isRepeat = time - last.time < DOUBLE_PRESS_MS && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX;
    const isSlip = this.hasScreenChanged && isRepeat;
    this.hasScreenChanged = isSlip;
    this.last = { time, x, y };
    const onlyWakes = this.wake();
    const path = event.composedPath() as HTMLElement[];
    const isOnGame = path.some((node) => node.matches?.('xmas-tree-puzzle, tetris-board'));
    const target = path.find((node) => node.matches?.('button, .starts'));
    this.isTaken = onlyWakes || isSlip || !isOnGame;
    if (target && !onlyWakes && !isSlip && !isOnGame && !event.button)
      this.targets.set(event.pointerId, target);
    if (this.isTaken) stop(event);
  }

  private follow(event: Event): void {
    // A click that no pointer made, such as a screen reader's, has a detail of 0.
    if (!event.isTrusted || (event.type === 'click' && !(event as MouseEvent).detail)) return;
    const { pointerId } = event as PointerEvent;
    const target = event.type === 'pointerup' ? this.targets.get(pointerId) : undefined;
    // A finger that was on the game before must still be able to leave it.
    if (this.isTaken && !event.type.startsWith('pointer')) stop(event);
    if (!target) return;
    this.targets.delete(pointerId);
    if (target.matches('.starts') || isInside(target, event as PointerEvent)) target.click();
  }
}
