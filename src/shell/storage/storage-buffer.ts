// The code that stores a player's data is a chunk. Until it has loaded, this holds the updates that it will need.
import { BehaviorSubject, Subject, type Observable } from 'rxjs';
import { databaseOf, exists } from '../../browser/storage/databases.js';
import type { GameTypes } from '../../engine/rules.js';
import type { ChunkLoader } from '../chunks/chunk-loader.js';
import { STORAGE } from '../chunks/shared-chunks.js';
import { eventOf, has, type EventType, type Update } from '../state/events.js';
import type { GameRequest } from '../state/game-request.js';
import { isPlayersGame, ownGameOf } from '../state/state.js';
import type { Scoring } from './scorekeeper.js';
import type { PlayerData } from './player-data.js';
import type { PlayerPorts } from './ports.js';
import type { Listing } from './records.js';
import type { SaveLocation } from './save-key.js';

/** Each of these stores something that no later update would. */
const LASTING_EVENTS: EventType[] = [
  'replaced',
  'started',
  'ended',
  'helped',
  'drill-changed',
  'entry-changed',
  'prize-won',
  'settings-changed',
  'store-changed',
];

export interface BufferedStorage<G extends GameTypes> {
  /** Both are undefined until the chunk has loaded. */
  data: () => PlayerData<G> | undefined;
  listing: Observable<Listing | undefined>;
}

function needsStoring<G extends GameTypes>(update: Update<G>): boolean {
  if (update.state.config.storage === null || !has(update, 'checkpoint', ...LASTING_EVENTS)) return false;
  const previous = eventOf(update, 'replaced')?.previous;
  return (
    has(update, 'settings-changed', 'prize-won', 'entry-changed') ||
    isPlayersGame(ownGameOf(update.state)) ||
    (previous !== undefined && isPlayersGame(previous))
  );
}

export function bufferStorage<G extends GameTypes>(
  definition: Scoring<G>,
  updates: Observable<Update<G>>,
  ports: PlayerPorts<G>,
  saveLocationOf: (request: GameRequest<G>) => SaveLocation | undefined,
  loader: Pick<ChunkLoader, 'load' | 'loaded'>,
): BufferedStorage<G> {
  const relayed = new Subject<Update<G>>();
  const listing = new BehaviorSubject<Listing | undefined>(undefined);
  /** Each keeps its location, since the element may have moved or left by the time that it is stored. */
  const backlog: { update: Update<G>; location?: SaveLocation }[] = [];
  let data: PlayerData<G> | undefined;

  const open = (): void => {
    if (data || !STORAGE.value) return;
    data = STORAGE.value.keepPlayerData(
      definition,
      relayed,
      ports,
      (request) => backlog[0]?.location ?? saveLocationOf(request),
    );
    data.records.listing.subscribe(listing);
    for (; backlog.length; backlog.shift()) relayed.next(backlog[0].update);
    if (ports.state().attributes) void data.reload(false);
  };
  const keep = (update: Update<G>): void => {
    const last = backlog.at(-1);
    const isSameGame = last?.update.state.identity === update.state.identity;
    // A later save of a game holds all of an earlier one, so a long wait needs no more memory than a short one.
    if (isSameGame && has(update, 'checkpoint') && !has(last.update, ...LASTING_EVENTS)) last.update = update;
    else backlog.push({ update, location: saveLocationOf(update.state.request) });
  };
  const loadIfStored = async (storage: string): Promise<void> => {
    if (await exists(databaseOf(storage)).catch(() => false)) loader.load(STORAGE, open);
  };
  const hold = (update: Update<G>): void => {
    const { storage } = update.state.config;
    const isFirst = !backlog.length;
    if (needsStoring(update)) keep(update);
    // A failure is told to the player again whenever they may be about to leave.
    const isUrgent = backlog.length > 0 && (isFirst || has(update, 'ended', 'screen-changed'));
    if (isUrgent || eventOf(update, 'dialog-opened')?.name === 'records') loader.load(STORAGE, open);
    else if (storage !== null && has(update, 'request-changed', 'shown')) void loadIfStored(storage);
  };

  loader.loaded.subscribe(open);
  updates.subscribe((update) => {
    open();
    if (data) relayed.next(update);
    else hold(update);
  });
  return { data: () => data, listing };
}
