// The chunk that has this game's help and the words of its hints, reads a friend's puzzle, and shows a rival.
import { css } from 'lit';
import { hintSteps, speakHint, speakStep } from '../hint-words.js';
import { readInvitation } from '../invitation.js';
import './english.js';
import { helpOf } from './help.js';
import { renderHintNote, renderReasoning } from './hint-steps.js';
import { panelStyles } from './panels.styles.js';
import { renderRival } from './rival.js';
import { rivalStyles } from './rival.styles.js';

export default {
  helpOf,
  hintSteps,
  speakHint,
  speakStep,
  renderHintNote,
  renderReasoning,
  readInvitation,
  renderRival,
  styles: css`
    ${panelStyles}${rivalStyles}
  `,
};
