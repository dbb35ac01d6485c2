// Keeps the player's games in storage, in step with other tabs, and finds them again.
import type { Keyed } from '../../browser/storage/entries.js';
import { endedKeys } from '../../browser/storage/journal.js';
import { orNothing, type PlayerStore } from '../../browser/storage/player-store.js';
import { hasWonPrize } from '../../browser/storage/profile.js';
import { hasPlayed, listSaves, type Save } from '../../browser/storage/saves.js';
import { folderOf, idOf, gameIdOf } from '../../browser/storage/table.js';
import { GameError } from '../../engine/errors.js';
import type { Recording } from '../../engine/replay/format.js';
import type { GameTypes } from '../../engine/rules.js';
import { eventOf, has, type Fate, type Update } from '../state/events.js';
import type { GameRequest } from '../state/game-request.js';
import type { Post, SavedGame } from '../state/messages.js';
import {
  isPlayersGame,
  ownGameOf,
  ownSession,
  staysWon,
  type ElementState,
  type OwnGame,
} from '../state/state.js';
import { includes, readCopy } from './compare-saves.js';
import { finishedGameOf, storeFinishedGame, type FinishedGame } from './finished-game.js';
import { syncSave, type SaveFile, type PendingSave } from './save-file.js';
import type { SaveLocation } from './save-key.js';
import type { Scoring } from './scorekeeper.js';
import { storeOf, type WriteCheck } from './writing.js';

/** Each has to be played through to be offered. */
const MOST_FOUND = 8;

export interface AutosavePorts<G extends GameTypes> {
  scoring: Scoring<G>;
  /** An element that is in no document has no location. */
  saveLocationOf: (request: GameRequest<G>) => SaveLocation | undefined;
  state: () => ElementState<G>;
  post: Post<G>;
  check: WriteCheck;
}

interface Tracked<G extends GameTypes> {
  store: PlayerStore;
  file: SaveFile;
  /** The latest of the saves that have piled up behind a write. */
  next?: { pending: PendingSave; from: Recording<G> };
  /** Stored in the same transaction, so that a save is never removed before its record is there. */
  finished?: FinishedGame;
}

/** A copy that another wholly includes is no game of its own. */
function withoutSuperseded<G extends GameTypes>(games: SavedGame<G>[]): SavedGame<G>[] {
  const isCopy = (one: SavedGame<G>, other: SavedGame<G>): boolean =>
    one !== other && gameIdOf(one.id) === gameIdOf(other.id);
  const supersedes = (one: SavedGame<G>, other: SavedGame<G>): boolean =>
    includes(one.saved, other.saved) && (!includes(other.saved, one.saved) || one.id < other.id);
  return games.filter((game) => !games.some((other) => isCopy(game, other) && supersedes(other, game)));
}

function storedRivalOf<G extends GameTypes>({
  identity: { rival },
  request,
}: OwnGame<G>): Pick<Save, 'rival'> {
  if (!rival || rival.timeline === request.rival) return {};
  return { rival: { replay: rival.timeline.text, name: rival.name, isOwn: rival.isOwn } };
}

export class Autosave<G extends GameTypes> {
  /** By the ID of each game. */
  private readonly tracked = new Map<string, Tracked<G>>();

  constructor(private readonly ports: AutosavePorts<G>) {}

  async find(): Promise<void> {
    const { saveLocationOf, post } = this.ports;
    const { rules } = this.ports.scoring;
    const state = this.ports.state();
    const location = saveLocationOf(state.request);
    if (!location || state.config.autoplay) return;
    const store = storeOf(state);
    const { folder, formerFolders } = location;
    const stored = orNothing(
      await store.read((table) =>
        Promise.all([
          listSaves(table, [folder, ...formerFolders]),
          endedKeys(table),
          hasPlayed(table, rules.name),
          hasWonPrize(table, [folder, ...formerFolders]),
        ]),
      ),
    );
    if (!stored || state.request !== this.ports.state().request) return;

    const [saves, endedElsewhere, isExperienced, hasPrize] = stored;
    const files = [...this.tracked.values()].map(({ file }) => file);
    const isTracked = (key: string): boolean => files.some((file) => idOf(file.key) === idOf(key));
    const open = (save: Keyed<'save'>): SavedGame<G>[] => {
      const { key, replay, date, standing, isGuest = false } = save;
      const hasCopy = saves.some((other) => other.key !== key && gameIdOf(other.key) === gameIdOf(key));
      const saved = isTracked(key) && !hasCopy ? undefined : readCopy(rules, replay);
      if (!saved) return [];
      const id = idOf(key);
      const formerKey = folderOf(key) === folder ? undefined : key;
      if (!this.tracked.has(id))
        this.tracked.set(id, {
          store,
          file: { key: folder + id, formerKey, storedMoves: saved.reopen().count },
        });
      const timeline = readCopy(rules, save.rival?.replay);
      const rival = timeline && { timeline, name: save.rival?.name, isOwn: save.rival?.isOwn };
      return [{ id, saved, date, isGuest, isGivenUp: standing === 'given-up', rival }];
    };
    const games = withoutSuperseded(saves.slice(0, MOST_FOUND).flatMap(open)).filter(
      ({ id }) => !isTracked(id),
    );
    const ended = this.ports.state().resumable.filter(({ identity, session }) => {
      const file = this.tracked.get(identity.id)?.file;
      return file && endedElsewhere.includes(file.key) && session.recording?.count === file.storedMoves;
    });
    post({
      kind: 'saves-found',
      request: state.request,
      games,
      ended: ended.map(({ identity }) => identity.id),
      hasPlayed: isExperienced,
      hasPrize,
    });
  }

