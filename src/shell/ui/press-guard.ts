// One slip must cost nothing: the second tap of a pair never presses what the first one brought up.

const DOUBLE_PRESS_MS = 500;
/** Someone in the heat of a game takes longer to see that it is over. */
const REACTION_MS = 900;
/** Presses of a move's key or button that come this close are still play, for a while. */
const MASHING = { gapMs: 400, longestMs: 4000 };
const SAME_PLACE_PX = { mouse: 8, finger: 32 };
const PLAY_KEYS = /^(Enter| |Arrow.*)$/;
const EVENTS = ['pointerdown', 'mousedown', 'click', 'keydown', 'keyup'];

/** It goes by the times that events carry, so a slow frame between two taps makes no difference. */
export class PressGuard {
  private last?: { time: number; x?: number; y?: number };
  /** How the screen has changed since the last press. */
  private change?: 'here' | 'everywhere';
  private lastIgnored = -Infinity;
  private blocked?: 'pointer' | 'key';

  /** `surprises` selects what can appear without being asked for, such as the card at the end of a game. */
  constructor(
    area: EventTarget,
    private readonly surprises: string,
  ) {
    for (const type of EVENTS) area.addEventListener(type, this, { capture: true });
  }

  /** With `everywhere`, the change was a surprise, so a press in any place is still meant for what was there before. */
  screenChanged(everywhere: boolean = false): void {
    if (everywhere || !this.change) this.change = everywhere ? 'everywhere' : 'here';
  }

  /** Notes a press that has no place, such as a key's or a gamepad's, and says whether to ignore it. */
  isHasty(time: number, mayBeMove: boolean = false): boolean {
    const isMashing = mayBeMove && time - this.lastIgnored < MASHING.gapMs;
    const patience = isMashing ? MASHING.longestMs : REACTION_MS;
    if (this.change === 'everywhere' && time - (this.last?.time ?? -Infinity) < patience) {
      this.lastIgnored = time;
      return true;
    }
    [this.last, this.change] = [{ time }, undefined];
    return false;
  }

  handleEvent(event: Event): void {
    if (!event.isTrusted || !this.blocks(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  private blocks(event: Event): boolean {
    const { type, timeStamp } = event;
    if (type === 'keydown') {
      const { key, repeat } = event as KeyboardEvent;
      const isHasty = repeat
        ? (event.composedPath()[0] as Element).localName === 'button' && !key.startsWith('Arrow')
        : this.isHasty(timeStamp, key !== 'Enter');
      this.blocked = isHasty && PLAY_KEYS.test(key) ? 'key' : undefined;
      return this.blocked !== undefined;
    }
    // Firefox clicks a button when Space comes up, wherever it went down.
    if (type === 'keyup') return (event as KeyboardEvent).key === ' ' && this.blocked === 'key';
    if (type === 'pointerdown') this.blocked = this.isSlip(event as PointerEvent) ? 'pointer' : undefined;
    if (type !== 'click') return this.blocked === 'pointer';
    // A click that no pointer made, such as a screen reader's, has a detail of 0.
    if (!(event as MouseEvent).detail) return false;
    // A finger that ended the game as it came down would click the card as it lifts.
    return this.blocked === 'pointer' || (this.change === 'everywhere' && this.isOnSurprise(event));
  }

  private isOnSurprise(event: Event): boolean {
    return event.composedPath().some((node) => (node as Element).matches?.(this.surprises));
  }

  private isSlip(event: PointerEvent): boolean {
    const { timeStamp: time, clientX: x, clientY: y, pointerType } = event;
    const { last, change } = this;
    const distance = Math.hypot(x - (last?.x ?? Infinity), y - (last?.y ?? Infinity));
    const isSamePlace = distance < SAME_PLACE_PX[pointerType === 'mouse' ? 'mouse' : 'finger'];
    if (last && change && isSamePlace && time - last.time < DOUBLE_PRESS_MS) return true;
    if (this.isHasty(time)) return this.isOnSurprise(event);
    this.last = { time, x, y };
    return false;
  }
}
