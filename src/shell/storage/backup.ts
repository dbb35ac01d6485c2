// Moves all of a player's data in and out. Each says what really happened.
import { calendarDate } from '../../browser/clock.js';
import { download, readFile } from '../../browser/files.js';
import { readExport, VERSION } from '../../browser/storage/entries.js';
import { announceChange } from '../../browser/storage/changes.js';
import type { Stored } from '../../browser/storage/player-store.js';
import { exportAll, importAll, type Imported } from '../../browser/storage/transfer.js';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import type { TextKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';
import { setting, type SettingValues } from '../state/settings.js';
import type { Dialog } from '../state/state.js';
import { explainErrors } from './import-error.js';
import type { PlayerPorts } from './ports.js';
import { storeOf } from './writing.js';

function describeImport({ t, list }: Translator, imported: Imported): string {
  const counted = (key: TextKey, count: number): string[] => (count ? [t(key, { count })] : []);
  const added = [
    ...counted('recordCount', imported.record),
    ...counted('saveCount', imported.save),
    ...counted('dayCount', imported.days),
    ...(imported.tookSettings ? [t('yourSettings')] : []),
  ];
  const { unreadable } = imported;
  return [
    ...(unreadable ? counted('skipped', unreadable) : added.length ? [t('imported')] : []),
    added.length ? t('added', { list: list(added) }) : t('nothingNew'),
    ...counted('knownCount', imported.known),
  ].join(' ');
}

export class Backup<G extends GameTypes> {
  /** `reload` reads again whatever the element shows of the stored data. */
  constructor(
    private readonly ports: PlayerPorts<G>,
    private readonly reload: (replacesSettings: boolean) => Promise<unknown>,
  ) {}

  async exportData(): Promise<void> {
    const text = await storeOf(this.ports.state()).read(exportAll);
    if (this.hasFailed(text, 'cannotRead')) return;
    if (text) download(`tinsel-arcade-${calendarDate()}.json`, text, 'application/json');
    else this.tell(this.ports.translator().t('nothingStored'));
  }

  importFile(file: File): Promise<void> {
    return explainErrors(this.ports, async () => this.importText(await readFile(file)));
  }

  importText(text: string): Promise<void> {
    return explainErrors(this.ports, async () => {
      const entries = readExport(text);
      const imported = await storeOf(this.ports.state()).write((table) => importAll(table, entries));
      if (this.hasFailed(imported, 'cannotChange') || !imported) return;
      await this.reload(imported.tookSettings);
      const values = imported.otherSettings;
      this.tell(
        describeImport(this.ports.translator(), imported),
        values && { name: 'otherSettings', values },
      );
    });
  }

  /** They replace the player's own as a whole, except for a name that the file lacks. */
  async useSettings(chosen: SettingValues): Promise<void> {
    const state = this.ports.state();
    const values = { name: setting(state.settings, 'name', ''), ...chosen };
    const result = await storeOf(state).write((table) => table.put({ version: VERSION, values }, 'settings'));
    if (this.hasFailed(result, 'cannotChange')) return;
    await this.reload(true);
    this.tell(this.ports.translator().t('settingsTaken'));
  }

  async erase(): Promise<void> {
    const { state, post, translator } = this.ports;
    if (this.hasFailed(await storeOf(state()).read((table) => table.clear()), 'cannotChange')) return;
    post({ kind: 'erased' });
    announceChange('erased', state().config.storage);
    await this.reload(true);
    this.tell(translator().t('erased'));
  }

  private hasFailed<T>(result: Stored<T>, note: TextKey): result is GameError {
    if (!(result instanceof GameError)) return false;
    this.tell(this.ports.translator().t(note));
    this.ports.report(result);
    return true;
  }

  /** Goes back from a question to the list, unless the player has closed the dialog meanwhile. */
  private tell(note: string, dialog: Dialog = { name: 'records' }): void {
    const { state, post, say } = this.ports;
    const open = state().dialog;
    if (open && open.name !== dialog.name) post({ kind: 'dialog', dialog });
    say(note);
  }
}
