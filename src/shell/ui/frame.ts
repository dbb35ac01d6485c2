import { html, nothing, type TemplateResult } from 'lit';
import { isMotionLight } from '../../browser/motion.js';
import type { GameTypes } from '../../engine/rules.js';
import { statusOf } from '../../engine/session.js';
import { DIALOGS } from '../chunks/shared-chunks.js';
import type { Post } from '../state/messages.js';
import { isOn } from '../state/sound-settings.js';
import {
  isCollapsed,
  problemOf,
  isPassed,
  isRacing,
  screenOf,
  shows,
  waitsForPress,
  type Dialog,
  type ElementState,
} from '../state/state.js';
import { renderCard, renderProblem, renderWarning, type CardActions, type CardView } from './cards.js';
import type { DialogActions, DialogView } from './dialogs/body.js';
import { renderDialog, titleOf } from './dialogs/dialog.js';
import { BACKDROP } from './landscape.js';
import { frameClasses } from './look.js';
import type { Notice } from './notices.js';
import { inset } from './redraw.js';
import type { ReplayActions } from './replay-bar.js';
import { handToRobot } from './streak-warning.js';
import type { BoardTemplates } from './view-data.js';
import { replaceText, iconButton, ICONS, toolButton } from './widgets.js';

export type FrameView<G extends GameTypes> = CardView<G> &
  DialogView<G> & { templates: BoardTemplates; notice: Notice };
export type FrameActions<G extends GameTypes> = CardActions<G> &
  DialogActions<G> &
  ReplayActions<G> & { focusHome: () => void };

const PRIZE = html`<div class="greets">
  <div class="content"><slot name="won"></slot></div>
</div>`;

function isUnderWay<G extends GameTypes>(state: ElementState<G>): boolean {
  return screenOf(state) === 'playing' || screenOf(state) === 'countdown';
}

function showsGreeting<G extends GameTypes>(state: ElementState<G>): boolean {
  return screenOf(state) === 'ended' && state.outcome === 'won' && !state.identity.isGuest && isPassed(state);
}

function renderMenu<G extends GameTypes>(
  { state, translator: { t }, templates }: FrameView<G>,
  post: Post<G>,
): unknown {
  const isMenuCollapsed = isCollapsed(state) && isUnderWay(state);
  const hasControls = state.config.controls.length > 0;
  const offersPrize = state.hasPrize && state.hasGreeting && !showsGreeting(state) && !isMenuCollapsed;
  // An exercise keeps its menu behind Pause, but a prize is never hidden.
  const isBehindPause =
    state.isInline && shows(state, 'play') && (screenOf(state) !== 'paused' || waitsForPress(state));
  if (!((hasControls && !isBehindPause) || offersPrize) || (isMenuCollapsed && !templates.hasRoomForMenu))
    return nothing;
  const isAudible = isOn(state, 'sound') || isOn(state, 'music');
  const switchSound = (): void =>
    post({ kind: 'settings', values: { sound: !isAudible, music: !isAudible } });
  const opener = (name: 'prize' | 'records' | 'settings' | 'help'): TemplateResult =>
    iconButton(name, t(name), ICONS[name], () => post({ kind: 'dialog', dialog: { name } }));
  if (isBehindPause) return html`<div class="menu" part="menu">${opener('prize')}</div>`;
  return html`<div class="menu" part="menu">
    ${offersPrize ? opener('prize') : nothing}
    ${shows(state, 'sound') ? iconButton('sound', t('sound'), isAudible ? ICONS.sound : ICONS.muted, switchSound, { pressed: isAudible }) : nothing}
    ${!isMenuCollapsed && (shows(state, 'records') || shows(state, 'data')) ? opener('records') : nothing}
    ${!isMenuCollapsed && shows(state, 'settings') ? opener('settings') : nothing}
    ${hasControls ? opener('help') : nothing}
  </div>`;
}

