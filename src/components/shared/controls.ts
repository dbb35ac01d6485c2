// Turns keys and gamepad buttons into presses for the game, or into moves between its buttons.
import type { ReactiveController } from 'lit';
import { EMPTY, fromEvent, Subscription, switchMap, tap } from 'rxjs';
import { padPresses, type PadPress } from '../../browser/gamepad.js';
import { codeOf } from '../../browser/keyboard.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Cabinet } from './cabinet.js';

const TAKES_ALL_KEYS = 'input, select, textarea, [role=dialog]';
const TAKES_PRESS_KEYS = 'button, a[href], summary';
const PRESS_KEYS = ['Enter', ' '];

export class Controls<G extends GameTypes> implements ReactiveController {
  hasUsedPad = false;
  private listening?: Subscription;

  constructor(private readonly cabinet: Cabinet<G>) {
    cabinet.host.addController(this);
  }

  hostConnected(): void {
    const { host, attention } = this.cabinet;
    const letGo = (): void => this.cabinet.presenter.press({});
    const listening = (this.listening = new Subscription(letGo));
    const listen = (target: EventTarget, type: string, listener: (event: KeyboardEvent) => void): void =>
      listening.add(fromEvent<KeyboardEvent>(target, type).subscribe(listener));

    listen(host, 'keydown', (event) => this.onKeyDown(event));

    // Captured at the window, so that nothing on the page can keep a key from coming up.
    listening.add(
      fromEvent<KeyboardEvent>(window, 'keyup', { capture: true }).subscribe((event) => {
        if (attention.hasKeys.value) this.cabinet.presenter.press({ id: event.code || event.key });
      }),
    );
    listen(window, 'blur', letGo);
    listening.add(
      attention.hasKeys
        .pipe(
          tap((hasKeys) => hasKeys || letGo()),
          switchMap((hasKeys) => (hasKeys ? padPresses() : EMPTY)),
        )
        .subscribe((press) => this.onPad(press)),
    );
  }

  hostUpdated(): void {
    const { host, director } = this.cabinet;
    if (host.isConnected && director.setup.keys === 'page')
      window.addEventListener('keydown', this.onPageKey);
    else window.removeEventListener('keydown', this.onPageKey);
  }

  hostDisconnected(): void {
    this.listening?.unsubscribe();
    window.removeEventListener('keydown', this.onPageKey);
  }

  private readonly onPageKey = (event: KeyboardEvent): void => {
    const { host, attention } = this.cabinet;
    if (attention.hasKeys.value && !event.composedPath().includes(host)) this.onKeyDown(event);
  };

  private onKeyDown(event: KeyboardEvent): void {
    const { presenter, screen, game, director, host } = this.cabinet;
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.defaultPrevented ||
      screen.panel ||
      director.problem
    )
      return;
    const target = event.composedPath()[0];
    if (target instanceof HTMLElement) {
      const isSlotted = host.contains(event.target as Node) && event.target !== host;
      if (isSlotted || target.isContentEditable || target.matches(TAKES_ALL_KEYS)) return;
      if (PRESS_KEYS.includes(event.key) && target.matches(TAKES_PRESS_KEYS)) return;
    }
    const action =
      event.key === 'Enter' && !game.isLive ? 'go' : presenter.keyAction(codeOf(event), event.shiftKey);
    if (!action) return;
    event.preventDefault();
    if (action === 'go' || action === 'pause') {
      if (!event.repeat) this.cabinet.toggle(action === 'go');
    } else if (!event.repeat) {
      presenter.press({ id: event.code || event.key, action });
    }
  }

  private onPad({ button, down }: PadPress): void {
    const { presenter, screen, game, definition, attention } = this.cabinet;
    const id = `pad-${button}`;
    this.hasUsedPad = true;
    if (!down) return presenter.press({ id });
    if (button === 'start' && !screen.panel) return this.cabinet.toggle(true);
    if (game.isLive || attention.countdown)
      return presenter.press({ id, action: definition.padActions[button] });
    if (button === 'b') screen.close();
    else if (button === 'a') screen.pressFocused();
    else if (button === 'up' || button === 'left') screen.moveFocus(-1);
    else if (button === 'down' || button === 'right') screen.moveFocus(1);
  }
}
