// Keeps a game in progress in storage, and brings it back.
import { calendarDate } from '../../../browser/clock.js';
import { newId, putSave } from '../../../browser/storage/archive.js';
import { list } from '../../../browser/storage/table.js';
import { attempt, GameError } from '../../../engine/errors.js';
import { hashText } from '../../../engine/random.js';
import { Timeline } from '../../../engine/replay/timeline.js';
import type { GameTypes } from '../../../engine/rules.js';
import type { Update } from '../../../engine/session.js';
import type { Cabinet } from '../cabinet.js';
import { endsGame } from '../play/dom-events.js';

/** An element's `id`, or else its position among its kind, and the same for each shadow host above it. */
function addressOf(element: Element): string {
  const root = element.getRootNode() as ParentNode & Partial<ShadowRoot>;
  const name = element.id ? `#${element.id}` : [...root.querySelectorAll(element.localName)].indexOf(element);
  return root.host instanceof Element ? `${addressOf(root.host)} ${name}` : String(name);
}

export class Saves<G extends GameTypes> {
  /** The entry that holds this element's game. */
  private key?: string;
  /** Whether a saved game may still take the place of what is showing. */
  private mayRestore = true;
  private searches = 0;
  private isWriting = false;
  private waiting?: { key: string; replay: string | null };

  constructor(private readonly cabinet: Cabinet<G>) {}

  private get folder(): string {
    const { host, director, definition } = this.cabinet;
    const place = [
      location.pathname,
      addressOf(host),
      director.hostOptions,
      director.isDaily && calendarDate(),
    ];
    return `save/${definition.rules.name}/${hashText(JSON.stringify(place)).toString(36)}/`;
  }

  findSavedGame(): void {
    void this.restore(++this.searches);
  }

  /** Leaves the saved game where it is, because the element is now for another one. */
  letGo(): void {
    this.key = undefined;
    this.mayRestore = true;
    this.searches++;
  }

  discard(): void {
    this.mayRestore = false;
    if (this.key) this.store(this.key, null);
    this.key = undefined;
  }

  follow(update: Update<G>): void {
    const { game, definition, director } = this.cabinet;
    const { message, before, session } = update;
    if (game.timeline || director.setup.storage === null) return;
    if (endsGame(update)) return this.discard();
    const hasStopped = session.phase !== before.phase || session.held !== before.held;
    if (
      message.kind === 'load' ||
      game.isOver ||
      !game.isAttended ||
      !(hasStopped || definition.isMilestone(update))
    )
      return;
    this.store((this.key ??= this.folder + newId()), game.replayText());
  }

  private async restore(search: number): Promise<void> {
    const { preferences, definition, game, director, host, attention } = this.cabinet;
    await preferences.load();
    if (!host.isConnected || director.hasHostReplay || director.setup.autoplay) return;
    const saves = (await preferences.read((table) => list(table, 'save', this.folder))) ?? [];
    if (search !== this.searches || this.key) return;
    for (const { key, replay } of saves.sort((a, b) => b.date - a.date)) {
      const saved = attempt(() => new Timeline(definition.rules, replay));
      if (saved instanceof GameError || saved.end.status !== 'playing') continue;
      // A game that was started meanwhile takes over the entry, and replaces it with its first move.
      this.key = key;
      if (this.mayRestore && !game.isAttended && !game.timeline && !attention.countdown)
        director.resumeSaved(saved);
      return;
    }
  }

  /** One write at a time, and only the latest of those that pile up behind it. */
  private store(key: string, replay: string | null): void {
    if (this.waiting && this.waiting.key !== key) void this.write(this.waiting);
    this.waiting = { key, replay };
    if (!this.isWriting) void this.flush();
  }

  private async flush(): Promise<void> {
    this.isWriting = true;
    for (let next; (next = this.waiting);) {
      this.waiting = undefined;
      await this.write(next);
    }
    this.isWriting = false;
  }

  private write({ key, replay }: { key: string; replay: string | null }): Promise<void> {
    return this.cabinet.preferences.write((table) =>
      replay ? putSave(table, key, replay) : table.delete(key),
    );
  }
}
