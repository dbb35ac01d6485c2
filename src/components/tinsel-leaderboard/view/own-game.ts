// The visitor's own game, and where it stands.
import { html, nothing, type TemplateResult } from 'lit';
import type { ContestEntry } from '../../../browser/storage/contest-entry.js';
import type { Measure } from '../../../engine/ranking/ranking.js';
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
}

function adviceOf({ translator: { t }, entry, standing, hasRacedGuest, takesEntries }: OwnGameView): string {
  if (!entry)
    return t(hasRacedGuest && takesEntries ? 'raceNoEntry' : takesEntries ? 'playToEnter' : 'playToStand');
  if (entry.assisted) return t('helpedEntry');
  return standing
    ? t(standing.isListed ? 'standsAt' : 'wouldStand', { rank: standing.rank, total: standing.total })
    : '';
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
