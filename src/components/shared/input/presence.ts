// Whether anyone can see the game and steer it, as messages.
import { fromEvent, map, merge, mergeMap, of, skip, startWith, switchMap, type Observable } from 'rxjs';
import { sizes, visibility } from '../../../browser/presence.js';
import type { GameTypes } from '../../../engine/rules.js';
import { during } from '../connection.js';
import type { Message } from '../play/life.js';

const aMomentLater = (): Promise<void> => Promise.resolve();

function hasFocus(host: Element): boolean {
  const { activeElement } = host.getRootNode() as Partial<Document>;
  return host.contains(activeElement ?? null) && host.ownerDocument.hasFocus();
}

export function presenceOf<G extends GameTypes>(
  host: Element,
  connection: Observable<boolean>,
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
    switchMap((isConnected) =>
      isConnected ? merge(fromEvent(host, 'focusin'), fromEvent(host, 'focusout'), of(null)) : of(null),
    ),
    // By then the focus has arrived wherever it was going, and a redraw has had its chance to put it back.
    mergeMap(aMomentLater),
  );
  return merge(
    during(connection, () => sizes(host)).pipe(
      map(({ width, height }): Message<G> => ({ kind: 'box', width, height })),
    ),
    sightings.pipe(map((sighting): Message<G> => ({ kind: 'visible', ...sighting }))),
    focusChanges.pipe(map((): Message<G> => ({ kind: 'focus', isFocused: hasFocus(host) }))),
  );
}