  follow(update: Update<G>): void {
    const { state } = update;
    const replaced = eventOf(update, 'replaced');
    if (has(update, 'erased')) this.tracked.clear();
    if (replaced && replaced.fate !== 'gone' && this.goesOn(replaced.previous.session.game))
      this.sync(replaced.previous, replaced.fate);
    if (has(update, 'replaced', 'reopened', 'saves-added')) this.forgetOthers(state);

    if (eventOf(update, 'ended')?.isOwn)
      this.sync(ownGameOf(state), undefined, finishedGameOf(this.ports.scoring, update));
    // A game that is looked at again is checked against storage, since another tab may have played on.
    else if (has(update, 'checkpoint') || (has(update, 'shown', 'focused') && this.isOpen(state)))
      this.sync(ownGameOf(state));
  }

  /** Whether the player's game is still being played, or has ended without its record being stored. */
  private isOpen(state: ElementState<G>): boolean {
    const { game, playback } = ownSession(state);
    return !playback && (this.goesOn(game) || Boolean(this.tracked.get(state.identity.id)?.finished));
  }

  private goesOn(game: G['state']): boolean {
    return game.status === 'playing' || this.ports.scoring.nextRound?.(game) !== undefined;
  }

  private track(own: OwnGame<G>): Tracked<G> | undefined {
    const { id } = own.identity;
    const location = this.ports.saveLocationOf(own.request);
    if (location) this.tracked.set(id, { store: storeOf(own), file: { key: location.folder + id } });
    return this.tracked.get(id);
  }

  private forgetOthers({ identity, resumable }: ElementState<G>): void {
    const kept = [identity.id, ...resumable.map((game) => game.identity.id)];
    for (const id of this.tracked.keys()) if (!kept.includes(id)) this.tracked.delete(id);
  }

  private sync(own: OwnGame<G>, fate?: Fate, finished?: FinishedGame): void {
    const { identity } = own;
    const { recording, game } = own.session;
    if (own.config.storage === null || !isPlayersGame(own)) return;
    const tracked = this.tracked.get(identity.id) ?? (recording && this.track(own));
    if (!tracked || !recording) {
      if (finished)
        void storeOf(own)
          .write((table) => storeFinishedGame(table, this.ports.scoring, finished))
          .then(this.ports.check);
      return;
    }

    const isKeptWin = game.status === 'won' && !this.goesOn(game) && staysWon(identity, own.hasGreeting);
    const standing = isKeptWin
      ? 'won'
      : !recording.count
        ? 'untouched'
        : fate === 'given-up'
          ? fate
          : undefined;
    const save: Save = {
      replay: recording.text(game.elapsed),
      ...(standing && { standing }),
      ...(identity.isGuest && { isGuest: true }),
      ...storedRivalOf(own),
    };
    const pending = {
      save,
      moves: recording.count,
      removes: fate === 'dropped' || (!this.goesOn(game) && !isKeptWin),
    };

    const isQueued = tracked.next !== undefined;
    tracked.next = { pending, from: recording };
    tracked.finished ??= finished;
    if (!isQueued) void this.write(tracked);
  }

  private async write(tracked: Tracked<G>): Promise<void> {
    const { scoring, post, check } = this.ports;
    let taken: Tracked<G>['next'];
    const result = await tracked.store.write(async (table) => {
      const { next, finished } = tracked;
      [taken, tracked.next] = [next, undefined];
      if (finished) await storeFinishedGame(table, scoring, finished);
      return next && { finished, ...(await syncSave(table, scoring.rules, tracked.file, next.pending)) };
    });
    if (!taken) tracked.next = undefined;
    check(result, true);
    if (!taken || !result || result instanceof GameError) return;
    tracked.file = result.file;
    if (result.finished) tracked.finished = undefined;
    if (result.superseded) post({ kind: 'superseded', from: taken.from, ...result.superseded });
  }
}
