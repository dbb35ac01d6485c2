// Races and challenges in one element: takes a challenge from the address, shows the rival, and tells who won.
import { html, type ReactiveElement } from 'lit';
import { fromEvent, merge, of, type Observable } from 'rxjs';
import { hasChallenge } from '../../browser/page.js';
import { attempt, GameError } from '../../engine/errors.js';
import { findReplay, readEnvelope } from '../../engine/replay/format.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import { during } from '../connection.js';
import { fire } from '../fire.js';
import { eventOf, type Update } from '../state/events.js';
import type { Dialog } from '../state/state.js';
import type { PlayerPorts } from '../storage/ports.js';
import type { Scorekeeper } from '../storage/scorekeeper.js';
import { messageFor } from '../storage/sharing.js';
import { fileButton } from '../ui/dialogs/fields.js';
import type { Notices } from '../ui/notices.js';
import type { CardExtras, RaceViews, ViewData } from '../ui/view-data.js';
import { cardExtrasOf } from './cards.js';
import { renderChallengeDialog } from './challenge-dialog.js';
import { findChallenge } from './challenge-link.js';
import './english.js';
import { raceOutcome } from './names.js';
import { RivalView, type RivalData } from './rival-view.js';
import { isTarget, targetInAddress, targetOf } from './target.js';
import { winnerOf } from './winner.js';

export interface RacePorts<G extends GameTypes> extends PlayerPorts<G> {
  host: ReactiveElement;
  connection: Observable<boolean>;
  updates: Observable<Update<G>>;
  notices: Notices;
  rules: Rules<G>;
  scorekeeper: Scorekeeper<G>;
  rankOf: (game: G['state']) => number | null;
  template: () => ((data: RivalData<G>) => unknown) | undefined;
  openFile: (file: File) => unknown;
}

export class Race<G extends GameTypes> implements RaceViews<G> {
  /** The address whose challenge has been taken, so that moving the element doesn't bring it again. */
  private readAddress?: string;

  constructor(private readonly ports: RacePorts<G>) {
    const { host, connection, updates } = ports;
    const view = new RivalView(ports);
    host.addController({ hostUpdated: () => view.draw() });
    updates.subscribe((update) => view.follow(update));
    updates.subscribe((update) => this.tellEnd(update));
    // Not at once, since an element that has just been put in the page has yet to read its attributes.
    during(connection, () =>
      merge(fromEvent(window, 'hashchange'), fromEvent(document, 'DOMContentLoaded'), of(null)),
    ).subscribe(() => void host.updateComplete.then(() => this.takeChallenge()));
  }

  cardExtras(view: ViewData<G>): CardExtras {
    const { host, scorekeeper, rankOf, post } = this.ports;
    return cardExtrasOf({ ...view, host, scorekeeper, rankOf }, post);
  }

  renderDialog(dialog: Dialog, view: ViewData<G>): unknown {
    const { host, rules, scorekeeper, openFile } = this.ports;
    const { t } = view.translator;
    if (dialog.name === 'challenge')
      return renderChallengeDialog(
        { ...view, scorekeeper, game: rules.name, target: targetOf(host) },
        this.ports,
      );
    if (dialog.name !== 'challengeFile') return undefined;
    return html`<p>${t('chooseChallengeFile')}</p>
      <div class="actions">${fileButton('open-file', t('openFile'), openFile)}</div>`;
  }

  private takeChallenge(): void {
    const { host, rules, state, post, say, report, translator } = this.ports;
    // The game that it is for may be further down the page.
    if (document.readyState === 'loading') return;
    const address = location.href;
    const isNews = address !== this.readAddress;
    this.readAddress = address;
    if (!isNews || !hasChallenge() || !host.isConnected || state().config.autoplay) return;
    if (!isTarget(host, targetInAddress() ?? 'p')) return;
    const message = attempt(() => {
      const challenge = findChallenge(address);
      const replay = challenge?.replay && findReplay(challenge.replay);
      // The page may have both games, and each be the first of its kind.
      if (!challenge || (replay && readEnvelope(replay).game !== rules.name)) return undefined;
      return messageFor(rules, challenge);
    });
    if (!message) return;
    host.scrollIntoView({ block: 'nearest' });
    if (!(message instanceof GameError)) return post(message);
    say(translator().t(message.code === 'newer-version' ? 'tooNew' : 'damagedChallenge'));
    report(message);
  }

  tellEnd(update: Update<G>): void {
    const { host, notices, rankOf, translator } = this.ports;
    const { state } = update;
    const { rival } = state.identity;
    if (!rival || !eventOf(update, 'ended')?.isOwn) return;
    const winner = winnerOf(rankOf, state.session.game, rival.timeline.end);
    notices.announce(
      `${notices.latest.value.announcement}. ${raceOutcome({ state, translator: translator() }, winner)}`,
    );
    fire(host, 'race-end', { winner });
  }
}
