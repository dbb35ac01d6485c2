// Whether anyone can see the game and steer it, as messages.
import {
  animationFrames,
  fromEvent,
  ignoreElements,
  map,
  merge,
  mergeMap,
  of,
  skip,
  startWith,
  switchMap,
  take,
  tap,
  type Observable,
} from 'rxjs';
import { sizes, windowOf, visibility } from '../../browser/presence.js';
import type { GameTypes } from '../../engine/rules.js';
import { during } from '../connection.js';
import { eventOf, type Update } from '../state/events.js';
import type { Message } from '../state/messages.js';

const aMomentLater = (): Promise<void> => Promise.resolve();

function hasFocus(host: Element): boolean {
  const { activeElement } = host.getRootNode() as Partial<Document>;
  return host.contains(activeElement ?? null) && host.ownerDocument.hasFocus();
}

/**
 * Emits when the focus may have moved, and says whether the press that moved it also sent the game a command. A press
 * on the page is judged once it is over, because it may be on one of the host's own buttons for the game.
 */
function focusMoves<G extends GameTypes>(host: Element, updates: Observable<Update<G>>): Observable<boolean> {
  const hostWindow = windowOf(host);
  const on = (...types: string[]): Observable<Event> =>
    merge(...types.map((type) => fromEvent(hostWindow, type, { capture: true })));
  const pressEnds = on('mouseup', 'dragstart', 'contextmenu', 'keydown', 'visibilitychange');
  let isDown = false;
  let isFromHostControl = false;
  const watching = merge(
    on('pointerdown').pipe(tap(() => (isFromHostControl = false))),
    on('mousedown').pipe(
      tap(
        (event) =>
          (isDown = !(event.composedPath()[0] as Element).closest?.(
            'select, iframe, textarea, input:not([type=button])',
          )),
      ),
    ),
    pressEnds.pipe(
      tap(({ type }) => {
        isDown = false;
        if (type === 'keydown') isFromHostControl = false;
      }),
    ),
    updates.pipe(
      tap((update) => (isFromHostControl ||= eventOf(update, 'input')?.isFromHostControl === true)),
    ),
  );
  const afterPress = (): Observable<unknown> =>
    pressEnds.pipe(
      take(1),
      switchMap(() => animationFrames().pipe(take(1))),
    );
  // The frame passes the focus on as soon as it gets it, and then the host hears `focus` but no `focusin`.
  const moves = merge(
    ...['focus', 'focusin', 'focusout'].map((type) => fromEvent(host, type)),
    of(null),
  ).pipe(
    switchMap((event) => (isDown && event?.type === 'focusout' ? afterPress() : of(null))),
    map(() => isFromHostControl),
  );
  return merge(watching.pipe(ignoreElements()), moves);
}

export function presenceOf<G extends GameTypes>(
  host: Element,
  connection: Observable<boolean>,
  updates: Observable<Update<G>>,
): Observable<Message<G>> {
  const sightings = connection.pipe(
    skip(1),
    switchMap((isConnected) =>
      isConnected
        ? visibility(host).pipe(
            map((isVisible, index) => ({ isVisible, isArrival: index === 0 })),
            startWith({ isVisible: true, isArrival: true }),
          )
        : // An element that is only being moved is back a moment later.
          aMomentLater().then(() => ({ isVisible: false })),
    ),
  );
  const focusChanges = connection.pipe(
    skip(1),
    switchMap((isConnected) => (isConnected ? focusMoves(host, updates) : of(false))),
    // By then the focus has arrived wherever it was going, and a redraw has had its chance to put it back.
    mergeMap((isFromHostControl) => aMomentLater().then(() => isFromHostControl)),
  );
  return merge(
    during(connection, () => sizes(host)).pipe(
      map(({ width, height }): Message<G> => ({ kind: 'box', width, height })),
    ),
    sightings.pipe(map((sighting): Message<G> => ({ kind: 'visible', ...sighting }))),
    focusChanges.pipe(
      map((isFromHostControl): Message<G> => ({
        kind: 'focus',
        isFocused: hasFocus(host),
        isFromHostControl,
      })),
    ),
  );
}
