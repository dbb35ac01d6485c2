// An exercise's task, and the streak that passes it.
import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../../shell/i18n/translator.js';
import type { Drill } from '../../../shell/state/state.js';
import { replaceText } from '../../../shell/ui/widgets.js';

/** More would not fit on a phone. The words give the count anyway. */
const MOST_DOTS = 10;

export function describeStreak({ t }: Translator, { needed, progress: { count, best } }: Drill): string {
  return best >= needed ? t('streakPassed', { count }) : t('streakOf', { count, total: needed });
}

function renderStreak(translator: Translator, drill: Drill): TemplateResult {
  const { needed, progress } = drill;
  const dots = Array.from(
    { length: needed > MOST_DOTS ? 0 : needed },
    (_, dot) => html`<i class=${dot < progress.count ? 'on' : ''}></i>`,
  );
  return html`<span class="streak" part="streak"
    >${dots}${replaceText(describeStreak(translator, drill))}</span
  >`;
}

export function renderGoal(translator: Translator, goal: string, drill?: Drill): TemplateResult {
  return html`<div class="goal" dir="auto">
    <p part="goal"><span>${replaceText(goal)}</span></p>
    ${drill && drill.needed > 1 ? renderStreak(translator, drill) : nothing}
  </div>`;
}
