// Keeps a game in progress in storage, and brings it back.
import { putSave } from '../../../browser/storage/archive.js';
import { orNothing } from '../../../browser/storage/player-store.js';
import { list } from '../../../browser/storage/table.js';
import { attempt, GameError } from '../../../engine/errors.js';
import { Timeline } from '../../../engine/replay/timeline.js';
import type { GameTypes, Rules } from '../../../engine/rules.js';
import { replayOf } from '../../../engine/session.js';
import type { Life, Post, Update } from '../play/life.js';
import { storeOf, type WriteCheck } from './ports.js';

export interface AutosavePorts<G extends GameTypes> {
  rules: Rules<G>;
  isMilestone: (update: Update<G>) => boolean;
  folderOf: (life: Life<G>) => string;
  post: Post<G>;
  check: WriteCheck;
}

export class Autosave<G extends GameTypes> {
  /** The entry that holds the game with this ticket. */
  private entry?: { id: string; key: string };
  /** The latest text for each entry whose write has not begun. Null deletes it. */
  private readonly waiting = new Map<string, string | null>();

  constructor(private readonly ports: AutosavePorts<G>) {}

  async restore(life: Life<G>): Promise<void> {
    const { rules, folderOf, post } = this.ports;
    if (life.order.replay || life.setup.autoplay) return;
    const folder = folderOf(life);
    const saves = orNothing(await storeOf(life).read((table) => list(table, 'save', folder))) ?? [];
    for (const { key, replay } of saves.sort((a, b) => b.date - a.date)) {
      const saved = attempt(() => new Timeline(rules, replay));
      if (saved instanceof GameError || saved.end.status !== 'playing') continue;
      return post({ kind: 'save-found', order: life.order, id: key.slice(folder.length), saved });
    }
  }

  follow(update: Update<G>): void {
    const { before, life, message, loads, ends } = update;
    const { session, ticket } = life;
    const isGivenUp = ticket.id !== this.entry?.id && message.kind !== 'attributes';
    if (this.entry && (isGivenUp || (ends && !session.playback))) this.store(life, this.entry.key, null);
    if (ticket.id !== this.entry?.id || session.state.status !== 'playing')
      this.entry = life.aside && this.entry;
    if (session.playback || session.state.status !== 'playing' || !session.isAttended) return;

    const { key } = (this.entry ??= { id: ticket.id, key: this.ports.folderOf(life) + ticket.id });
    const hasStopped = session.phase !== before.session.phase || session.held !== before.session.held;
    if (!loads && (hasStopped || this.ports.isMilestone(update))) this.store(life, key, replayOf(session));
  }

  /** Of the texts that pile up behind a write, only the latest is stored. */
  private store(life: Life<G>, key: string, replay: string | null): void {
    const isQueued = this.waiting.has(key);
    this.waiting.set(key, replay);
    if (isQueued) return;
    const written = storeOf(life).write((table) => {
      const latest = this.waiting.get(key);
      this.waiting.delete(key);
      return latest ? putSave(table, key, latest) : table.delete(key);
    });
    void written.then((result) => {
      if (result instanceof GameError || life.setup.storage === null) this.waiting.delete(key);
      this.ports.check(result);
    });
  }
}
