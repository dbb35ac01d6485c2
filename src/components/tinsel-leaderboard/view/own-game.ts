// The visitor's own game, and where it stands.
import { html, nothing, type TemplateResult } from 'lit';
import type { ContestEntry } from '../../../browser/storage/contest-entry.js';
import type { Measure } from '../../../engine/ranking/ranking.js';
import type { TextKey } from '../../../shell/i18n/messages.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { replaceText } from '../../../shell/ui/widgets.js';
import type { Standing } from '../standing.js';
import { renderValue } from './values.js';

export interface OwnGameView {
  translator: Translator;
  measure: Measure;
  entry?: ContestEntry;
  /** Undefined until every entry has been checked. */
  standing?: Standing;
  hasRacedGuest: boolean;
  takesEntries: boolean;
  isClosed: boolean;
  helpAdvice: TextKey;
}

function adviceOf(view: OwnGameView): string {
  const { entry, standing, hasRacedGuest, takesEntries, isClosed, helpAdvice } = view;
  const { t } = view.translator;
  if (!entry && takesEntries) return t(hasRacedGuest ? 'raceNoEntry' : 'playToEnter');
  if (!entry) return t('playToStand');
  if (entry.assisted) return t(helpAdvice);
  // Beside a list that is still empty, a place would mean nothing.
  if (!standing || (isClosed && standing.total === 1 && !standing.isListed)) return '';
  const { rank, total, isListed } = standing;
  return t(isListed ? 'standsAt' : entry.isSent ? 'willStand' : 'wouldStand', { rank, total });
}

export function renderOwnGame(view: OwnGameView): TemplateResult {
  const { translator, measure, entry } = view;
  // An entry's rank is its time, or its points as a negative number.
  const value = entry && renderValue(translator, measure, Math.abs(entry.rank));
  return html`<div class="own-game ${entry && !entry.assisted ? 'counts' : ''}" part="standing" role="status">
    ${entry ? html`<strong>${translator.t('yourBest')}</strong> <b translate="no">${value}</b>` : nothing}
    <p>${replaceText(adviceOf(view))}</p>
  </div>`;
}