function renderTools<G extends GameTypes>(view: FrameView<G>, post: Post<G>): unknown {
  const { state, templates } = view;
  const { t } = view.translator;
  const isWaiting = waitsForPress(state);
  if (screenOf(state) !== 'playing' && !isWaiting) return nothing;
  const goName = screenOf(state) === 'ready' ? 'start' : 'resume';
  const toggle = (): void => post({ kind: 'toggle', mayStart: isWaiting });
  const { isRobotOn } = state.session;
  const switchRobot = (): void => (isRobotOn ? post({ kind: 'robot', on: false }) : handToRobot(view, post));
  const hasRobot = shows(state, 'autoplay') && (isRobotOn || !isCollapsed(state));
  return html`<div class="tools" part="tools">
    ${hasRobot && isCollapsed(state) ? nothing : templates.tools()}
    ${hasRobot ? toolButton('autoplay', [t('auto'), t('autoplay')], ICONS.robot, switchRobot, { pressed: isRobotOn }) : nothing}
    ${isWaiting ? toolButton(goName, [t(goName)], ICONS.play, toggle) : shows(state, 'play') ? toolButton('pause', [t('pause')], ICONS.pause, toggle) : nothing}
  </div>`;
}

function renderAnnouncement({ notice }: { notice: Notice }): unknown {
  return replaceText(notice.announcement);
}

export function renderFrame<G extends GameTypes>(
  view: FrameView<G>,
  actions: FrameActions<G>,
): TemplateResult {
  const { state, translator, title, templates, notice } = view;
  const { session, countdown, dialog } = state;
  const problem = problemOf(state);
  const dialogs = DIALOGS.value;
  const closeDialog = (): void => actions.post({ kind: 'dialog' });
  const renderOpen = (open: Dialog): TemplateResult => {
    const body =
      open.name === 'prize'
        ? PRIZE
        : (view.race?.renderDialog(open, view) ?? dialogs?.renderBody(open, view, actions));
    // It has no body while the chunk for that is loading.
    const shown = body ?? html`<p>${translator.t('loading')}</p>`;
    return renderDialog(titleOf(translator, open), translator.t('close'), shown, notice.note, closeDialog);
  };
  const card =
    screenOf(state) === 'watching'
      ? (dialogs?.renderReplayBar(view, actions) ?? nothing)
      : renderCard(view, actions);
  const warning = notice.warnings.saving ?? notice.warnings.loading;
  const note = notice.note || templates.note;
  const flags = [
    session.playback ? 'replaying' : countdown ? 'counting' : statusOf(session),
    card !== nothing && 'with-card',
    isCollapsed(state) && 'collapsed',
    state.isInline && 'inline',
    isRacing(state) && 'racing',
    isUnderWay(state) && !session.isRobotOn && !session.held && 'interactive',
    problem && 'broken',
  ];

  return html`<div class="room"></div>
    <div
      class=${frameClasses(view.look)}
      part="frame"
      role="group"
      aria-label=${title}
      lang=${translator.language}
      ?data-light-motion=${isMotionLight()}
      ?data-warning=${Boolean(warning)}
      tabindex="-1"
      @focus=${actions.focusHome}
    >
      ${BACKDROP}
      <div class="layout ${flags.filter(Boolean).join(' ')}" ?inert=${Boolean(dialog ?? problem)}>
        ${templates.stage} ${card} ${renderTools(view, actions.post)} ${templates.surround}
        ${renderMenu(view, actions.post)}
        ${countdown ? html`<div class="countdown" part="countdown" aria-hidden="true">${replaceText(countdown.count)}</div>` : nothing}
        ${note && !dialog ? html`<div class="note" part="note" dir="auto">${replaceText(note)}</div>` : nothing}
      </div>
      ${problem ? renderProblem(translator, problem) : dialog ? renderOpen(dialog) : nothing}
      ${warning ? renderWarning(translator.t(warning)) : nothing}
      <slot name="logo"></slot>
      <i class="probe"></i>
      <div class="unseen" role="status">${inset(renderAnnouncement)}</div>
    </div>`;
}
