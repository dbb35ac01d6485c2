// The two sides, and the score between them.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatTime } from '../../../browser/clock.js';
import type { Player } from '../../../engine/match/types.js';
import { VISIBLE_ROWS } from '../../../engine/tetris/pieces.js';
import { times } from '../../../scenes/art.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { inset } from '../../../shell/ui/redraw.js';
import type { InsetData, ViewData } from '../../../shell/ui/view-data.js';
import { figure, icon, ICONS, replaceText } from '../../../shell/ui/widgets.js';
import { paletteOf, showsMarks } from '../../tetris-board/features.js';
import { renderEffects, renderHold, renderLayers, renderNext } from '../../tetris-board/view/field-view.js';
import { playerName, skillName } from '../names.js';
import { isAgainstRobot, scoreOf, type Round, type RoundGame } from '../rounds.js';
import { calloutsOf } from '../speech.js';
import { emblemOf } from './emblems.js';
import type { SideView, ViewState } from './view-state.js';

/** The blocks of an attack that fly. More would only hide the wells. */
const MOST_FLYING = 6;

/** One block for each row, as high as the rows will stand. An attack flies to it from the other well. */
function renderMeter({ t, number }: Translator, { incoming: count, lastHit }: SideView): TemplateResult {
  const flying = (rows: number): unknown =>
    times(Math.min(rows, MOST_FLYING), (index) => html`<i class="shot" .style=${`--_index:${index}`}></i>`);
  return html`<div
    class="meter"
    part="meter"
    role="img"
    aria-label=${t('rowsComing', { count })}
    .style=${`--_count:${Math.min(count, VISIBLE_ROWS)}`}
  >
    <i class="waiting"></i>${count ? html`<b>${replaceText(number(count))}</b>` : nothing}
    ${lastHit ? keyed(lastHit, flying(lastHit.rows)) : nothing}
  </div>`;
}

function renderName(
  { state, translator }: ViewData<RoundGame>,
  player: Player,
  hasPad: boolean,
): TemplateResult {
  const { game, isRobotOn } = state.session;
  const isOpponent = player === 1 && isAgainstRobot(game);
  const isStandIn = isRobotOn && !isOpponent;
  const name = isOpponent
    ? skillName(translator, game.series.skill)
    : isStandIn
      ? translator.t('robot')
      : playerName(translator, game, player);
  return html`<p class="name" part="name">
    ${isStandIn ? icon(ICONS.robot) : emblemOf(game, player)}<span>${replaceText(name)}</span>
    ${hasPad && !isAgainstRobot(game) ? icon(ICONS.pad) : nothing}
  </p>`;
}

function traysOf(player: Player): unknown {
  return inset(({ viewState, translator }: { viewState: ViewState; translator: Translator }) => {
    const well = player ? viewState.secondWell : viewState.firstWell;
    return [renderHold(well, translator), renderNext(well, translator)];
  });
}

function renderClock({ state }: InsetData<RoundGame>): unknown {
  return replaceText(formatTime(state.session.game.elapsed));
}

function renderSide(
  view: ViewData<RoundGame>,
  player: Player,
  shown: SideView,
  hasPad: boolean,
): TemplateResult {
  const { translator } = view;
  const { t, number } = translator;
  const round = view.state.session.game;
  const { sent, isBare, isInDanger, lastClear } = shown;
  const isWinner = round.winner === player;
  const flags = [
    `player-${player}`,
    isBare && 'bare',
    round.status !== 'playing' && (isWinner ? 'winner' : 'ended'),
    isInDanger && 'danger',
  ];
  const effects =
    lastClear && renderEffects(lastClear.own, () => calloutsOf(translator, lastClear.events, player));
  return html`<div
    class="side ${flags.filter(Boolean).join(' ')}"
    part="side"
    role="group"
    aria-label=${playerName(translator, round, player)}
  >
    <div class="field" part="field">
      <div class="well" part="well"></div>
      ${renderLayers(VISIBLE_ROWS, effects)}
      ${isWinner ? html`<div class="cup">${icon(ICONS.records)}</div>` : nothing}
    </div>
    ${renderMeter(translator, shown)} ${renderName(view, player, hasPad)} ${traysOf(player)}
    <dl class="figures">${figure('sent', t('sent'), number(sent))}</dl>
  </div>`;
}

function renderScore({ t, number }: Translator, round: Round): TemplateResult {
  const { wins } = round.series;
  const [first, second] = scoreOf(round).map(number);
  return html`<div class="score" part="score">
    ${
      wins > 1
        ? html`<p
            class="rounds"
            role="img"
            aria-label="${first} – ${second}. ${t('firstTo', { count: wins })}"
          >
            <b class="player-0">${replaceText(first)}</b><b class="player-1">${replaceText(second)}</b>
          </p>`
        : html`<p class="versus" aria-hidden="true" translate="no">VS</p>`
    }
    <p class="clock" translate="no">${inset(renderClock)}</p>
  </div>`;
}

export function renderStage(
  view: ViewData<RoundGame>,
  { first, second, hasPad }: ViewState,
  fingers: EventListenerObject,
): TemplateResult {
  const { state, translator, title } = view;
  const { game } = state.session;
  const flags = [paletteOf(state), showsMarks(state) && 'marked', !isAgainstRobot(game) && 'for-two'];
  return html`<div
    class="stage ${flags.filter(Boolean).join(' ')}"
    @pointerdown=${fingers}
    @pointermove=${fingers}
    @pointerup=${fingers}
    @pointercancel=${fingers}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    <div
      class="table"
      role="application"
      aria-label=${title}
      aria-description=${translator.t('matchRules')}
      tabindex="0"
    >
      ${renderSide(view, 0, first, hasPad[0])} ${renderScore(translator, game)}
      ${renderSide(view, 1, second, hasPad[1])}
    </div>
  </div>`;
}
