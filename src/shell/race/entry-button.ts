// The button on a card that leads to where the host takes entries.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { replayOf } from '../../engine/session.js';
import { ENTER_EVENT } from '../game-link.js';
import type { Post } from '../state/messages.js';
import { isOwnAttempt, screenOf } from '../state/state.js';
import type { ViewData } from '../ui/view-data.js';
import { icon, ICONS, replaceText } from '../ui/widgets.js';
import { LONGEST_LINK } from './challenge-link.js';

export interface EntryView<G extends GameTypes> extends ViewData<G> {
  host: Element;
  rankOf: (game: G['state']) => number | null;
}

function labelOf<G extends GameTypes>({ state, translator: { t } }: EntryView<G>): unknown {
  return [icon(ICONS.records), replaceText(t(screenOf(state) === 'ready' ? 'enterEarlier' : 'enterContest'))];
}

function renderLink<G extends GameTypes>(
  view: EntryView<G>,
  post: Post<G>,
  { replay, assisted }: { replay: string; assisted: boolean },
): TemplateResult {
  const addressWith = (text: string): string => view.state.config.entryUrl.replaceAll('{replay}', text);
  const fits = addressWith(replay).length <= LONGEST_LINK;
  const enter = async (): Promise<void> => {
    try {
      if (!fits) await navigator.clipboard.writeText(replay);
    } catch {
      post({ kind: 'dialog', dialog: { name: 'copyThis', text: replay } });
    }
  };
  const advice = assisted ? 'helpNotRanked' : !fits && 'pasteEntry';
  return html`${advice ? html`<p class="summary whole">${view.translator.t(advice)}</p>` : nothing}
    <a
      class="enter whole primary"
      part="button enter"
      href=${addressWith(fits ? replay : '')}
      target="_blank"
      @click=${enter}
      >${labelOf(view)}</a
    >`;
}

/** It is for the game that has just ended, or on the first card for the best. Nobody tells us if a hosted form was sent. */
export function renderEntryButton<G extends GameTypes>(view: EntryView<G>, post: Post<G>): unknown {
  const { state, host, rankOf } = view;
  const { session, entry, contest, config } = state;
  const screen = screenOf(state);
  const unsent = entry?.isSent || entry?.assisted ? undefined : entry;
  if (contest === 'closed' || screen === 'paused') return nothing;
  if (contest === 'field' && entry?.isSent)
    return html`<button
      class="whole"
      part="button enter"
      @click=${() => post({ kind: 'entry-sent', replay: entry.replay, isSent: false })}
    >
      ${view.translator.t('enterAgain')}
    </button>`;
  if (contest === 'field' && entry && screen === 'ready')
    return html`<p class="summary whole">${view.translator.t('entryInForm')}</p>`;
  if (!config.entryUrl)
    return contest === 'form' && unsent
      ? html`<button
          class="enter whole primary"
          part="button enter"
          @click=${() => host.dispatchEvent(new Event(ENTER_EVENT))}
        >
          ${labelOf(view)}
        </button>`
      : nothing;
  const replay =
    screen === 'ended' && isOwnAttempt(state) && rankOf(session.game) !== null && replayOf(session);
  const game = replay ? { replay, assisted: session.game.assisted } : unsent;
  return game ? renderLink(view, post, game) : nothing;
}
