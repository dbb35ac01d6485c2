// Text and files that carry a game from one player to another.
import { calendarDate } from '../../../browser/clock.js';
import { download, readFile } from '../../../browser/files.js';
import { findReplay } from '../../../engine/replay/format.js';
import { Timeline } from '../../../engine/replay/timeline.js';
import type { GameTypes, Rules } from '../../../engine/rules.js';
import { replayOf } from '../../../engine/session.js';
import { isDaily } from '../play/order.js';
import { opening, type PlayerPorts } from './ports.js';
import { figuresOf, type Scorekeeper } from './scorekeeper.js';

export class Sharing<G extends GameTypes> {
  constructor(
    private readonly rules: Rules<G>,
    private readonly scorekeeper: Scorekeeper<G>,
    private readonly ports: PlayerPorts<G>,
  ) {}

  shareResult(title: string): Promise<void> {
    const { session, order } = this.ports.life();
    const { link, text } = this.scorekeeper.invitation(session.state, replayOf(session));
    const day = isDaily(order) ? ` ${session.state.options.seed}` : '';
    const result = figuresOf(this.scorekeeper, this.ports.wording(), session.state).join(' · ');
    return this.copy(`${title}${day}\n${result}\n${this.linkTo(link) ?? text}`);
  }

  copyReplay(): Promise<void> {
    const replay = replayOf(this.ports.life().session) ?? '';
    return this.copy(this.linkTo({ replay }) ?? replay);
  }

  saveReplay(): void {
    download(
      `${this.rules.name}-${calendarDate()}.txt`,
      `${replayOf(this.ports.life().session)}\n`,
      'text/plain',
    );
  }

  /** Opens a replay or a shared game, with or without the message around it. */
  openText(text: string): Promise<void> {
    const { rules, scorekeeper, ports } = this;
    return opening(ports, () => {
      const replay = findReplay(text);
      const options = replay ? undefined : scorekeeper.readInvitation?.(text);
      if (options) ports.post({ kind: 'invitation', state: rules.create(options) });
      else ports.post({ kind: 'watch', timeline: new Timeline(rules, replay ?? text) });
    });
  }

  openFile(file: File): Promise<void> {
    return opening(this.ports, async () => this.openText(await readFile(file)));
  }

  /** The options go after the `#`, so that a long replay is never sent to a server. */
  private linkTo(options: Record<string, string>): string | undefined {
    const { shareUrl } = this.ports.life().setup;
    if (!shareUrl) return undefined;
    const url = new URL(shareUrl);
    url.hash = new URLSearchParams({ game: this.rules.name, ...options }).toString();
    return url.href;
  }

  private async copy(text: string): Promise<void> {
    const { post, say, wording } = this.ports;
    try {
      await navigator.clipboard.writeText(text);
      say(wording().t('copied'));
    } catch {
      post({ kind: 'dialog', dialog: { name: 'copyThis', text } });
    }
  }
}
