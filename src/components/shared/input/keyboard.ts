// Turns keys into presses for the game.
import { distinctUntilChanged, filter, fromEvent, map, merge, mergeMap, type Observable } from 'rxjs';
import type { Press } from '../../../browser/key-repeat.js';
import { codeOf } from '../../../browser/keyboard.js';
import type { GameTypes } from '../../../engine/rules.js';
import { during } from '../connection.js';
import { hasKeys, stageOf, type Life } from '../play/life.js';

const TAKES_ALL_KEYS = 'input, select, textarea, [role=dialog]';
const TAKES_PRESS_KEYS = 'button, a[href], summary';
const PRESS_KEYS = ['Enter', ' '];

export interface KeyboardPorts<G extends GameTypes> {
  host: Element;
  lives: Observable<Life<G>>;
  life: () => Life<G>;
  /** What a key does in this game, if anything. */
  actionOf: (code: string, isShifted: boolean) => string | undefined;
}

/** Whether the key is for a field, a button or the host's own content. */
function isForTarget(host: Element, event: KeyboardEvent): boolean {
  const target = event.composedPath()[0];
  if (!(target instanceof HTMLElement)) return false;
  const isSlotted = event.target !== host && event.target instanceof Node && host.contains(event.target);
  if (isSlotted || target.isContentEditable || target.matches(TAKES_ALL_KEYS)) return true;
  return PRESS_KEYS.includes(event.key) && target.matches(TAKES_PRESS_KEYS);
}

/** Enter gives the action `go` wherever no game is being played. */
export function keyPresses<G extends GameTypes>({
  host,
  lives,
  life,
  actionOf,
}: KeyboardPorts<G>): Observable<Press> {
  const idOf = (event: KeyboardEvent): string => event.code || event.key;
  const pressOf = (event: KeyboardEvent): Press[] => {
    const stage = stageOf(life());
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || event.defaultPrevented || life().dialog || stage === 'error') return [];
    if (isForTarget(host, event)) return [];
    const action =
      event.key === 'Enter' && stage !== 'playing' ? 'go' : actionOf(codeOf(event), event.shiftKey);
    if (action) event.preventDefault();
    return action && !event.repeat ? [{ id: idOf(event), action }] : [];
  };

  const hearsPage = lives.pipe(
    map((latest) => latest.setup.keys === 'page' && hasKeys(latest)),
    distinctUntilChanged(),
  );
  const fromPage = during(hearsPage, () => fromEvent<KeyboardEvent>(window, 'keydown')).pipe(
    filter((event) => !event.composedPath().includes(host)),
  );
  return merge(
    merge(fromEvent<KeyboardEvent>(host, 'keydown'), fromPage).pipe(mergeMap(pressOf)),
    // Captured at the window, so that nothing on the page can keep a key from coming up.
    fromEvent<KeyboardEvent>(window, 'keyup', { capture: true }).pipe(
      filter(() => hasKeys(life())),
      map((event) => ({ id: idOf(event) })),
    ),
    fromEvent(window, 'blur').pipe(map(() => ({}))),
  );
}
