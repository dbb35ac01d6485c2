// Tells other elements, on this page and in other tabs, that a store has changed.
import { catchError, defer, EMPTY, finalize, fromEvent, map, type Observable } from 'rxjs';

export type StoreChange = 'erased' | 'exercise-solved';

const channelOf = (change: StoreChange): BroadcastChannel => new BroadcastChannel(`tinsel-arcade-${change}`);

export function announceChange(change: StoreChange, storage: string | null): void {
  const channel = channelOf(change);
  channel.postMessage(storage);
  channel.close();
}

/** The name of each store that has this change. A browser that blocks storage may refuse the channel too. */
export function storeChanges(change: StoreChange): Observable<string | null> {
  return defer(() => {
    const channel = channelOf(change);
    return fromEvent<MessageEvent<string | null>>(channel, 'message').pipe(finalize(() => channel.close()));
  }).pipe(
    map(({ data }) => data),
    catchError(() => EMPTY),
  );
}
