// Where things stand on the display: a panel beside the stage, with a dialog or the warning over both.
import { html, nothing, type TemplateResult } from 'lit';
import type { SceneName } from '../../src/scenes/table.js';
import { PREFERS_DARK } from '../scenes.js';
import { colourStyles } from './colours.js';
import type { KioskSettings } from './settings.js';
import { measureTitle } from './title.js';

export interface Layout {
  screen: string;
  scene: SceneName;
  floor: 'with-lobby starts' | 'with-result' | 'with-rail';
  panel: unknown;
  banner: unknown;
  game: unknown;
  dialog: unknown;
  dialogName: string;
  warning?: string;
  /** A press on no button at all. */
  pressFloor?: () => unknown;
  pressGame?: () => unknown;
}

/** `changed` is called when the display turns light or dark. */
export function layoutFor(settings: KioskSettings, changed: () => void): (layout: Layout) => TemplateResult {
  const title = measureTitle(settings);
  const colourStyleIn = colourStyles(settings);
  const dark = matchMedia(PREFERS_DARK);
  dark.addEventListener('change', changed);
  const themeNow = (): string => (settings.theme === 'auto' && !dark.matches ? 'daylight' : settings.theme);
  return ({
    screen,
    scene,
    floor,
    panel,
    banner,
    game,
    dialog,
    dialogName,
    warning,
    pressFloor,
    pressGame,
  }) =>
    html`<div
      class="kiosk ${themeNow()} ${warning ? 'warned' : ''}"
      data-screen=${screen}
      .style=${title.style + colourStyleIn(scene, dark.matches)}
    >
      <div
        class="floor ${floor} ${title.hasLongWord ? 'long-word' : ''}"
        ?inert=${Boolean(dialog)}
        @click=${({ target, currentTarget }: Event) => target === currentTarget && pressFloor?.()}
      >
        <div class="panel ${banner ? 'lobby' : ''}">${panel}</div>
        ${banner ?? nothing}
        <div class="stage ${pressGame ? 'starts' : ''}" @click=${pressGame}>${game}</div>
      </div>
      ${dialog ? html`<div class="veil"><div class="dialog" role="dialog" aria-label=${dialogName}>${dialog}</div></div>` : nothing}
      ${warning ? html`<div class="veil"><p class="warning" role="alert">${warning}</p></div>` : nothing}
    </div>`;
}
