// How much of each player's puzzle is lit. The rival's tiles would give the answer away.
import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../../browser/clock.js';
import { circuitOf } from '../../../engine/tree/circuit.js';
import type { TreeGame, TreeState } from '../../../engine/tree/types.js';
import type { RivalData } from '../../../shell/race/rival-view.js';
import { replaceText } from '../../../shell/ui/widgets.js';

function renderMeter(game: TreeState, name: string, language: string): TemplateResult {
  const lit = circuitOf(game).power.order.length / game.grid.tiles.length;
  // Every tile can be lit while a loop or a loose end is left.
  const percent = game.status === 'won' ? 100 : Math.min(99, Math.floor(100 * lit));
  const figure =
    game.status === 'won'
      ? formatTime(game.elapsed)
      : (percent / 100).toLocaleString(language, { style: 'percent' });
  return html`<div class="runner ${game.status}">
    <dt class="who">${replaceText(name)}</dt>
    <dd class="meter" aria-hidden="true"><i .style=${`--_lit:${percent / 100}`}></i></dd>
    <dd translate="no">${replaceText(figure)}</dd>
  </div>`;
}

export function renderRival({ state, translator, rival, name }: RivalData<TreeGame>): TemplateResult {
  const { t, language } = translator;
  return html`<dl aria-label=${t('raceGame')}>
    ${renderMeter(state.session.game, t('raceYou'), language)} ${renderMeter(rival, name, language)}
  </dl>`;
}
