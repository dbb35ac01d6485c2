// What a race, a challenge and a contest add to the cards.
import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../browser/clock.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Post } from '../state/messages.js';
import { screenOf, shows, type Rival } from '../state/state.js';
import { figuresOf, type Scorekeeper } from '../storage/scorekeeper.js';
import type { CardExtras } from '../ui/view-data.js';
import { button, icon, iconButton, ICONS, replaceText } from '../ui/widgets.js';
import { renderEntryButton, type EntryView } from './entry-button.js';
import { FLAG } from './flag.js';
import { raceOutcome, raceTitle, rivalName } from './names.js';
import { stopped, winnerOf } from './winner.js';

export interface RaceCardView<G extends GameTypes> extends EntryView<G> {
  scorekeeper: Scorekeeper<G>;
}

/** A game that had to be won and was not has no figure to compare, whatever its points. */
function figuresFor<G extends GameTypes>(
  { scorekeeper, translator, rankOf }: RaceCardView<G>,
  game: G['state'],
): string[] {
  const figures = figuresOf(scorekeeper, translator, game);
  return rankOf(stopped(game)) === null ? [translator.t('unfinished'), ...figures.slice(1)] : figures;
}

function renderIntro<G extends GameTypes>(view: RaceCardView<G>, { timeline }: Rival): TemplateResult {
  const { translator } = view;
  const [result] = figuresFor(view, timeline.end);
  const help = timeline.end.assisted ? ` · ${translator.t('assisted')}` : '';
  return html`<div class="to-beat" part="race-result">
    ${icon(FLAG)}
    <p>${replaceText(raceTitle(view))}<small>${translator.t('toBeat')}${help}</small></p>
    <b>${replaceText(result)}</b>
  </div>`;
}

function renderResults<G extends GameTypes>(view: RaceCardView<G>, { timeline }: Rival): TemplateResult {
  const { state, translator, rankOf } = view;
  const games = [state.session.game, timeline.end];
  const winner = winnerOf(rankOf, games[0], games[1]);
  const figures = games.map((game) => figuresFor(view, game));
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
  const entry = renderEntryButton(view, post);
  if (screen !== 'ended') return { content: rival && renderIntro(view, rival), entry, actions: leaveButton };
  return {
    heading: rival && raceOutcome(view, winnerOf(rankOf, state.session.game, rival.timeline.end)),
    again: rival && 'raceAgain',
    content: rival && renderResults(view, rival),
    entry,
    actions: [leaveButton, renderChallenge(view, post)],
  };
}
