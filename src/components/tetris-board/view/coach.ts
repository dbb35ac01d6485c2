// The picture that shows a first move.
import { html, type TemplateResult } from 'lit';
import { HAND, icon, ICONS } from '../../../shell/ui/widgets.js';
import { PAD_ICONS } from '../input/touch-pad.js';

const SIDEWAYS = 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4';

/** The three things that a first game needs, as gestures or, where `keys` names them, as keys. */
export function renderCoach(keys?: [steer: string, turn: string, drop: string]): TemplateResult {
  const moves = { steer: SIDEWAYS, turn: ICONS.cw, drop: PAD_ICONS.hardDrop };
  return html`<div class="coach" aria-hidden="true">
    ${Object.entries(moves).map(
      ([name, path], index) =>
        html`<div>
          ${keys ? html`<kbd>${keys[index]}</kbd>` : html`<svg class=${name} viewBox="0 0 24 24">${HAND}</svg>`}${icon(path)}
        </div>`,
    )}
  </div>`;
}
