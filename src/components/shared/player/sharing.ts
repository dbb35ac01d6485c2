// Text and files that carry a game from one player to another.
import { calendarDate } from '../../../browser/clock.js';
import { download, readFile } from '../../../browser/files.js';
import { GameError } from '../../../engine/errors.js';
import { findReplay } from '../../../engine/replay/format.js';
import type { GameTypes } from '../../../engine/rules.js';
import type { Cabinet } from '../cabinet.js';

export class Sharing<G extends GameTypes> {
  /** Text for the player to copy by hand, where the page may not write to the clipboard. */
  uncopied = '';

  constructor(private readonly cabinet: Cabinet<G>) {}

  figures(): string[] {
    const { definition, game, wording } = this.cabinet;
    const { board, figures } = definition.scorekeeper.resultOf(game.state);
    const help = game.state.assisted ? [wording.t('assisted')] : [];
    return [...definition.scorekeeper.describe(wording, board, figures), ...help];
  }

  summary(): string {
    return this.figures().join(' · ');
  }

  shareResult(): Promise<void> {
    const { definition, game, director, title } = this.cabinet;
    const { link, text } = definition.scorekeeper.invitation(game.state, game.replayText());
    const day = director.isDaily ? ` ${game.state.options.seed}` : '';
    return this.copy(`${title}${day}\n${this.summary()}\n${this.linkTo(link) ?? text}`);
  }

  copyReplay(): Promise<void> {
    const replay = this.cabinet.game.replayText() ?? '';
    return this.copy(this.linkTo({ replay }) ?? replay);
  }

  saveReplay(): void {
    const { game, definition } = this.cabinet;
    download(`${definition.rules.name}-${calendarDate()}.txt`, `${game.replayText()}\n`, 'text/plain');
  }

  /** Opens a replay or a shared game, with or without the message around it. */
  open(text: string): Promise<void> {
    const { director, definition, screen } = this.cabinet;
    return this.explainFailure(() => {
      const replay = findReplay(text);
      const options = replay ? undefined : definition.scorekeeper.readInvitation?.(text);
      if (options) director.reset(options);
      else director.watch(replay ?? text);
      screen.close();
    });
  }

  async useFile(input: HTMLInputElement, use: (text: string) => Promise<void>): Promise<void> {
    const file = input.files?.[0];
    if (file) await this.explainFailure(async () => use(await readFile(file)));
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  }

  private async explainFailure(work: () => void | Promise<void>): Promise<void> {
    const { screen, events, wording } = this.cabinet;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      screen.say(`${wording.t('cannotOpen')} ${error.message}`);
      events.report(error, false);
    }
  }

  /** The options go after the `#`, so that a long replay is never sent to a server. */
  private linkTo(options: Record<string, string>): string | undefined {
    const { director, definition } = this.cabinet;
    if (!director.setup.shareUrl) return undefined;
    const url = new URL(director.setup.shareUrl);
    url.hash = new URLSearchParams({ game: definition.rules.name, ...options }).toString();
    return url.href;
  }

  private async copy(text: string): Promise<void> {
    const { screen, wording } = this.cabinet;
    try {
      await navigator.clipboard.writeText(text);
      screen.say(wording.t('copied'));
    } catch {
      this.uncopied = text;
      screen.open('copyThis');
    }
  }
}
