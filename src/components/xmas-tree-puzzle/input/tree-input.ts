// What keys, pads and pointers do to the tree.
import { EMPTY, of, Subject } from 'rxjs';
import { now } from '../../../browser/clock.js';
import { repeatHeld, type Press } from '../../../browser/key-repeat.js';
import { DOWN, LEFT, placeOf, RIGHT, UP } from '../../../engine/tree/grid.js';
import type { TreeGame } from '../../../engine/tree/types.js';
import type { Cabinet } from '../../shared/cabinet.js';
import type { BoardView } from '../view/board-view.js';
import { rowEnd, stepCursor } from './cursor.js';
import type { TileGesture } from './pointer.js';

/** By physical position. These letters are in the same place on QWERTY, QWERTZ and AZERTY. */
const KEYS: Partial<Record<string, string>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'first',
  End: 'last',
  Space: 'tap',
  Enter: 'tap',
  NumpadEnter: 'tap',
  KeyD: 'cw',
  KeyS: 'ccw',
  KeyL: 'lock',
  KeyH: 'hint',
  KeyU: 'undo',
  KeyR: 'redo',
  KeyP: 'pause',
  Escape: 'pause',
};
const CURSOR_DIRECTIONS: Partial<Record<string, number>> = { right: RIGHT, up: UP, left: LEFT, down: DOWN };
const CURSOR_REPEAT = { group: 'cursor', delay: 300, gap: 90 };

export class TreeInput {
  /** The two switches that change what a tap does. */
  locksOnTap = false;
  reversesTap = false;
  private readonly presses = new Subject<Press>();

  constructor(
    private readonly cabinet: Cabinet<TreeGame>,
    private readonly view: BoardView,
  ) {
    const timingOf = (action: string): typeof CURSOR_REPEAT | undefined =>
      action in CURSOR_DIRECTIONS ? CURSOR_REPEAT : undefined;
    repeatHeld({ presses: this.presses, active: of(true), flushes: EMPTY, timingOf, now }).subscribe(
      ({ action }) => this.act(action),
    );
  }

  keyAction(code: string, isShifted: boolean): string | undefined {
    const action = KEYS[code];
    if (action === 'hint' && !this.cabinet.shows('hint')) return undefined;
    // Where there is no board to steer, the arrows and Space are the page's again.
    if (action !== 'pause' && !this.canMoveCursor) return undefined;
    return action === 'tap' && isShifted ? 'reverse' : action;
  }

  press(press: Press): void {
    this.presses.next(press);
    if (!press.action) return;
    this.cabinet.screen.find('.tiles')?.classList.add('steered');
    this.act(press.action);
  }

  touch(cell: Element, gesture: TileGesture): void {
    const tile = this.view.tileOf(cell);
    if (tile < 0) return;
    this.cabinet.screen.find('.tiles')?.classList.remove('steered');
    this.view.moveCursor(tile);
    this.act(gesture);
  }

  /** Moves the cursor, and with it the focus if the board has that. */
  pointAt(tile: number): void {
    const { view } = this;
    const hadFocus = view.cursorCell?.matches(':focus');
    view.moveCursor(tile);
    if (hadFocus) view.cursorCell?.focus({ preventScroll: true });
    if (view.cursorCell) view.viewport?.reveal(view.cursorCell);
  }

  private get canMoveCursor(): boolean {
    const { game } = this.cabinet;
    return game.status !== 'ready' && (game.status !== 'paused' || game.timeline !== undefined);
  }

  private act(action: string): void {
    const { cabinet, view } = this;
    const { grid } = view.scene;
    const place = placeOf(grid, view.cursor);
    const direction = CURSOR_DIRECTIONS[action];
    if (!this.canMoveCursor) return;
    view.skipOpening();
    if (direction !== undefined) return this.pointAt(stepCursor(grid, view.cursor, direction));
    if (action === 'first' || action === 'last') return this.pointAt(rowEnd(grid, view.cursor, action));
    if (action === 'hint' && !cabinet.shows('hint')) return;
    if (action === 'hint' || action === 'undo' || action === 'redo') return cabinet.send({ type: action });
    if (action === 'lock' || (action === 'tap' && this.locksOnTap))
      return cabinet.send({ type: 'lock', ...place });
    const isBackwards = action === 'ccw' || (action !== 'cw' && (action === 'reverse') !== this.reversesTap);
    cabinet.send({ type: 'rotate', ...place, turn: isBackwards ? 'ccw' : 'cw' });
  }
}
