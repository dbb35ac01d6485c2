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
  /** The game's own buttons that a finger is on, each with the event that brought it there. */
  private readonly gameButtons = new Map<number, { button: HTMLElement; down: Event }>();
  /** A second finger has come down since the screen was last free of them. */
  private hasCompany = false;
  private last = { time: -Infinity, x: 0, y: 0 };
  private hasScreenChanged = false;
  private awaitsPause = false;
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
    this.awaitsPause = false;
    this.targets.clear();
    this.gameButtons.clear();
  }

  /** For a screen that came by itself: someone who is still hammering on one spot presses nothing until they stop. */
  awaitPause(): void {
    this.awaitsPause = true;
  }

  private onDown(event: PointerEvent): void {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const { last } = this;
    const isRepeat = time - last.time < DOUBLE_PRESS_MS && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX;
    const isSlip = this.hasScreenChanged && isRepeat;
    this.hasScreenChanged = isSlip;
    if (!isSlip || this.awaitsPause) this.last = { time, x, y };
    this.hasCompany = !event.isPrimary;
    const onlyWakes = this.wake();
    const path = event.composedPath() as HTMLElement[];
    const isOnGame = path.some((node) => node.matches?.('xmas-tree-puzzle, tetris-board, tetris-match'));
    const target = path.find((node) => node.matches?.('button, .starts'));
    this.isTaken = onlyWakes || isSlip || !isOnGame;
    if (target && !onlyWakes && !isSlip && !isOnGame && !event.button)
      this.targets.set(event.pointerId, target);
    const button = path.find((node) => node.matches?.('button, label'));
    if (this.isTaken) stop(event);
    else if (button) this.gameButtons.set(event.pointerId, { button, down: event });
  }

  /** The game's buttons wait for a click, which a browser doesn't make while another finger is down. */
  private pressGameButton(event: PointerEvent): void {
    const press = this.gameButtons.get(event.pointerId);
    this.gameButtons.delete(event.pointerId);
    // The game has already acted on a press that it cancelled, or has judged it a slip.
    if (!press || !this.hasCompany || press.down.defaultPrevented || !isInside(press.button, event)) return;
    this.isTaken = true;
    press.button.click();
  }

  private follow(event: Event): void {
    // A click that no pointer made, such as a screen reader's, has a detail of 0.
    if (!event.isTrusted || (event.type === 'click' && !(event as MouseEvent).detail)) return;
    const { pointerId } = event as PointerEvent;
    const target = event.type === 'pointerup' ? this.targets.get(pointerId) : undefined;
    // A finger that was on the game before must still be able to leave it.
    if (this.isTaken && !event.type.startsWith('pointer')) stop(event);
    if (event.type === 'pointerup') this.pressGameButton(event as PointerEvent);
    if (!target) return;
    this.targets.delete(pointerId);
    if (target.matches('.starts') || isInside(target, event as PointerEvent)) target.click();
  }
}
