// What shows before a game, during a pause, and after the end.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameError } from '../../../engine/errors.js';
import type { GameTypes } from '../../../engine/rules.js';
import { replayOf } from '../../../engine/session.js';
import type { Wording } from '../i18n/wording.js';
import { shows, stageOf, type Post, type Waiting } from '../play/life.js';
import { figuresOf, type Scorekeeper } from '../player/scorekeeper.js';
import type { BoardParts, Scene } from './scene.js';
import { button, iconButton, ICONS } from './widgets.js';

export interface CardView<G extends GameTypes> extends Scene<G> {
  parts: Pick<BoardParts, 'pickers' | 'pauseActions'>;
  scorekeeper: Scorekeeper<G>;
  records: { streak: number };
}

export interface CardActions<G extends GameTypes> {
  post: Post<G>;
  shareResult: () => unknown;
  openText: (text: string) => unknown;
}

const MOST_OFFERED = 3;

function card(heading: string, body: unknown, actions: unknown): TemplateResult {
  return html`<div class="card" part="card" dir="auto">
    <p class="heading" part="heading">${heading}</p>
    ${body}
    <div class="actions">${actions}</div>
  </div>`;
}

function renderWhose<G extends GameTypes>({ life: { ticket }, wording }: Scene<G>): unknown {
  const { t, day } = wording;
  const text = ticket.isGuest ? t('friendsPuzzle') : ticket.day && t('dailyOf', { day: day(ticket.day) });
  return text ? html`<p class="summary">${text}</p>` : nothing;
}

function renderOffers<G extends GameTypes>(
  { life, wording, scorekeeper }: CardView<G>,
  post: Post<G>,
): unknown {
  const { t, day } = wording;
  const offer = ({ ticket, session }: Waiting<G>): TemplateResult => {
    const whose = ticket.isGuest ? t('friendsPuzzle') : ticket.day && day(ticket.day);
    return html`<button
      class="offer"
      part="button continue"
      @click=${() => post({ kind: 'continue', id: ticket.id })}
    >
      ${t(life.ticket.isGuest && !ticket.isGuest ? 'backToOwn' : 'continueOther')}
      <small>${[whose, scorekeeper.progress(wording, session.state)].filter(Boolean).join(' · ')}</small>
    </button>`;
  };
  return shows(life, 'play') ? life.waiting.slice(0, MOST_OFFERED).map(offer) : nothing;
}

function renderEnd<G extends GameTypes>(view: CardView<G>, actions: CardActions<G>): TemplateResult {
  const { life, wording, parts, scorekeeper, records } = view;
  const { t } = wording;
  const { state, isAttended, recording } = life.session;
  const watch = (): unknown => actions.openText(replayOf(life.session) ?? '');
  return card(
    scorekeeper.outcome(wording, state),
    html`<p class="summary">
        ${figuresOf(scorekeeper, wording, state).map((text, index) => html`${index ? ' · ' : ''}<span>${text}</span>`)}
      </p>
      ${life.ticket.day && records.streak ? html`<p class="summary">${t('streak', { count: records.streak })}</p>` : nothing}
      ${life.ticket.isGuest ? renderWhose(view) : html`<slot name=${state.status}></slot>`}
      ${shows(life, 'options') && shows(life, 'play') ? parts.pickers() : nothing}
      ${renderOffers(view, actions.post)}`,
    [
      shows(life, 'play')
        ? button('start', t('playAgain'), () => actions.post({ kind: 'press-start' }), true)
        : nothing,
      isAttended && shows(life, 'share')
        ? iconButton('share', t('share'), ICONS.share, actions.shareResult)
        : nothing,
      isAttended && recording && shows(life, 'records')
        ? iconButton('watch', t('watch'), ICONS.play, watch)
        : nothing,
    ],
  );
}

export function renderCard<G extends GameTypes>(view: CardView<G>, actions: CardActions<G>): unknown {
  const { life, parts, title } = view;
  const { t } = view.wording;
  const stage = stageOf(life);
  if (stage === 'ended') return renderEnd(view, actions);
  if (stage === 'paused') {
    // Any control can lead to a pause, such as by opening a dialog, so with any there is a way back.
    const canResume = life.setup.controls.length > 0;
    const resume = (): void => actions.post({ kind: 'toggle', mayStart: false });
    return card(
      t('paused'),
      [renderWhose(view), renderOffers(view, actions.post)],
      [canResume ? button('resume', t('resume'), resume, true) : nothing, parts.pauseActions()],
    );
  }
  if (stage !== 'ready' || !shows(life, 'play')) return nothing;
  return card(
    title,
    [
      renderWhose(view),
      shows(life, 'options') && !life.ticket.isGuest ? parts.pickers() : nothing,
      renderOffers(view, actions.post),
    ],
    button('start', t('start'), () => actions.post({ kind: 'press-start' }), true),
  );
}

/** The detail is for whoever wrote the attribute, and like the attribute it is in English. */
export function renderProblem({ t }: Wording, problem: GameError): TemplateResult {
  return html`<div class="veil">
    <div class="card problem" part="card error" role="alert" dir="auto">
      <p class="heading">${t('cannotStart')}</p>
      <p lang="en">${problem.message}</p>
    </div>
  </div>`;
}
