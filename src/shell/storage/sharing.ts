// Text and files that carry a game from one player to another.
import { calendarDate } from '../../browser/clock.js';
import { download, readFile } from '../../browser/files.js';
import { pageAddress } from '../../browser/page.js';
import { looksLikeExport } from '../../browser/storage/basics.js';
import { findReplay, readEnvelope } from '../../engine/replay/format.js';
import { Timeline } from '../../engine/replay/timeline.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import { replayOf } from '../../engine/session.js';
import { findChallenge, type Challenge } from '../race/challenge-link.js';
import type { Message } from '../state/messages.js';
import { shows, type Rival } from '../state/state.js';
import { explainErrors, ImportError } from './import-error.js';
import type { PlayerPorts } from './ports.js';
import { figuresOf, type Scorekeeper } from './scorekeeper.js';

/** The game in a friend's text, if it holds one. */
export type ReadInvitation<G extends GameTypes> = (rules: Rules<G>, text: string) => G['state'] | undefined;

export function messageFor<G extends GameTypes>(
  rules: Rules<G>,
  { name, replay }: Omit<Challenge, 'target'>,
): Message<G> {
  if (replay === undefined) return { kind: 'dialog', dialog: { name: 'challengeFile' } };
  return { kind: 'challenge', rival: { timeline: new Timeline(rules, replay), name } };
}

export class Sharing<G extends GameTypes> {
  constructor(
    private readonly rules: Rules<G>,
    private readonly scorekeeper: Scorekeeper<G>,
    private readonly ports: PlayerPorts<G>,
    private readonly readInvitation?: ReadInvitation<G>,
  ) {}

  shareResult(title: string): Promise<void> {
    const state = this.ports.state();
    const { t } = this.ports.translator();
    const { session, identity } = state;
    const { link, text } = this.scorekeeper.invitation(session.game, replayOf(session));
    const heading = identity.day ? `${title} ${identity.day}` : title;
    const result = figuresOf(this.scorekeeper, this.ports.translator(), session.game).join(' · ');
    const { href, protocol } = pageAddress();
    // A file's address is of no use to a friend, and tells of the player's own folders.
    const address = protocol.startsWith('http') ? [t('playHere', { address: href })] : [];
    const advice = shows(state, 'data') ? [t('pasteThere', { button: t('records') })] : [];
    return this.copy([heading, result, this.linkTo(link) ?? [...address, ...advice, text]].flat().join('\n'));
  }

  copyReplay(): Promise<void> {
    const replay = replayOf(this.ports.state().session) ?? '';
    return this.copy(this.linkTo({ replay }) ?? replay);
  }

  saveReplay(): void {
    download(
      `${this.rules.name}-${calendarDate()}.txt`,
      `${replayOf(this.ports.state().session)}\n`,
      'text/plain',
    );
  }

  watch(replay: string): Promise<void> {
    const { rules, ports } = this;
    return explainErrors(ports, () => ports.post({ kind: 'watch', timeline: new Timeline(rules, replay) }));
  }

  /** Opens a replay or a shared game, with or without the message around it. */
  openText(text: string): Promise<void> {
    return explainErrors(this.ports, () => this.ports.post(this.read(text)));
  }

  race(replay: string, whose: Omit<Rival, 'timeline'>): Promise<void> {
    const { rules, ports } = this;
    return explainErrors(ports, () =>
      ports.post({ kind: 'challenge', rival: { ...whose, timeline: new Timeline(rules, replay) } }),
    );
  }

  openFile(file: File): Promise<void> {
    return explainErrors(this.ports, async () => this.openText(await readFile(file)));
  }

  private read(text: string): Message<G> {
    const { rules, ports } = this;
    if (looksLikeExport(text) && ports.state().config.storage !== null)
      return { kind: 'dialog', dialog: { name: 'import', text } };
    const replay = findReplay(text);
    if (replay && readEnvelope(replay).game !== rules.name)
      throw new ImportError('bad-replay', 'The replay is of another game.', 'otherGame');
    const challenge = findChallenge(text);
    if (challenge) return messageFor(rules, challenge);
    const { contest, identity } = ports.state();
    // While everyone has one puzzle to enter, another's replay would show its solution.
    if (replay && contest && contest !== 'closed' && identity.fingerprint)
      return messageFor(rules, { name: '', replay });
    if (replay) return { kind: 'watch', timeline: new Timeline(rules, replay) };
    const game = this.readInvitation?.(rules, text);
    if (game) return { kind: 'invitation', game };
    throw new ImportError(
      'bad-replay',
      'The text holds no replay of this game, and no shared game.',
      'nothingToOpen',
    );
  }

  /** The options go after the `#`, so that a long replay is never sent to a server. */
  private linkTo(options: Record<string, string>): string | undefined {
    const { shareUrl } = this.ports.state().config;
    if (!shareUrl) return undefined;
    const url = new URL(shareUrl);
    url.hash = new URLSearchParams({ game: this.rules.name, ...options }).toString();
    return url.href;
  }

  private async copy(text: string): Promise<void> {
    const { post, say, translator } = this.ports;
    try {
      await navigator.clipboard.writeText(text);
      say(translator().t('copied'));
    } catch {
      post({ kind: 'dialog', dialog: { name: 'copyThis', text } });
    }
  }
}
