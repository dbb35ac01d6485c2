// What shows before a game, during a pause, and after the end.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { replayOf } from '../../engine/session.js';
import type { Translator } from '../i18n/translator.js';
import type { Post } from '../state/messages.js';
import {
  isCollapsed,
  isPassed,
  mayChoose,
  screenOf,
  shows,
  waitsForPress,
  type ResumableGame,
} from '../state/state.js';
import type { Listing } from '../storage/records.js';
import { figuresOf, type Scorekeeper } from '../storage/scorekeeper.js';
import { MORE_CUE } from './overflow.js';
import { handToRobot } from './streak-warning.js';
import type { BoardTemplates, RaceViews, ViewData } from './view-data.js';
import { button, replaceText, icon, iconButton, ICONS } from './widgets.js';

export interface CardView<G extends GameTypes> extends ViewData<G> {
  templates: Pick<
    BoardTemplates,
    'pickers' | 'briefing' | 'pauseActions' | 'hasChoices' | 'result' | 'endActions' | 'endWords'
  >;
  scorekeeper: Scorekeeper<G>;
  records?: Pick<Listing, 'streak' | 'bestOther'>;
  race?: RaceViews<G>;
}

export interface CardActions<G extends GameTypes> {
  post: Post<G>;
  shareResult: () => unknown;
  watch: (replay: string) => unknown;
}

const MOST_OFFERED = 3;

/** The `label` shows only above a greeting. */
function card(heading: string, body: unknown, actions: unknown, label?: string): TemplateResult {
  return html`<div class="card" part="card" dir="auto">
    ${label ? html`<p class="title">${replaceText(label)}</p>` : nothing}
    <p class="heading" part="heading">${replaceText(heading)}</p>
    <div class="content">${body}</div>
    ${MORE_CUE}
    <div class="actions">${actions}</div>
  </div>`;
}

function renderWhose<G extends GameTypes>({
  state: { identity },
  translator,
  scorekeeper,
}: CardView<G>): unknown {
  const { t, day } = translator;
  const text = identity.isGuest
    ? t(scorekeeper.guests.name)
    : identity.day && t('dailyOf', { day: day(identity.day) });
  return text ? html`<p class="summary">${replaceText(text)}</p>` : nothing;
}

function renderOffers<G extends GameTypes>(
  { state, translator, scorekeeper }: CardView<G>,
  post: Post<G>,
): unknown {
  const { t, day } = translator;
  const offer = ({ identity, session }: ResumableGame<G>): TemplateResult => {
    const guests = identity.rival ? 'raceGame' : identity.isGuest && scorekeeper.guests.name;
    const whose = guests ? t(guests) : identity.day && day(identity.day);
    return html`<button
      class="offer"
      part="button continue"
      @click=${() => post({ kind: 'continue', id: identity.id })}
    >
      ${t((state.identity.isGuest || state.identity.rival) && !guests ? 'backToOwn' : 'continueOther')}
      <small>${[whose, scorekeeper.progress(translator, session.game)].filter(Boolean).join(' · ')}</small>
    </button>`;
  };
  return shows(state, 'play')
    ? state.resumable.slice(0, state.box.isCompact ? MOST_OFFERED - 1 : MOST_OFFERED).map(offer)
    : nothing;
}

