// The game that a player would enter in a contest, to and from storage.
import { chooseEntry } from '../../browser/storage/contest-entry.js';
import { orNothing } from '../../browser/storage/player-store.js';
import { amend, readEntry } from '../../browser/storage/table.js';
import type { GameTypes } from '../../engine/rules.js';
import type { ElementState } from '../state/state.js';
import type { PlayerPorts } from './ports.js';
import type { SaveLocation } from './save-key.js';
import { storeOf, type WriteCheck } from './writing.js';

function keyOf({ folder }: SaveLocation): string {
  return `entry${folder.slice('save'.length, -1)}`;
}

export async function loadEntry<G extends GameTypes>(
  { state, post }: Pick<PlayerPorts<G>, 'state' | 'post'>,
  location: SaveLocation,
): Promise<void> {
  const { request } = state();
  const entry = orNothing(await storeOf(state()).read((table) => readEntry(table, 'entry', keyOf(location))));
  if (entry) post({ kind: 'entry-found', request, entry });
}

/** Another tab may have stored a better game meanwhile. */
export async function keepEntry<G extends GameTypes>(
  state: ElementState<G>,
  location: SaveLocation,
  check: WriteCheck,
): Promise<void> {
  const { entry } = state;
  const key = keyOf(location);
  check(
    await storeOf(state).write((table) =>
      entry
        ? amend(
            table,
            'entry',
            (stored) => (stored?.replay === entry.replay ? entry : chooseEntry(stored, entry)),
            key,
          )
        : table.delete(key),
    ),
  );
}
