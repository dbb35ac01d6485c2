// Finished games: keeping them, listing them, and moving all of a player's data in and out.
import { calendarDate } from '../../../browser/clock.js';
import { download } from '../../../browser/files.js';
import {
  addDays,
  addRecord,
  exportAll,
  importAll,
  listFolders,
  nameRecord,
  newId,
  readBoard,
  streakOf,
  type Board,
} from '../../../browser/storage/archive.js';
import { list } from '../../../browser/storage/table.js';
import { LONGEST_NAME, readExport, VERSION, writeExport } from '../../../browser/storage/entries.js';
import type { GameTypes } from '../../../engine/rules.js';
import type { Update } from '../../../engine/session.js';
import type { Cabinet } from '../cabinet.js';
import { endsGame } from '../play/dom-events.js';

export class Records<G extends GameTypes> {
  /** The name of the list that is showing, those that could be, and its games. */
  shown = '';
  boards: string[] = [];
  board: Board = { best: [] };
  streak = 0;
  isConfirmingErase = false;
  private lastKey?: string;

  constructor(private readonly cabinet: Cabinet<G>) {}

  private get prefix(): string {
    return `record/${this.cabinet.definition.rules.name}/`;
  }

  follow(update: Update<G>): void {
    const { game, definition, preferences, director } = this.cabinet;
    if (!endsGame(update) || game.timeline || !game.isAttended) return;
    const { state } = update.session;
    const { board, rank, figures } = definition.scorekeeper.resultOf(state);
    const key = (this.lastKey = `${this.prefix}${board}/${newId()}`);
    const name = preferences.get<string>('name', '').slice(0, LONGEST_NAME);
    const record = {
      version: VERSION,
      date: Date.now(),
      name,
      assisted: state.assisted,
      rank,
      figures,
      replay: game.replayText() ?? '',
    } as const;
    const isDailyWin =
      this.keepsStreak &&
      state.status === 'won' &&
      director.isDaily &&
      /^\d{4}-\d\d-\d\d$/.test(state.options.seed);
    void preferences
      .write(async (table) => {
        await addRecord(table, key, record);
        if (isDailyWin) await addDays(table, [state.options.seed]);
      })
      .then(() => this.list(board));
  }

  private get keepsStreak(): boolean {
    return !this.cabinet.definition.isRealTime;
  }

  async list(
    board: string = this.cabinet.definition.scorekeeper.resultOf(this.cabinet.game.state).board,
  ): Promise<void> {
    const { prefix } = this;
    const found = await this.cabinet.preferences.read(async (table) => ({
      board: await readBoard(table, `${prefix}${board}/`),
      folders: await listFolders(table, prefix),
      days: (await list(table, 'days', 'days'))[0]?.days,
    }));
    this.shown = board;
    this.board = found?.board ?? { best: [] };
    this.boards = [
      ...new Set([board, ...(found?.folders ?? []).map((folder) => folder.slice(prefix.length, -1))]),
    ].sort();
    this.streak = this.keepsStreak ? streakOf(found?.days ?? [], calendarDate()) : 0;
    this.isConfirmingErase = false;
    this.cabinet.host.requestUpdate();
  }

  /** Names the game just played, and those to come. */
  async rename(typed: string): Promise<void> {
    const name = typed.trim().slice(0, LONGEST_NAME);
    const key = this.lastKey ?? this.board.last?.key;
    this.cabinet.preferences.set({ name });
    if (key) await this.cabinet.preferences.write((table) => nameRecord(table, key, name));
    await this.list(this.shown);
  }

  async exportData(): Promise<void> {
    const text = (await this.cabinet.preferences.read(exportAll)) ?? writeExport({});
    download(`tinsel-arcade-${calendarDate()}.json`, text, 'application/json');
  }

  async importData(text: string): Promise<void> {
    const { preferences, screen, wording, saves } = this.cabinet;
    const entries = readExport(text);
    const count = await preferences.write((table) => importAll(table, entries));
    saves.findSavedGame();
    await this.list(this.shown);
    screen.say(
      wording.t(count === undefined ? 'cannotSave' : count ? 'skipped' : 'imported', { count: count ?? 0 }),
    );
  }

  /** The first press asks, and the second erases. */
  async erase(): Promise<void> {
    const { preferences, screen, wording, host } = this.cabinet;
    this.isConfirmingErase = !this.isConfirmingErase;
    if (this.isConfirmingErase) return host.requestUpdate();
    await preferences.read((table) => table.clear());
    preferences.changed = {};
    await Promise.all([preferences.load(), this.list()]);
    screen.say(wording.t('erased'));
  }
}
