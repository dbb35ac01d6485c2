// How often the player has beaten each skill.
import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../../shell/i18n/translator.js';
import { replaceText } from '../../../shell/ui/widgets.js';
import { skillName } from '../names.js';
import { roundRules, SKILL_LEVELS } from '../rounds.js';
import { listFor } from '../scorekeeper.js';

export function renderWins(translator: Translator, counts: Record<string, number>): TemplateResult {
  return html`<p class="section">${translator.t('winsOverRobot')}</p>
    <dl class="wins">
      ${SKILL_LEVELS.map((skill) => {
        const count = counts[`${roundRules.name}/${listFor(skill)}`] ?? 0;
        return html`<div class=${count ? 'beaten' : ''}>
          <dt>${skillName(translator, skill)}</dt>
          <dd>${replaceText(translator.number(count))}</dd>
        </div>`;
      })}
    </dl>`;
}
