// Turns keys into presses for the game. A key that the element uses stops there, from press to release.
import { defer, distinctUntilChanged, filter, fromEvent, map, merge, tap, Observable } from 'rxjs';
import { askForLayout, learnKey } from '../../browser/key-names.js';
import type { Press } from '../../browser/key-repeat.js';
import { codeOf } from '../../browser/keyboard.js';
import { windowOf } from '../../browser/presence.js';
import type { GameTypes } from '../../engine/rules.js';
import { during } from '../connection.js';
import { hasKeys, screenOf, shows, type ElementState } from '../state/state.js';
import { noteKey } from './devices.js';

const PRESS_KEYS = /^(Enter| )$/;
/** The keys that each kind of control has a use for. */
const CONTROL_KEYS: [selector: string, keys: RegExp][] = [
  ['[type=radio]', /^(Arrow| $)/],
  ['[type=range]', /^(Arrow|Home|End|Page)/],
  ['[type=checkbox], [type=file], button, a[href], summary', PRESS_KEYS],
  ['input, select, textarea, [contenteditable]', /^(?!Tab$|Escape$|F\d)/],
];
const SCROLL_KEYS = /^(Arrow|Home|End|Page| $)/;

export interface KeyboardPorts<G extends GameTypes> {
  host: Element;
  states: Observable<ElementState<G>>;
  state: () => ElementState<G>;
  /** What a key does in this game, if anything. */
  actionOf: (code: string, isShifted: boolean) => string | undefined;
}

function isForControl(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as Element;
  return CONTROL_KEYS.find(([selector]) => target.matches?.(selector))?.[1].test(event.key) ?? false;
}

/** Enter gives `go` wherever it can start or resume. Escape only ever stops a game, and is otherwise the page's. */
function actionFor<G extends GameTypes>(
  event: KeyboardEvent,
  { state, actionOf }: KeyboardPorts<G>,
): string | undefined {
  const screen = screenOf(state());
  const { session, dialog } = state();
  if (dialog || screen === 'error') return undefined;
  const isGoKey = event.key === 'Enter' || (event.key === ' ' && screen === 'watching');
  if (isGoKey && screen !== 'playing')
    return shows(state(), 'play') || screen === 'paused' || screen === 'watching' ? 'go' : undefined;
  const action = actionOf(codeOf(event), event.shiftKey);
  const isRunning =
    screen === 'countdown' || (session.phase === 'running' && session.game.status === 'playing');
  return event.key === 'Escape' && action === 'pause' && !isRunning ? undefined : action;
}

function listen<G extends GameTypes>(ports: KeyboardPorts<G>): Observable<Press> {
  const { host, states, state } = ports;
  const hostWindow = windowOf(host);
  const used = new Set<string>();
  /** Shift acts only once it is clear that it is not the start of Shift+Tab. */
  let shift: Press | undefined;
  const idOf = (event: KeyboardEvent): string => event.code || event.key;
  const keep = (event: KeyboardEvent): void => {
    event.stopPropagation();
    used.add(idOf(event));
  };

  const down = (event: KeyboardEvent): Press[] => {
    const isOurs = event.target === host;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const earlier = shift && event.key !== 'Tab' && event.key !== 'Shift' && !isShortcut ? [shift] : [];
    if (!event.repeat) shift = undefined;
    if (!isOurs && host.contains(event.target as Node)) return [];
    if (event.defaultPrevented || isForControl(event) || (state().dialog && SCROLL_KEYS.test(event.key))) {
      if (isOurs) keep(event);
      return earlier;
    }
    const isInPageField =
      !isOurs && (event.composedPath()[0] as Element).closest?.('input, select, textarea, [contenteditable]');
    const action = isShortcut || isInPageField ? undefined : actionFor(event, ports);
    // The first press may have changed the screen, and its repeats are still the game's.
    if (!action && !(event.repeat && used.has(idOf(event)))) return earlier;
    event.preventDefault();
    keep(event);
    if (!action || event.repeat) return [];
    if (event.key !== 'Shift') return [...earlier, { id: idOf(event), action }];
    shift = { id: idOf(event), action };
    return [];
  };

  const up = (event: KeyboardEvent): Press[] => {
    learnKey(event);
    noteKey(event);
    const late = shift?.id === idOf(event) ? [shift] : [];
    if (late.length) shift = undefined;
    return hasKeys(state()) ? [...late, { id: idOf(event) }] : [];
  };

  const hearsPage = states.pipe(
    map((latest) => latest.config.keys === 'page' && hasKeys(latest)),
    distinctUntilChanged(),
  );
  const fromPage = during(hearsPage, () => fromEvent<KeyboardEvent>(hostWindow, 'keydown')).pipe(
    filter((event) => !event.composedPath().includes(host)),
  );
  const rest = merge(fromEvent<KeyboardEvent>(host, 'keypress'), fromEvent<KeyboardEvent>(host, 'keyup'));
  const presses = merge(
    merge(fromEvent<KeyboardEvent>(host, 'keydown'), fromPage).pipe(map(down)),
    // Captured at the window, so that nothing on the page can keep a key from coming up.
    fromEvent<KeyboardEvent>(hostWindow, 'keyup', { capture: true }).pipe(map(up)),
    rest.pipe(
      map((event) => {
        if (event.type === 'keyup' ? used.delete(idOf(event)) : used.has(idOf(event)))
          event.stopPropagation();
        return [];
      }),
    ),
    fromEvent(hostWindow, 'blur').pipe(
      tap(() => (shift = undefined)),
      map(() => [{}]),
    ),
  );
  // Not mergeMap, whose inner subscription for each key costs as much as the engine's move.
  return new Observable((player) => presses.subscribe((some) => some.forEach((press) => player.next(press))));
}

export function keyPresses<G extends GameTypes>(ports: KeyboardPorts<G>): Observable<Press> {
  return defer(() => {
    void askForLayout();
    return listen(ports);
  });
}
