// Fetches an element's chunks, and keeps trying for those that it needs.
import {
  BehaviorSubject,
  filter,
  fromEvent,
  merge,
  mergeMap,
  take,
  timer,
  type Observable,
  type Subscription,
} from 'rxjs';
import { loadChunk, type Lazy } from '../../browser/lazy.js';
import { GameError } from '../../engine/errors.js';

/** A request can hang as well as fail. */
const TIMEOUT_MS = 8000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 32_000;

export interface ChunkLoaderPorts {
  connection: Observable<boolean>;
  isConnected: () => boolean;
  /** Called when a chunk that is needed fails to load, and when all that had failed have loaded after all. */
  failed: (chunk: Lazy<unknown>) => void;
  recovered: () => void;
}

export function missingChunk(): GameError {
  return new GameError('network', 'A file of the game did not arrive. It will be asked for again.');
}

export class ChunkLoader {
  /** It emits at once, and then for each chunk that loads. */
  readonly loaded = new BehaviorSubject<void>(undefined);
  private readonly retries = new Map<Lazy<unknown>, Subscription>();

  constructor(private readonly ports: ChunkLoaderPorts) {}

  /** `use` is dropped if this try fails or is slow: a minute later, nobody would expect it any more. */
  readonly load = <T>(chunk: Lazy<T>, use?: (value: T) => unknown): void => {
    if (chunk.value) return void use?.(chunk.value);
    const timeout = timer(TIMEOUT_MS).subscribe(() => this.ports.failed(chunk));
    void this.fetchWithRetries(chunk, FIRST_WAIT_MS).then(() => {
      const isLate = timeout.closed;
      timeout.unsubscribe();
      if (!isLate && chunk.value) use?.(chunk.value);
      else if (!isLate) this.ports.failed(chunk);
    });
  };

  /** Asks for a chunk, and emits it once it is here, however long that takes. */
  readonly arrivalOf = <T>(chunk: Lazy<T>): Observable<T> => {
    this.load(chunk);
    return this.loaded.pipe(
      mergeMap(() => (chunk.value ? [chunk.value] : [])),
      take(1),
    );
  };

  /** For a chunk that may be needed soon. Nobody hears if it fails. */
  preload(chunk: Lazy<unknown>): void {
    if (!chunk.value) void loadChunk(chunk).then((hasLoaded) => hasLoaded && this.noteLoaded(chunk));
  }

  private async fetchWithRetries(chunk: Lazy<unknown>, wait: number): Promise<void> {
    if (await loadChunk(chunk)) return this.noteLoaded(chunk);
    const { connection, isConnected } = this.ports;
    // An element that has left the page may still have a game to save, but it must not live for ever.
    const triggers: Observable<unknown> =
      isConnected() || wait < LONGEST_WAIT_MS
        ? merge(timer(wait), fromEvent(window, 'online'))
        : connection.pipe(filter(Boolean));
    this.retries.get(chunk)?.unsubscribe();
    const retry = triggers.subscribe(() => {
      retry.unsubscribe();
      void this.fetchWithRetries(chunk, Math.min(2 * wait, LONGEST_WAIT_MS));
    });
    this.retries.set(chunk, retry);
  }

  private noteLoaded(chunk: Lazy<unknown>): void {
    this.retries.get(chunk)?.unsubscribe();
    this.retries.delete(chunk);
    if (!this.retries.size) this.ports.recovered();
    this.loaded.next();
  }
}
