// Moves all of a player's data in and out.
import { calendarDate } from '../../../browser/clock.js';
import { download, readFile } from '../../../browser/files.js';
import { exportAll, importAll } from '../../../browser/storage/archive.js';
import { readExport, writeExport } from '../../../browser/storage/entries.js';
import { orNothing } from '../../../browser/storage/player-store.js';
import type { GameTypes } from '../../../engine/rules.js';
import { opening, storeOf, type PlayerPorts } from './ports.js';

export class Backup<G extends GameTypes> {
  /** `reload` reads again whatever the element shows of the stored data. */
  constructor(
    private readonly ports: PlayerPorts<G>,
    private readonly reload: () => Promise<unknown>,
  ) {}

  async exportData(): Promise<void> {
    const text = orNothing(await storeOf(this.ports.life()).read(exportAll)) ?? writeExport({});
    download(`tinsel-arcade-${calendarDate()}.json`, text, 'application/json');
  }

  importFile(file: File): Promise<void> {
    const { life, say, wording } = this.ports;
    return opening(this.ports, async () => {
      const entries = readExport(await readFile(file));
      const count = orNothing(await storeOf(life()).write((table) => importAll(table, entries)));
      await this.reload();
      say(
        wording().t(count === undefined ? 'cannotSave' : count ? 'skipped' : 'imported', {
          count: count ?? 0,
        }),
      );
    });
  }

  async erase(): Promise<void> {
    const { life, post, say, wording } = this.ports;
    await storeOf(life()).read((table) => table.clear());
    post({ kind: 'settings-found', values: {}, isErased: true });
    await this.reload();
    say(wording().t('erased'));
  }
}
