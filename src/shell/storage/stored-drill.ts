// A player's progress at an exercise, to and from storage.
import { announceChange } from '../../browser/storage/changes.js';
import { orNothing } from '../../browser/storage/player-store.js';
import { putDrills, readDrill } from '../../browser/storage/profile.js';
import { GameError } from '../../engine/errors.js';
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
  const { drill, config } = update.state;
  if (!drill || config.storage === null || !has(update, 'drill-changed')) return;
  const result = await storeOf(update.state).write((table) =>
    putDrills(table, { [drill.id]: drill.progress }),
  );
  check(result);
  if (!(result instanceof GameError) && drill.progress.best >= drill.needed)
    announceChange('exercise-solved', config.storage);
}
