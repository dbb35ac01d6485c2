// Finished games: keeping them, and listing them.
import { calendarDate } from '../../../browser/clock.js';
import {
  addDays,
  addRecord,
  listFolders,
  nameRecord,
  readBoard,
  streakOf,
  type Board,
} from '../../../browser/storage/archive.js';
import { LONGEST_NAME, VERSION } from '../../../browser/storage/entries.js';
import { orNothing } from '../../../browser/storage/player-store.js';
import { list } from '../../../browser/storage/table.js';
import type { GameTypes } from '../../../engine/rules.js';
import { replayOf } from '../../../engine/session.js';
import type { Update } from '../play/life.js';
import { isDaily } from '../play/order.js';
import { setting } from '../play/settings.js';
import { Shown } from '../ui/scene.js';
import { storeOf, type PlayerPorts, type WriteCheck } from './ports.js';
import type { Scorekeeper } from './scorekeeper.js';

export interface Listing {
  /** The name of the list that is showing, those that could be, and its games. */
  shown: string;
  boards: string[];
  board: Board;
  streak: number;
  isConfirmingErase: boolean;
}

export class Records<G extends GameTypes> {
  readonly listing = new Shown<Listing>({
    shown: '',
    boards: [],
    board: { best: [] },
    streak: 0,
    isConfirmingErase: false,
  });
  private readonly prefix: string;
  private lastKey?: string;

  constructor(
    game: string,
    private readonly scorekeeper: Scorekeeper<G>,
    private readonly ports: Pick<PlayerPorts<G>, 'life' | 'post'>,
    private readonly check: WriteCheck,
  ) {
    this.prefix = `record/${game}/`;
  }

  async follow({ before, life, ends }: Update<G>): Promise<void> {
    if (life.dialog?.name === 'records' && life.dialog !== before.dialog) await this.list();
    const { state, playback, isAttended } = life.session;
    if (!ends || playback || !isAttended) return;
    const { board, rank, figures } = this.scorekeeper.resultOf(state);
    const key = (this.lastKey = `${this.prefix}${board}/${life.ticket.id}`);
    const name = setting<string>(life.settings, 'name', '').slice(0, LONGEST_NAME);
    const replay = replayOf(life.session) ?? '';
    const record = {
      version: VERSION,
      date: Date.now(),
      name,
      assisted: state.assisted,
      rank,
      figures,
      replay,
    } as const;
    const isDailyWin =
      this.scorekeeper.keepsStreak &&
      state.status === 'won' &&
      isDaily(life.order) &&
      /^\d{4}-\d\d-\d\d$/.test(state.options.seed);
    this.check(
      await storeOf(life).write(async (table) => {
        await addRecord(table, key, record);
        if (isDailyWin) await addDays(table, [state.options.seed]);
      }),
    );
    await this.list(board);
  }

  async list(
    shown: string = this.scorekeeper.resultOf(this.ports.life().session.state).board,
  ): Promise<void> {
    const { prefix } = this;
    const found = orNothing(
      await storeOf(this.ports.life()).read(async (table) => ({
        board: await readBoard(table, `${prefix}${shown}/`),
        folders: await listFolders(table, prefix),
        days: (await list(table, 'days', 'days'))[0]?.days,
      })),
    );
    this.listing.next({
      shown,
      board: found?.board ?? { best: [] },
      boards: [
        ...new Set([shown, ...(found?.folders ?? []).map((folder) => folder.slice(prefix.length, -1))]),
      ].sort(),
      streak: this.scorekeeper.keepsStreak ? streakOf(found?.days ?? [], calendarDate()) : 0,
      isConfirmingErase: false,
    });
  }

  /** Names the game just played, and those to come. */
  async rename(typed: string): Promise<void> {
    const { life, post } = this.ports;
    const { shown, board } = this.listing.value;
    const name = typed.trim().slice(0, LONGEST_NAME);
    const key = this.lastKey ?? board.last?.key;
    post({ kind: 'settings', values: { name } });
    if (key) this.check(await storeOf(life()).write((table) => nameRecord(table, key, name)));
    await this.list(shown);
  }
}
