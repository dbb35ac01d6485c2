import { html, type TemplateResult } from 'lit';
import type { Wording } from '../../shared/i18n/wording.js';
import { keyList } from '../../shared/ui/widgets.js';

export function renderHelp({ t }: Wording): TemplateResult {
  return html`<p>${t('treeRules')}</p>
    <p>${t('treePointer')}</p>
    ${keyList([
      [t('moveCursor'), '← ↑ → ↓'],
      [t('turnTile'), `${t('space')}, D`],
      [t('reverseMode'), 'S'],
      [t('lockTile'), 'L'],
      [`${t('undo')}, ${t('redo')}`, 'U, R'],
      [t('hint'), 'H'],
      [t('pause'), 'P, Esc'],
    ])}`;
}