function renderEnd<G extends GameTypes>(view: CardView<G>, actions: CardActions<G>): TemplateResult {
  const { state, translator, templates, scorekeeper, records } = view;
  const { t } = translator;
  const { post } = actions;
  const { game, isAttended, recording } = state.session;
  const { outcome } = state;
  const watch = (): unknown => actions.watch(replayOf(state.session) ?? '');
  const canChoose = mayChoose(state) && shows(state, 'play') && templates.hasChoices;
  // The greeting can be in one slot only.
  const isWithheld =
    outcome === 'playing' || state.dialog?.name === 'prize' || (outcome === 'won' && !isPassed(state));
  const greeting = isWithheld ? nothing : html`<slot name=${outcome}></slot>`;
  const words = templates.endWords?.();
  const extras = view.race?.cardExtras(view);
  // A win that counts towards a streak may bear the mark of help in an earlier game.
  const assisted = game.assisted && !state.drill?.progress.count;
  const figures = figuresOf(scorekeeper, translator, { ...game, assisted });
  const renderResult = (): TemplateResult =>
    html`${state.identity.isGuest ? renderWhose(view) : nothing}
      <p class="summary">
        ${figures.map((text, index) => html`${index ? ' · ' : ''}<span>${replaceText(text)}</span>`)}
      </p>
      ${templates.result?.(records?.bestOther?.of === state.identity.id ? records.bestOther.replay : undefined)}`;
  return card(
    extras?.heading ?? words?.heading ?? scorekeeper.outcome(translator, game),
    html`${state.identity.isGuest ? nothing : greeting} ${extras?.content ?? renderResult()}
    ${state.identity.day && records?.streak ? html`<p class="summary">${replaceText(t('streak', { count: records.streak }))}</p>` : nothing}
    ${renderOffers(view, post)}`,
    [
      extras?.entry,
      shows(state, 'play')
        ? button(
            'start',
            t(extras?.again ?? words?.again ?? scorekeeper.againAfter?.(game) ?? 'playAgain'),
            () => post({ kind: 'press-start' }),
            true,
          )
        : nothing,
      templates.endActions?.(),
      canChoose
        ? iconButton('new', t('chooseAnother'), ICONS.choose, () => post({ kind: 'reset' }))
        : nothing,
      isAttended && shows(state, 'share')
        ? iconButton('share', t('share'), ICONS.share, actions.shareResult)
        : nothing,
      isAttended && recording && shows(state, 'records')
        ? iconButton('watch', t('watch'), ICONS.play, watch)
        : nothing,
      extras?.actions,
    ],
    outcome === 'won' ? state.config.label : undefined,
  );
}

function renderPause<G extends GameTypes>(view: CardView<G>, post: Post<G>): TemplateResult {
  const { state, templates } = view;
  const { t } = view.translator;
  const resume = (): void => post({ kind: 'toggle', mayStart: false });
  const extras = view.race?.cardExtras(view);
  return card(
    t('paused'),
    [extras?.content ?? renderWhose(view), templates.briefing?.(), renderOffers(view, post)],
    [
      // Any control can lead to a pause, such as by opening a dialog, so with any there is a way back.
      state.config.controls.length ? button('resume', t('resume'), resume, true) : nothing,
      templates.pauseActions(),
      isCollapsed(state) && shows(state, 'autoplay') && !state.session.isRobotOn
        ? button('autoplay', t('autoplay'), () => handToRobot(view, post))
        : nothing,
      extras?.actions,
    ],
  );
}

function renderReady<G extends GameTypes>(view: CardView<G>, post: Post<G>): TemplateResult {
  const { state, templates, title, translator } = view;
  const extras = view.race?.cardExtras(view);
  const pickers = mayChoose(state) && !state.identity.isGuest ? templates.pickers() : nothing;
  const isGreetingAhead = state.hasGreeting && !state.hasPrize && !state.identity.isGuest;
  const promise = isGreetingAhead
    ? html`<p class="promise">
        ${icon(ICONS.prize)}<span>${replaceText(translator.t('greetingWaits'))}</span>
      </p>`
    : nothing;
  return card(
    title,
    [
      promise,
      extras?.content ?? renderWhose(view),
      pickers,
      templates.briefing?.(),
      renderOffers(view, post),
    ],
    [
      extras?.entry,
      button('start', translator.t('start'), () => post({ kind: 'press-start' }), true),
      extras?.actions,
    ],
  );
}

/** Each game and screen has a card of its own, so that no button keeps the focus while its meaning changes. */
export function renderCard<G extends GameTypes>(view: CardView<G>, actions: CardActions<G>): unknown {
  const { state } = view;
  const screen = screenOf(state);
  if (waitsForPress(state)) return nothing;
  if (screen === 'ended') return keyed(`${state.identity.id} ended`, renderEnd(view, actions));
  if (screen === 'paused') return keyed(state.identity.id, renderPause(view, actions.post));
  return screen === 'ready' && shows(state, 'play') && !state.isInline
    ? renderReady(view, actions.post)
    : nothing;
}

/** The detail is for whoever wrote the attribute, and like the attribute it is in English. */
export function renderProblem({ t }: Translator, problem: GameError): TemplateResult {
  return html`<div class="veil">
    <div class="card problem" part="card error" role="alert" dir="auto">
      <p class="heading">${t('cannotStart')}</p>
      <p lang="en">${replaceText(problem.message)}</p>
    </div>
  </div>`;
}

/** The frame that holds it needs the attribute `data-warning`, which makes room for it. */
export function renderWarning(text: string): TemplateResult {
  return html`<p class="warning" part="note" role="alert" dir="auto">${replaceText(text)}</p>`;
}
