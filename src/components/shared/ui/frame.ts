import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../engine/rules.js';
import type { Cabinet } from '../cabinet.js';
import { renderCard, renderProblem } from './cards.js';
import { renderPanel } from './dialogs/dialog.js';
import { renderReplayBar } from './replay-bar.js';
import { iconButton, ICONS } from './widgets.js';

function renderMenu<G extends GameTypes>(cabinet: Cabinet<G>): unknown {
  const { screen, sound, preferences, records, director } = cabinet;
  const { t } = cabinet.wording;
  if (!director.setup.controls.length) return nothing;
  const isAudible = sound.isOn('sound') || sound.isOn('music');
  const switchSound = (): void => preferences.set({ sound: !isAudible, music: !isAudible });
  const openRecords = (): void => {
    screen.open('records');
    void records.list();
  };
  return html`<div class="menu" part="menu">
    ${cabinet.shows('sound') ? iconButton('sound', t('sound'), isAudible ? ICONS.sound : ICONS.muted, switchSound, { pressed: isAudible }) : nothing}
    ${cabinet.shows('records') || cabinet.shows('data') ? iconButton('records', t('records'), ICONS.records, openRecords) : nothing}
    ${cabinet.shows('settings') ? iconButton('settings', t('settings'), ICONS.settings, () => screen.open('settings')) : nothing}
    ${iconButton('help', t('help'), ICONS.help, () => screen.open('help'))}
  </div>`;
}

function renderTools<G extends GameTypes>(cabinet: Cabinet<G>): unknown {
  const { game, presenter, isRobotOn } = cabinet;
  const { t } = cabinet.wording;
  if (!game.isLive) return nothing;
  return html`<div class="tools" part="tools">
    ${presenter.renderTools()}
    ${cabinet.shows('autoplay') ? iconButton('autoplay', t('autoplay'), ICONS.robot, () => cabinet.switchRobot(!isRobotOn), { pressed: isRobotOn }) : nothing}
    ${cabinet.shows('play') ? iconButton('pause', t('pause'), ICONS.pause, () => cabinet.toggle(false)) : nothing}
  </div>`;
}

export function renderFrame<G extends GameTypes>(cabinet: Cabinet<G>): TemplateResult {
  const { director, screen, game, presenter, attention, regions } = cabinet;
  const { problem, setup } = director;
  const currentCard = (): unknown =>
    game.timeline
      ? renderReplayBar(cabinet, game.timeline)
      : attention.countdown
        ? nothing
        : renderCard(cabinet);
  const passFocusOn = (): void => screen.home()?.focus({ preventScroll: true });

  return html`<div
    class="frame ${setup.theme}"
    part="frame"
    role="group"
    aria-label=${cabinet.title}
    lang=${cabinet.wording.language}
    tabindex="-1"
    @focus=${passFocusOn}
  >
    <div
      class="layout ${game.timeline ? 'replaying' : game.status} ${currentCard() === nothing ? '' : 'with-card'} ${problem ? 'broken' : ''}"
      ?inert=${Boolean(screen.panel ?? problem)}
    >
      ${presenter.renderStage()} ${regions.show('card', () => (problem ? nothing : currentCard()))}
      ${regions.show('tools', () => renderTools(cabinet))} ${presenter.renderSurround()}
      ${renderMenu(cabinet)}
      ${attention.countdown ? html`<div class="countdown" part="countdown" aria-hidden="true">${attention.countdown}</div>` : nothing}
      ${screen.note && !screen.panel ? html`<p class="note" part="note" dir="auto">${screen.note}</p>` : nothing}
    </div>
    ${problem ? renderProblem(cabinet, problem) : screen.panel ? renderPanel(cabinet, screen.panel) : nothing}
    <div class="unseen" role="status">${regions.show('status', () => screen.announcement)}</div>
  </div>`;
}
