import { html, type TemplateResult } from 'lit';
import type { Lamp } from '../../../scenes/scene.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { slowPressesAreTaps } from '../../../shell/inputs/slow-presses.js';
import type { Help } from '../../../shell/ui/view-data.js';
import { HAND } from '../../../shell/ui/widgets.js';
import { tileArt } from '../view/tile-art.js';

/** A plug, a tile that turns, and a bulb that lights. */
function renderLesson(lamp: Lamp): TemplateResult {
  const [source, straight, bulb] = [tileArt(1, true, lamp), tileArt(5, false, lamp), tileArt(4, false, lamp)];
  return html`<svg class="lesson c1" viewBox="-66 -28 132 60" aria-hidden="true">
    <path class="cells" d="M-60-20h120v40H-60zM-20-20v40M20-20v40" />
    <g class="lit" transform="translate(-40)">${source}</g>
    <g class="turned">${straight}</g>
    <g transform="translate(40)">${bulb}</g>
    <g class="lit lighting">
      ${straight}
      <g transform="translate(40)">
        <circle class="shine" r="19" />
        ${bulb}
      </g>
    </g>
    <g transform="translate(-8 2) scale(1.15)"><g class="tapping">${HAND}</g></g>
  </svg>`;
}

export function helpOf({ t }: Translator, hasHints: boolean, lamp: Lamp): Help {
  const keys: Help['keys'] = [
    [t('moveCursor'), ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']],
    [t('turnTile'), ['Space', 'KeyD']],
    [t('reverseMode'), ['KeyS']],
    [t('lockTile'), ['KeyL']],
    [t('undo'), ['KeyU']],
    [t('redo'), ['KeyR']],
    [t('pause'), ['KeyP', 'Escape']],
  ];
  if (hasHints) keys.push([t('hint'), ['KeyH']], [t('nextStep'), ['KeyN']], [t('previousStep'), ['KeyB']]);
  return {
    lesson: renderLesson(lamp),
    rules: t('treeRules'),
    touch: t(slowPressesAreTaps() ? 'turnTile' : 'treeTouch'),
    mouse: t('treePointer'),
    keys,
    pad: t('treePad'),
  };
}
