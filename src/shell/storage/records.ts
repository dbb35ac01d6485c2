// The lists of finished games, and the player's name on them.
import { calendarDate, now } from '../../browser/clock.js';
import { LONGEST_NAME } from '../../browser/storage/basics.js';
import { orNothing } from '../../browser/storage/player-store.js';
import { streakOf } from '../../browser/storage/profile.js';
import {
  lastOfEachList,
  nameRecord,
  readGames,
  type ListedGames,
} from '../../browser/storage/record-lists.js';
import { folderOf, readEntry, type Table } from '../../browser/storage/table.js';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { replayOf } from '../../engine/session.js';
import { eventOf, has, type Update } from '../state/events.js';
import type { ElementState } from '../state/state.js';
import { PatchableSubject } from '../ui/patchable-subject.js';
import { readCopy } from './compare-saves.js';
import { finishedGameOf, listOf, type FinishedGame, type List } from './finished-game.js';
import type { PlayerPorts } from './ports.js';
import { refileRecords } from './refile.js';
import { recordsPrefix, type Scorekeeper, type Scoring } from './scorekeeper.js';
import { storeOf, type WriteCheck } from './writing.js';

/** After this, whoever types a name is taken for the next player. */
const JUST_FINISHED_MS = 180_000;

export interface Listing {
  /** The name of the list that is showing, those that could be, and its games. */
  shown: string;
  lists: List[];
  games: ListedGames;
  streak: number;
  /** By game and list. */
  wins: Record<string, number>;
  hasFailed: boolean;
  /** Whether a name that is typed now goes on the game just finished too. */
  namesLast: boolean;
  /** For the game with this ID, which has ended, the replay of the best other one in its list. */
  bestOther?: { of: string; replay?: string };
}

export class Records<G extends GameTypes> {
  readonly listing = new PatchableSubject<Listing>({
    shown: '',
    lists: [],
    games: { best: [] },
    streak: 0,
    wins: {},
    hasFailed: false,
    namesLast: false,
  });
  private readonly prefix: string;
  private readonly scorekeeper: Scorekeeper<G>;
  /** The game that a name which is typed now would go on. */
  private justFinished?: FinishedGame & { at: number; isSigned?: boolean };

  constructor(
    private readonly scoring: Scoring<G>,
    private readonly ports: Pick<PlayerPorts<G>, 'state' | 'post'>,
    private readonly check: WriteCheck,
  ) {
    this.prefix = recordsPrefix(scoring.rules);
    this.scorekeeper = scoring.scorekeeper;
  }

  follow(update: Update<G>): void {
    const { state } = update;
    const { game } = state.session;
    const finished = finishedGameOf(this.scoring, update);
    if (finished && state.config.storage !== null) this.justFinished = { ...finished, at: now() };
    else if (this.endsNaming(update)) this.justFinished = undefined;

    const dialog = eventOf(update, 'dialog-opened');
    const opensList = dialog?.name === 'records' && !dialog.replacesAnother;
    const showsStreak =
      has(update, 'ended', 'loaded') && state.identity.day && !state.suspendedGame && game.status === 'won';
    if (opensList || showsStreak) void this.list();
    if (eventOf(update, 'ended')?.isOwn && this.scorekeeper.comparesWithBest?.(game))
      void this.findBestOther(state);
  }

  async list(shown: string = listOf(this.scorekeeper, this.ports.state()).listId): Promise<void> {
    const state = this.ports.state();
    // A call of its own, so that a store which is too full for it can still be listed.
    void storeOf(state).read((table) => refileRecords(table, this.scoring));
    const result = await storeOf(state).read(async (table) => ({
      games: await readGames(table, `${this.prefix}${shown}/`),
      lists: await Promise.all(
        (await lastOfEachList(table, this.prefix)).map((key) => this.readList(table, key)),
      ),
      days: (await readEntry(table, 'days'))?.days,
      wins: (await readEntry(table, 'wins'))?.counts,
    }));
    const found = orNothing(result);
    const lists = new Map(
      [{ listId: shown }, listOf(this.scorekeeper, state), ...(found?.lists ?? [])].map((list) => [
        list.listId,
        list,
      ]),
    );
    lists.delete('');
    this.listing.patch({
      shown,
      lists: [...lists.values()].sort((a, b) => a.listId.localeCompare(b.listId, 'en', { numeric: true })),
      games: found?.games ?? { best: [] },
      streak: this.scorekeeper.keepsStreak
        ? streakOf(found?.days ?? [], calendarDate(Date.now(), state.config.timeZone))
        : 0,
      wins: found?.wins ?? {},
      hasFailed: result instanceof GameError,
      namesLast: now() - (this.justFinished?.at ?? -Infinity) < JUST_FINISHED_MS,
    });
  }

  /** A name belongs to the games that follow, and to a game just finished that nobody has signed. */
  async rename(typed: string): Promise<void> {
    const { state, post } = this.ports;
    const { shown, namesLast } = this.listing.value;
    const name = typed.trim().slice(0, LONGEST_NAME);
    const finished = namesLast ? this.justFinished : undefined;
    if (finished) finished.isSigned = true;
    post({ kind: 'settings', values: { name } });
    if (finished)
      this.check(
        await storeOf(state()).write((table) => nameRecord(table, finished.key, finished.record, name)),
      );
    await this.list(shown);
  }

  private async findBestOther(state: ElementState<G>): Promise<void> {
    const folder = `${this.prefix}${listOf(this.scorekeeper, state).listId}/`;
    const games = orNothing(await storeOf(state).read((table) => readGames(table, folder)));
    const best = games?.best.find(({ assisted, replay }) => !assisted && replay !== replayOf(state.session));
    this.listing.patch({ bestOther: { of: state.identity.id, replay: best?.replay } });
  }

  /** Whether a name that is typed from here on is no longer for the game just finished. */
  private endsNaming(update: Update<G>): boolean {
    const { dialog, suspendedGame } = update.state;
    const playsOn = has(update, 'started') && !has(update, 'ended') && !suspendedGame;
    return (
      has(update, 'erased', 'store-changed') ||
      Boolean(this.justFinished?.record.name && playsOn) ||
      Boolean(this.justFinished?.isSigned && !dialog)
    );
  }

  private async readList(table: Table, lastKey: string): Promise<List> {
    const listId = folderOf(lastKey).slice(this.prefix.length, -1);
    const last = this.scorekeeper.isDrawn?.(listId) ? await readEntry(table, 'record', lastKey) : undefined;
    const start = last && readCopy(this.scoring.rules, last.replay)?.start;
    return { listId, label: last?.label, outline: start && this.scorekeeper.outlineOf?.(start) };
  }
}
