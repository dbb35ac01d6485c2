// The whole leaderboard: its heading, the list, the visitor's own game and the form.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameError } from '../../../engine/errors.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { icon, ICONS, replaceText } from '../../../shell/ui/widgets.js';
import type { LeaderboardConfig } from '../config.js';
import { hasOneSolution, helpAdviceFor, type FollowedGame } from '../game.js';
import type { ListState } from '../list-state.js';
import { standingOf } from '../standing.js';
import { renderOwnGame } from './own-game.js';
import { renderTable, type TableActions } from './table.js';

export interface LeaderboardView {
  translator: Translator;
  config: LeaderboardConfig;
  game?: FollowedGame;
  list: ListState;
  isClosed: boolean;
  form: unknown;
}

function summaryOf({ translator, config, list: { checked }, isClosed }: LeaderboardView): string {
  const { t, language } = translator;
  const day =
    config.closes &&
    new Date(config.closes).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
  if (checked && checked.done < checked.total)
    return t('checkingEntries', { done: checked.done, total: checked.total });
  const count = checked?.rows.length;
  return [count && t('entryCount', { count }), day && !isClosed && t('openUntil', { day })]
    .filter(Boolean)
    .join(' · ');
}

export function renderLeaderboard(view: LeaderboardView, actions: TableActions): TemplateResult {
  const { translator, config, game, list, isClosed, form } = view;
  const { t } = translator;
  const { checked, measure, failure } = list;
  const entry = game?.entry;
  const isChecked = checked && checked.done === checked.total;
  const rows = checked?.rows.slice(0, config.rows) ?? [];
  const table = renderTable(
    {
      translator,
      status: failure ? 'failed' : isChecked ? 'ready' : 'loading',
      rows,
      places: config.rows,
      measure,
      isClosed,
      mayWatch: isClosed || !hasOneSolution(game),
      ownReplay: entry?.replay,
    },
    actions,
  );
  const takesEntries = config.action !== '' && !isClosed;
  const standing = entry && isChecked ? standingOf(entry, checked.rows, measure) : undefined;
  return html`<div class="top">
      ${icon(ICONS.records)}
      <div>
        <p class="heading" part="heading" id="title">${replaceText(t('leaderboard'))}</p>
        <p class="summary">${replaceText(summaryOf(view))}</p>
      </div>
    </div>
    <div class="columns ${config.src && takesEntries ? 'two' : ''}">
      ${config.src ? table : nothing}
      <div class="side">
        ${isClosed ? html`<p class="closed" role="status">${t('contestClosed')}</p>` : nothing}
        ${renderOwnGame({ translator, measure, entry, standing, takesEntries, isClosed, helpAdvice: helpAdviceFor(game), hasRacedGuest: game?.hasRacedGuest ?? false })}
        ${takesEntries ? form : html`<div class="terms"><slot name="terms"></slot></div>`}
      </div>
    </div>`;
}

/** The detail is for whoever wrote the attribute, and like the attribute it is in English. */
export function renderProblem({ t }: Translator, problem: GameError): TemplateResult {
  return html`<div class="problem" part="error" role="alert">
    <p class="heading" id="title">${t('cannotShowList')}</p>
    <p lang="en">${replaceText(problem.message)}</p>
  </div>`;
}
