// What a race, a challenge and a contest add to the cards.
import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../browser/clock.js';
import type { GameTypes } from '../../engine/rules.js';
import { replayOf } from '../../engine/session.js';
import type { Post } from '../state/messages.js';
import { isOwnAttempt, screenOf, shows, type Rival } from '../state/state.js';
import { figuresOf, type Scorekeeper } from '../storage/scorekeeper.js';
import type { CardExtras, ViewData } from '../ui/view-data.js';
import { button, icon, iconButton, ICONS, replaceText } from '../ui/widgets.js';
import { LONGEST_LINK } from './challenge-link.js';
import { FLAG } from './flag.js';
import { raceOutcome, raceTitle, rivalName } from './names.js';
import { winnerOf } from './winner.js';

export interface RaceCardView<G extends GameTypes> extends ViewData<G> {
  scorekeeper: Scorekeeper<G>;
  rankOf: (game: G['state']) => number | null;
}

function renderIntro<G extends GameTypes>(view: RaceCardView<G>, { timeline }: Rival): TemplateResult {
  const { scorekeeper, translator } = view;
  const [result] = figuresOf(scorekeeper, translator, timeline.end);
  const help = timeline.end.assisted ? ` · ${translator.t('assisted')}` : '';
  return html`<div class="to-beat" part="race-result">
    ${icon(FLAG)}
    <p>${replaceText(raceTitle(view))}<small>${translator.t('toBeat')}${help}</small></p>
    <b>${replaceText(result)}</b>
  </div>`;
}

function renderResults<G extends GameTypes>(view: RaceCardView<G>, { timeline }: Rival): TemplateResult {
  const { state, scorekeeper, translator, rankOf } = view;
  const games = [state.session.game, timeline.end];
  const winner = winnerOf(rankOf, games[0], games[1]);
  const figures = games.map((game) => figuresOf(scorekeeper, translator, game));
  // A clock that shows whole seconds can't explain a close finish.
  const isClose = winner !== 'tie' && figures.every(([first]) => first === formatTime(games[0].elapsed));
  const side = (index: number, name: string, hasWon: boolean): TemplateResult => {
    const [first, ...rest] = figures[index];
    return html`<div class=${hasWon ? 'winner' : ''}>
      <dt>${hasWon ? icon(ICONS.records) : nothing}<span>${replaceText(name)}</span></dt>
      <dd>
        <b>${isClose ? formatTime(games[index].elapsed, true) : first}</b><small>${rest.join(' · ')}</small>
      </dd>
    </div>`;
  };
  const isLostByHelp =
    winner === 'rival' && winnerOf(rankOf, { ...games[0], assisted: false }, games[1]) !== winner;
  return html`<dl class="results" part="race-result">
      ${side(0, translator.t('raceYou'), winner === 'player')} ${side(1, rivalName(view), winner === 'rival')}
    </dl>
    ${isLostByHelp ? html`<p class="summary">${translator.t('helpNeverWins')}</p>` : nothing}`;
}

/** The game that `entry-url` would carry: the one that has just ended, or else one that was never sent. */
function enteredGame<G extends GameTypes>({
  state,
  rankOf,
}: RaceCardView<G>): { replay: string | null; assisted: boolean } | undefined {
  const { session, entry, contest, config } = state;
  if (!config.entryUrl || contest?.isClosed) return undefined;
  if (screenOf(state) === 'ready') return entry?.isSent || entry?.assisted ? undefined : entry;
  const isFinished = screenOf(state) === 'ended' && isOwnAttempt(state) && rankOf(session.game) !== null;
  return isFinished ? { replay: replayOf(session), assisted: session.game.assisted } : undefined;
}

function renderEntry<G extends GameTypes>(view: RaceCardView<G>, post: Post<G>): unknown {
  const { replay, assisted } = enteredGame(view) ?? {};
  if (!replay) return nothing;
  const { state, translator } = view;
  const addressWith = (text: string): string => state.config.entryUrl.replaceAll('{replay}', text);
  const fits = addressWith(replay).length <= LONGEST_LINK;
  const enter = (): void => {
    if (!fits)
      void (async () => navigator.clipboard.writeText(replay))().catch(() =>
        post({ kind: 'dialog', dialog: { name: 'copyThis', text: replay } }),
      );
    post({ kind: 'entry-sent', replay });
  };
  const advice = assisted ? 'helpNotRanked' : !fits && 'pasteEntry';
  return html`${advice ? html`<p class="summary whole">${translator.t(advice)}</p>` : nothing}
    <a
      class="enter whole"
      part="button enter"
      href=${addressWith(fits ? replay : '')}
      target="_blank"
      @click=${enter}
      >${icon(ICONS.records)}${translator.t(screenOf(state) === 'ready' ? 'enterEarlier' : 'enterContest')}</a
    >`;
}

function renderChallenge<G extends GameTypes>(
  { state, translator, rankOf }: RaceCardView<G>,
  post: Post<G>,
): unknown {
  const { session, identity, isInline } = state;
  if (!shows(state, 'challenge') || isInline || !session.isAttended || !session.recording) return nothing;
  if (rankOf(session.game) === null) return nothing;
  const isAnswer = identity.rival && !identity.rival.isOwn;
  return html`<button
    class="challenge whole"
    part="button challenge"
    @click=${() => post({ kind: 'dialog', dialog: { name: 'challenge' } })}
  >
    ${icon(FLAG)}${replaceText(translator.t(isAnswer ? 'sendBack' : 'challenge'))}
  </button>`;
}

export function cardExtrasOf<G extends GameTypes>(view: RaceCardView<G>, post: Post<G>): CardExtras {
  const { state, translator, rankOf } = view;
  const { t } = translator;
  const { rival } = state.identity;
  const canLeave = rival && rival.timeline !== state.request.rival && shows(state, 'play');
  const leave = (): void => post({ kind: 'reset' });
  const screen = screenOf(state);
  const leaveButton = !canLeave
    ? nothing
    : screen === 'paused'
      ? button('new', t('leaveRace'), leave)
      : iconButton('new', t('leaveRace'), ICONS.close, leave);
  if (screen !== 'ended')
    return { content: rival && renderIntro(view, rival), actions: [leaveButton, renderEntry(view, post)] };
  return {
    heading: rival && raceOutcome(view, winnerOf(rankOf, state.session.game, rival.timeline.end)),
    again: rival && 'raceAgain',
    content: rival && renderResults(view, rival),
    actions: [leaveButton, renderEntry(view, post), renderChallenge(view, post)],
  };
}
