// Whether anyone can see the game and steer it, and what its clock does when they can't.
import type { ReactiveController } from 'lit';
import { BehaviorSubject, fromEvent, merge, timer, type Subscription } from 'rxjs';
import { visibility } from '../../browser/presence.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Cabinet } from './cabinet.js';

const COUNTDOWN_FROM = 3;
const COUNTDOWN_STEP_MS = 500;

export class Attention<G extends GameTypes> implements ReactiveController {
  /** True while the game is in view and keys and pads go to it. */
  readonly hasKeys = new BehaviorSubject(false);
  isVisible = false;
  /** The number that is showing, or 0. */
  countdown = 0;
  private isFocused = false;
  private awaitsPlayer = false;
  private resumesInView = false;
  private isHeld = false;
  private watching?: Subscription;
  private counting?: Subscription;

  constructor(private readonly cabinet: Cabinet<G>) {
    cabinet.host.addController(this);
  }

  /** Whether the game should wait for a person after an interruption, rather than carry on by itself. */
  get waitsForPlayer(): boolean {
    const { definition, game, isRobotOn } = this.cabinet;
    return definition.isRealTime && !game.timeline && !isRobotOn && this.cabinet.shows('play');
  }

  hostConnected(): void {
    const { host } = this.cabinet;
    let isFirstReport = true;
    this.watching = visibility(host).subscribe((visible) => {
      this.setVisible(visible, isFirstReport);
      isFirstReport = false;
    });
    // A microtask later, focus has arrived wherever it was going, and a redraw has had its chance to put it back.
    const focusChanges = merge(fromEvent(host, 'focusin'), fromEvent(host, 'focusout'));
    this.watching.add(focusChanges.subscribe(() => queueMicrotask(() => this.checkFocus())));
    this.setVisible(true, true);
  }

  hostDisconnected(): void {
    this.watching?.unsubscribe();
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (!this.cabinet.host.isConnected) this.setVisible(false, false);
      this.checkFocus();
    });
  }

  noteStart(awaitsPlayer: boolean): void {
    this.awaitsPlayer = awaitsPlayer && this.cabinet.definition.isRealTime;
    this.resumesInView = false;
    this.refresh();
  }

  noteCommand(): void {
    if (!this.awaitsPlayer) return;
    this.awaitsPlayer = false;
    this.refresh();
  }

  pause(): void {
    this.resumesInView = false;
    this.stopCountdown();
    this.cabinet.game.post({ kind: 'pause' });
  }

  countDown(then: () => void): void {
    this.stopCountdown();
    this.showCount(COUNTDOWN_FROM);
    this.counting = timer(COUNTDOWN_STEP_MS, COUNTDOWN_STEP_MS).subscribe(() => {
      if (this.countdown > 1) return this.showCount(this.countdown - 1);
      this.stopCountdown();
      then();
    });
  }

  stopCountdown(): void {
    this.counting?.unsubscribe();
    if (this.countdown) this.showCount(0);
  }

  refresh(): void {
    const { director, game, isRobotOn } = this.cabinet;
    const hasKeys = this.isVisible && (this.isFocused || director.setup.keys === 'page');
    if (hasKeys || isRobotOn) this.awaitsPlayer = false;
    if (hasKeys !== this.hasKeys.value) this.hasKeys.next(hasKeys);
    const held = !this.isVisible || this.awaitsPlayer || director.problem !== undefined;
    if (held === this.isHeld) return;
    this.isHeld = held;
    game.post({ kind: 'hold', held });
  }

  private showCount(count: number): void {
    this.countdown = count;
    if (count) this.cabinet.screen.announce(String(count));
    this.cabinet.host.requestUpdate();
  }

  /** With `isArrival`, the element was never seen here, so there is no player to pause for. */
  private setVisible(visible: boolean, isArrival: boolean): void {
    const { game, definition } = this.cabinet;
    const isLeaving = this.isVisible && !visible;
    this.isVisible = visible;
    if (isLeaving) this.stopCountdown();
    if (isLeaving && !isArrival && definition.isRealTime && game.isLive && !this.awaitsPlayer) {
      this.pause();
      this.resumesInView = !this.waitsForPlayer;
    } else if (visible && this.resumesInView) {
      this.resumesInView = false;
      game.post({ kind: 'resume' });
    }
    this.refresh();
  }

  private checkFocus(): void {
    const { host, director, game, isRobotOn, definition } = this.cabinet;
    const wasFocused = this.isFocused;
    const active = (host.getRootNode() as Partial<Document>).activeElement;
    this.isFocused = host.contains(active ?? null) && document.hasFocus();
    const { keys, controls } = director.setup;
    const needsFocus =
      definition.isRealTime && keys === 'focus' && controls.length > 0 && !isRobotOn && !game.timeline;
    if (wasFocused && !this.isFocused && needsFocus) this.pause();
    this.refresh();
  }
}
