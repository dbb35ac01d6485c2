// The chunk that has this game's help, its settings, a rival's well, and the figures on its last card.
import { css } from 'lit';
import './english.js';
import { helpOf } from './help.js';
import { panelStyles } from './panels.styles.js';
import { renderResult } from './result.js';
import { renderRival } from './rival.js';
import { rivalStyles } from './rival.styles.js';
import { renderSettings } from './settings.js';

export default {
  helpOf,
  renderSettings,
  renderResult,
  renderRival,
  styles: css`
    ${panelStyles}${rivalStyles}
  `,
};
