import { html, nothing, type TemplateResult } from 'lit';
import { connectedPads } from '../../../browser/connected-pads.js';
import type { GameTypes } from '../../../engine/rules.js';
import { hasKeyboard, hasMouse, hasTouch } from '../../inputs/devices.js';
import { isCollapsed, shows } from '../../state/state.js';
import { keyLabels } from '../key-labels.js';
import type { Help, ViewData } from '../view-data.js';
import { icon, ICONS, keyList } from '../widgets.js';

const MOUSE = 'M6.5 9a5.5 5.5 0 0 1 11 0v6a5.5 5.5 0 0 1-11 0zM12 3.5v6.5M6.5 10h11';

function line(path: string, text: string | false | undefined): unknown {
  return text ? html`<p class="line">${icon(path)}<span>${text}</span></p>` : nothing;
}

export function renderHelp<G extends GameTypes>(
  { state, translator }: ViewData<G>,
  help: Help,
): TemplateResult {
  const { t } = translator;
  const { config } = state;
  const robot = t(isCollapsed(state) ? 'robotFromPause' : 'robotHelp', {
    button: t('autoplay'),
    pause: t('pause'),
  });
  return html`${help.lesson}
    <p>${help.rules}</p>
    ${line(ICONS.hand, hasTouch(config) && help.touch)} ${line(MOUSE, hasMouse(config) && help.mouse)}
    ${line(ICONS.pad, connectedPads().length > 0 && help.pad)}
    ${line(ICONS.robot, shows(state, 'autoplay') && robot)}
    ${hasKeyboard(config) ? keyList(help.keys.map(([action, codes]) => [action, keyLabels(translator, state.settings, codes)])) : nothing}`;
}
