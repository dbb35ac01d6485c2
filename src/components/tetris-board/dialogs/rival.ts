// The rival's well, as it was at this time in their game.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { formatTime } from '../../../browser/clock.js';
import { cellsOf } from '../../../engine/tetris/pieces.js';
import { tetrisRanking } from '../../../engine/tetris/ranking.js';
import type { TetrisGame, TetrisState } from '../../../engine/tetris/types.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import type { RivalData } from '../../../shell/race/rival-view.js';
import { replaceText } from '../../../shell/ui/widgets.js';
import { blocksOf, renderBlocks } from '../view/block-art.js';
import { rowsCleared } from '../view/field-view.js';

/** The figure that decides the race. */
function standingOf(game: TetrisState, translator: Translator): string {
  if (tetrisRanking.measureOf(game.options) === 'points') return translator.number(game.score);
  return game.status === 'won' ? formatTime(game.elapsed) : rowsCleared(game, translator);
}

export function renderRival({ translator, rival, name }: RivalData<TetrisGame>): TemplateResult {
  const { field, piece, status } = rival;
  const falling = (): unknown =>
    renderBlocks(
      cellsOf(piece).map(([x, y]) => [x, -y - 1, piece.type]),
      true,
    );
  return html`<p class="who">${replaceText(name)}</p>
    <svg class="rival-well ${status}" viewBox="0 -20 10 20" aria-hidden="true">
      ${svg`<g>${guard([field], () => renderBlocks(blocksOf(field)))}</g>`}
      ${status === 'playing' ? guard([piece], falling) : nothing}
    </svg>
    <b translate="no">${replaceText(standingOf(rival, translator))}</b>`;
}
