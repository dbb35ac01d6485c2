// The dialog that makes a challenge, as a message with a link or with a file.
import { html, nothing, type TemplateResult } from 'lit';
import { calendarDate } from '../../browser/clock.js';
import { download } from '../../browser/files.js';
import { LONGEST_NAME } from '../../browser/storage/basics.js';
import type { GameTypes } from '../../engine/rules.js';
import { replayOf } from '../../engine/session.js';
import { setting } from '../state/settings.js';
import type { PlayerPorts } from '../storage/ports.js';
import { figuresOf, type Scorekeeper } from '../storage/scorekeeper.js';
import type { ViewData } from '../ui/view-data.js';
import { button, inputOf } from '../ui/widgets.js';
import { linkFor, LONGEST_LINK, textFor, type Challenge } from './challenge-link.js';

export interface ChallengeView<G extends GameTypes> extends ViewData<G> {
  scorekeeper: Scorekeeper<G>;
  /** The engine's name for the game, and which of the page's games it is. */
  game: string;
  target: string;
}

interface Written {
  message: string;
  /** For a game that is too long for a link. */
  file?: string;
}

function embedLinkFor<G extends GameTypes>(
  { state, game }: ChallengeView<G>,
  challenge: Challenge,
): string | undefined {
  if (!state.config.shareUrl.startsWith('http')) return undefined;
  const address = new URL(state.config.shareUrl);
  address.hash = `game=${game}&${textFor(challenge)}`;
  return address.href;
}

function write<G extends GameTypes>(view: ChallengeView<G>): Written {
  const { state, translator, scorekeeper, title, target } = view;
  const { t } = translator;
  const { game } = state.session;
  const name = setting<string>(state.settings, 'name', '').trim();
  const [headline] = figuresOf(scorekeeper, translator, game);
  const result = game.assisted ? `${headline} (${t('assisted')})` : headline;
  const words = t(name ? 'challengeTextFrom' : 'challengeText', { title, result, name });
  const challenge = { target, name, replay: replayOf(state.session) ?? '' };
  // The embed page needs to be told its game. A page that a friend can't open, such as a file, may name one that they can.
  const isEmbedPage = state.config.shareUrl.split('?')[0] === location.origin + location.pathname;
  const linkTo = (some: Challenge): string | undefined =>
    (isEmbedPage ? undefined : linkFor(some)) ?? embedLinkFor(view, some);
  const link = linkTo(challenge);
  const pasting = t('pasteThere', { button: t('records') });
  if (!link) return { message: [words, pasting, textFor(challenge)].join('\n') };
  if (link.length <= LONGEST_LINK) return { message: `${words}\n${link}` };
  return {
    message: [words, t('openThenFile'), linkTo({ target, name })].join('\n'),
    file: `${words}\n${link}\n`,
  };
}

export function renderChallengeDialog<G extends GameTypes>(
  view: ChallengeView<G>,
  { post, say }: Pick<PlayerPorts<G>, 'post' | 'say'>,
): TemplateResult {
  const { t } = view.translator;
  const { message, file } = write(view);
  const copy = async ({ target }: Event): Promise<void> => {
    try {
      await navigator.clipboard.writeText(message);
      say(t('challengeCopied'));
    } catch {
      (target as Element).closest('.body')?.querySelector('textarea')?.focus();
      say(t('copyByHandHere'));
    }
  };
  // A page in a frame may not be allowed to share. Closing the device's own dialog is no failure.
  const send = async (event: Event): Promise<void> => {
    try {
      // eslint-disable-next-line local/browser-floor -- The button shows only where it is there.
      await navigator.share({ text: message });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await copy(event);
    }
  };
  const save = (): void => download(`challenge-${calendarDate()}.txt`, file ?? '', 'text/plain');
  const canSend = 'share' in navigator && !file;
  return html`<p>${t(file ? 'tooLongForLink' : 'challengeAdvice')}</p>
    <label class="field-above"
      >${t('challengeName')}<input
        type="text"
        autocomplete="nickname"
        maxlength=${LONGEST_NAME}
        .value=${setting(view.state.settings, 'name', '')}
        @input=${(event: Event) => post({ kind: 'settings', values: { name: inputOf(event).value } })}
    /></label>
    <textarea
      class="message"
      readonly
      rows="3"
      aria-label=${t('challengeMessage')}
      .value=${message}
      @focus=${(event: Event) => inputOf(event).select()}
    ></textarea>
    <div class="actions">
      ${file ? button('save', t('saveFile'), save, true) : nothing}
      ${canSend ? button('share', t('sendChallenge'), send, true) : nothing}
      ${button('copy', t('copyChallenge'), copy, !file && !canSend)}
    </div>`;
}
