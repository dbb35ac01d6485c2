// Everything that an element stores for its player.
import type { Observable } from 'rxjs';
import { addPrizes } from '../../browser/storage/profile.js';
import type { GameTypes } from '../../engine/rules.js';
import './english.js';
import { Autosave } from './autosave.js';
import { Backup } from './backup.js';
import type { SaveLocation } from './save-key.js';
import type { PlayerPorts } from './ports.js';
import { storeOf, watchWrites } from './writing.js';
import { Records } from './records.js';
import type { Scoring } from './scorekeeper.js';
import type { GameRequest } from '../state/game-request.js';
import { keepDrill, loadDrill } from './stored-drill.js';
import { keepEntry, loadEntry } from './stored-entry.js';
import { keepSettings, loadSettings } from './stored-settings.js';
import { problemOf } from '../state/state.js';
import { has, type Update } from '../state/events.js';

export interface PlayerData<G extends GameTypes> {
  records: Records<G>;
  backup: Backup<G>;
  /** Reads again whatever the element shows of the stored data. */
  reload: (replacesSettings: boolean) => Promise<void>;
}

export function keepPlayerData<G extends GameTypes>(
  scoring: Scoring<G>,
  updates: Observable<Update<G>>,
  ports: PlayerPorts<G>,
  saveLocationOf: (request: GameRequest<G>) => SaveLocation | undefined,
): PlayerData<G> {
  const { state, post } = ports;
  const check = watchWrites(ports);
  const records = new Records(scoring, ports, check);
  const autosave = new Autosave({ scoring, saveLocationOf, state, post, check });
  const load = async (replacesSettings: boolean): Promise<void> => {
    await loadSettings(ports, replacesSettings);
    await loadDrill(ports);
    const location = saveLocationOf(state().request);
    if (location) await loadEntry(ports, location);
    await autosave.find();
  };

  updates.subscribe((update) => void keepSettings(update, check));
  updates.subscribe((update) => void keepDrill(update, check));
  updates.subscribe((update) => autosave.follow(update));
  updates.subscribe((update) => {
    const location = has(update, 'prize-won') && saveLocationOf(update.state.request);
    if (location)
      void storeOf(update.state)
        .write((table) => addPrizes(table, [location.folder]))
        .then(check);
  });
  updates.subscribe((update) => {
    const location = has(update, 'entry-changed') && saveLocationOf(update.state.request);
    if (location) void keepEntry(update.state, location, check);
  });
  updates.subscribe((update) => records.follow(update));
  // Whenever it is looked at afresh, since another tab may have played meanwhile.
  updates.subscribe((update) => {
    const isNews = has(update, 'request-changed', 'recovered', 'shown');
    if (isNews && update.state.attributes && !problemOf(update.state)) void load(false);
  });
  const reload = async (replacesSettings: boolean): Promise<void> => {
    await load(replacesSettings);
    await records.list();
  };
  return { records, reload, backup: new Backup(ports, reload) };
}
