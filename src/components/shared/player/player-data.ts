// Everything that an element stores for its player, behind one door.
import type { Observable } from 'rxjs';
import type { GameTypes, Rules } from '../../../engine/rules.js';
import { problemOf, type Update } from '../play/life.js';
import { Autosave } from './autosave.js';
import { Backup } from './backup.js';
import { folderOf } from './place.js';
import { warnOnce, type PlayerPorts } from './ports.js';
import { Records } from './records.js';
import type { Scorekeeper } from './scorekeeper.js';
import { keepSettings, loadSettings } from './stored-settings.js';

export interface Keeping<G extends GameTypes> {
  rules: Rules<G>;
  scorekeeper: Scorekeeper<G>;
  /** Whether a change is worth saving at once. */
  isMilestone: (update: Update<G>) => boolean;
}

export function keepPlayerData<G extends GameTypes>(
  host: Element,
  { rules, scorekeeper, isMilestone }: Keeping<G>,
  updates: Observable<Update<G>>,
  ports: PlayerPorts<G>,
): { records: Records<G>; backup: Backup<G> } {
  const { life, post } = ports;
  const check = warnOnce(ports);
  const records = new Records(rules.name, scorekeeper, ports, check);
  const autosave = new Autosave({
    rules,
    isMilestone,
    post,
    check,
    folderOf: ({ order }) => folderOf(rules.name, host, order.options),
  });
  const load = async (): Promise<void> => {
    await loadSettings(life(), post);
    if (host.isConnected) await autosave.restore(life());
  };

  updates.subscribe((update) => autosave.follow(update));
  updates.subscribe((update) => void records.follow(update));
  updates.subscribe((update) => void keepSettings(update, check));
  updates.subscribe(({ before, life: after }) => {
    const isMoved = after.order !== before.order || after.setup.storage !== before.setup.storage;
    if (!problemOf(after) && (isMoved || problemOf(before))) void load();
  });
  return { records, backup: new Backup(ports, () => Promise.all([load(), records.list()])) };
}
