// The later part that has the dialogs and the replay viewer, and opens and shares games.
import { Sharing } from '../../player/sharing.js';
import { renderReplayBar } from '../replay-bar.js';
import { renderBody } from './body.js';
import { dialogStyles } from './dialog.styles.js';

export default { renderBody, renderReplayBar, Sharing, styles: dialogStyles };
