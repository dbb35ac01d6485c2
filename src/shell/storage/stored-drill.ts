// A player's progress at an exercise, to and from storage.
import { orNothing } from '../../browser/storage/player-store.js';
import { putDrills, readDrill } from '../../browser/storage/profile.js';
import type { GameTypes } from '../../engine/rules.js';
import { has, type Update } from '../state/events.js';
import type { PlayerPorts } from './ports.js';
import { storeOf, type WriteCheck } from './writing.js';

export async function loadDrill<G extends GameTypes>({
  state,
  post,
}: Pick<PlayerPorts<G>, 'state' | 'post'>): Promise<void> {
  const { drill } = state();
  const progress = drill && orNothing(await storeOf(state()).read((table) => readDrill(table, drill.id)));
  if (drill && progress) post({ kind: 'drill-found', from: drill, progress });
}

export async function keepDrill<G extends GameTypes>(update: Update<G>, check: WriteCheck): Promise<void> {
  const { drill } = update.state;
  if (drill && has(update, 'drill-changed'))
    check(await storeOf(update.state).write((table) => putDrills(table, { [drill.id]: drill.progress })));
}
