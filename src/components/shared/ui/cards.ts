// What shows before a game, during a pause, and after the end.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameError } from '../../../engine/errors.js';
import type { GameTypes } from '../../../engine/rules.js';
import type { Cabinet } from '../cabinet.js';
import { button, iconButton, ICONS } from './widgets.js';

function card(heading: string, body: unknown, actions: unknown): TemplateResult {
  return html`<div class="card" part="card" dir="auto">
    <p class="heading" part="heading">${heading}</p>
    ${body}
    <div class="actions">${actions}</div>
  </div>`;
}

function renderEnd<G extends GameTypes>(cabinet: Cabinet<G>): TemplateResult {
  const { game, presenter, sharing, director, records } = cabinet;
  const { t } = cabinet.wording;
  const isRecorded = game.isAttended;
  const watch = (): void => director.watch(game.replayText() ?? '');
  return card(
    presenter.outcome(),
    html`<p class="summary">
        ${sharing.figures().map((text, index) => html`${index ? ' · ' : ''}<span>${text}</span>`)}
      </p>
      ${director.isDaily && records.streak ? html`<p class="summary">${t('streak', { count: records.streak })}</p>` : nothing}
      <slot name=${game.status}></slot>
      ${cabinet.shows('options') && cabinet.shows('play') ? presenter.renderPickers() : nothing}`,
    html`${cabinet.shows('play') ? button('start', t('playAgain'), () => cabinet.startByButton(), true) : nothing}
    ${isRecorded && cabinet.shows('share') ? iconButton('share', t('share'), ICONS.share, () => sharing.shareResult()) : nothing}
    ${isRecorded && cabinet.shows('records') && game.replayText() ? iconButton('watch', t('watch'), ICONS.play, watch) : nothing}`,
  );
}

export function renderCard<G extends GameTypes>(cabinet: Cabinet<G>): unknown {
  const { game, presenter } = cabinet;
  const { t } = cabinet.wording;
  if (game.isOver) return renderEnd(cabinet);
  if (game.status === 'paused') {
    // Any control can lead to a pause, such as by opening a dialog, so with any there is a way back.
    const canResume = cabinet.director.setup.controls.length > 0;
    return card(
      t('paused'),
      nothing,
      html`${canResume ? button('resume', t('resume'), () => cabinet.toggle(false), true) : nothing}
      ${presenter.renderPauseActions()}`,
    );
  }
  if (game.status === 'playing' || !cabinet.shows('play')) return nothing;
  return card(
    cabinet.title,
    cabinet.shows('options') ? presenter.renderPickers() : nothing,
    button('start', t('start'), () => cabinet.startByButton(), true),
  );
}

/** The detail is for whoever wrote the attribute, and like the attribute it is in English. */
export function renderProblem<G extends GameTypes>(cabinet: Cabinet<G>, problem: GameError): TemplateResult {
  return html`<div class="veil">
    <div class="card problem" part="card error" role="alert" dir="auto">
      <p class="heading">${cabinet.wording.t('cannotStart')}</p>
      <p lang="en">${problem.message}</p>
    </div>
  </div>`;
}
