// What the start and pause cards tell the players: who has which keys, and how the match stands.
import { html, nothing, type TemplateResult } from 'lit';
import { PLAYERS } from '../../../engine/match/step.js';
import type { Pair, Player } from '../../../engine/match/types.js';
import { hasKeyboard, hasTouch } from '../../../shell/inputs/devices.js';
import type { Post } from '../../../shell/state/messages.js';
import { screenOf, shows } from '../../../shell/state/state.js';
import { keyLabels } from '../../../shell/ui/key-labels.js';
import type { ViewData } from '../../../shell/ui/view-data.js';
import { button, icon, ICONS, replaceText } from '../../../shell/ui/widgets.js';
import { controlsOf } from '../../tetris-board/input/handling.js';
import { PAD_ICONS } from '../../tetris-board/input/touch-pad.js';
import { keyOf, MOVES, type Move } from '../input/shared-keyboard.js';
import { numberedName } from '../names.js';
import { isAgainstRobot, scoreOf, type RoundGame } from '../rounds.js';
import { emblemOf } from './emblems.js';

function renderKeys(
  { state, translator }: ViewData<RoundGame>,
  codesOf: (move: Move) => string[],
): TemplateResult {
  return html`<dl class="keys">
    ${MOVES.map(
      (move) =>
        html`<div class=${move} title=${translator.t(move)}>
          <dt>${icon(PAD_ICONS[move])}<span class="unseen">${translator.t(move)}</span></dt>
          <dd translate="no">${replaceText(keyLabels(translator, state.settings, codesOf(move)))}</dd>
        </div>`,
    )}
  </dl>`;
}

function renderSeat(view: ViewData<RoundGame>, player: Player, hasPad: boolean): TemplateResult {
  const { state, translator } = view;
  const { t } = translator;
  const keys = (): unknown => renderKeys(view, (move) => [keyOf(state.settings, { player, move })]);
  const line = (path: string, text: string): unknown =>
    html`<p class="device">${icon(path)}<span>${text}</span></p>`;
  return html`<div class="seat player-${player}">
    <p class="name">
      ${emblemOf(state.session.game, player)}<span>${numberedName(translator, player)}</span>
    </p>
    ${hasPad ? line(ICONS.pad, t('gamepad')) : hasKeyboard(state.config) ? keys() : nothing}
    ${!hasPad && hasTouch(state.config) ? line(ICONS.hand, t(player ? 'rightHalf' : 'leftHalf')) : nothing}
  </div>`;
}

function renderSeats(
  view: ViewData<RoundGame>,
  hasPad: Pair<boolean>,
  post: Post<RoundGame>,
): TemplateResult {
  const { state } = view;
  const { t } = view.translator;
  const mayChange = shows(state, 'settings') && hasKeyboard(state.config);
  return html`<div class="seats" part="seats">
      ${PLAYERS.map((player) => renderSeat(view, player, hasPad[player]))}
    </div>
    ${hasTouch(state.config) ? html`<p class="summary sideways">${t('turnSideways')}</p>` : nothing}
    <div class="joining">
      ${hasPad.every(Boolean) ? nothing : html`<p class="summary">${t('padJoins')}</p>`}
      ${mayChange ? button('change-keys', t('changeKeys'), () => post({ kind: 'dialog', dialog: { name: 'settings' } })) : nothing}
    </div>`;
}

export function renderBriefing(
  view: ViewData<RoundGame>,
  hasPad: Pair<boolean>,
  post: Post<RoundGame>,
): unknown {
  const { state, translator } = view;
  const { game } = state.session;
  const { wins } = game.series;
  const isReady = screenOf(state) === 'ready';
  const standing = [
    ...(isReady ? [] : [scoreOf(game).join(' – ')]),
    translator.t('firstTo', { count: wins }),
  ];
  const ownKeys = (): unknown =>
    isReady && hasKeyboard(state.config)
      ? renderKeys(view, (move) => controlsOf(state).keysOf(move).slice(0, 1))
      : nothing;
  return [
    isAgainstRobot(game) ? ownKeys() : renderSeats(view, hasPad, post),
    wins > 1 ? html`<p class="summary">${replaceText(standing.join(' · '))}</p>` : nothing,
  ];
}
