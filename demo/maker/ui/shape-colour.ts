// The colour of a puzzle's shape, with the brand's colours at hand.
import { html, nothing, type TemplateResult } from 'lit';
import { figureBody } from '../../../src/components/xmas-tree-puzzle/view/figures.js';
import { artOf } from '../../scenes.js';
import { liveliest } from '../colours.js';
import type { Design } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { isNamed } from '../shape/sources.js';
import { colourField, swatches } from './fields.js';

function ownColour({ shape, drawing, scene }: Design): string {
  const isFigure = isNamed(shape) && shape !== 'tree' && shape !== 'fir' && !drawing.length;
  return (isFigure && figureBody(shape, 1, 1).foliage) || artOf(scene).colours.night.foliage;
}

export function renderShapeColour({ design, change }: Editor): TemplateResult {
  const { foliage, logoColours, colours } = design;
  const set = (colour?: string): void => change({ foliage: colour });
  const brand = liveliest([...new Set([...logoColours, ...Object.values(colours)])]);
  return html`<div class="colours">
    <div class="row">
      ${colourField(t('Its colour'), foliage ?? ownColour(design), set)}${swatches(t('Its colour'), brand, set)}
      ${foliage ? html`<button @click=${() => set()}>${t('The usual colour')}</button>` : nothing}
    </div>
  </div>`;
}
