// Both players' figures for a finished round.
import { html, type TemplateResult } from 'lit';
import { PLAYERS } from '../../../engine/match/step.js';
import type { Side } from '../../../engine/match/types.js';
import type { TextKey } from '../../../shell/i18n/messages.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { playerName } from '../names.js';
import type { Round } from '../rounds.js';
import { emblemOf } from './emblems.js';

const FIGURES: [name: TextKey, valueOf: (side: Side, elapsed: number) => number][] = [
  ['sent', ({ sent }) => sent],
  ['lines', ({ game }) => game.lines],
  ['pieces', ({ game }) => game.pieces],
  ['pace', ({ game }, elapsed) => (elapsed ? (1000 * game.pieces) / elapsed : 0)],
];

export function renderResult(translator: Translator, round: Round): TemplateResult {
  const { t, number } = translator;
  return html`<table part="result">
    <tr>
      <td class="last-round">${round.series.wins > 1 ? t('thisRound') : ''}</td>
      ${PLAYERS.map(
        (player) =>
          html`<th scope="col" class="player-${player}">
            <p class="name">
              ${emblemOf(round, player)}<span>${playerName(translator, round, player)}</span>
            </p>
          </th>`,
      )}
    </tr>
    ${FIGURES.map(
      ([name, valueOf]) =>
        html`<tr>
          <th scope="row">${t(name)}</th>
          ${round.sides.map((side) => html`<td>${number(valueOf(side, round.elapsed))}</td>`)}
        </tr>`,
    )}
  </table>`;
}
