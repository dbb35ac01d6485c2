// On-screen buttons. Each finger is a press of its own, so they repeat and combine like keys.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../engine/rules.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { icon, ICONS } from '../../../shell/ui/widgets.js';
import type { Action } from './handling.js';
import type { TetrisInput } from './tetris-input.js';

export const PAD_ICONS = {
  left: ICONS.previous,
  right: ICONS.next,
  softDrop: 'M6 9.5l6 6 6-6',
  hardDrop: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M6 19.5h12',
  hold: 'M5 8.5h13M15 5l3.5 3.5L15 12M19 15.5H6M9 12l-3.5 3.5L9 19',
  cw: ICONS.cw,
  ccw: ICONS.ccw,
};

export function renderTouchPad(
  translator: Translator,
  hasHold: boolean,
  input: Pick<TetrisInput<GameTypes>, 'press' | 'act'>,
  setFocused: () => void,
): TemplateResult {
  const padButton = (action: Action & keyof typeof PAD_ICONS): TemplateResult => {
    const down = (event: PointerEvent): void => {
      event.preventDefault();
      setFocused();
      input.press({ id: `pointer-${event.pointerId}`, action });
    };
    const up = (event: PointerEvent): void => input.press({ id: `pointer-${event.pointerId}` });
    // A screen reader presses with a click alone.
    const click = (event: PointerEvent): unknown => !event.detail && !event.pointerType && input.act(action);
    return html`<button
      class=${action}
      part="button pad-button"
      tabindex="-1"
      aria-label=${translator.t(action)}
      @pointerdown=${down}
      @pointerup=${up}
      @pointercancel=${up}
      @pointerleave=${up}
      @click=${click}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${icon(PAD_ICONS[action])}
    </button>`;
  };
  return html`<div class="pad steering" part="pad">
      ${(['left', 'right', 'softDrop'] as const).map(padButton)}
    </div>
    <div class="pad turning" part="pad">
      ${(['ccw', 'cw'] as const).map(padButton)}${hasHold ? padButton('hold') : nothing}${padButton('hardDrop')}
    </div>`;
}
