// The chunk that has the dialogs and the replay viewer, and opens, shares and races games.
import { css } from 'lit';
import { Race } from '../race/race.js';
import { raceStyles } from '../race/race.styles.js';
import { Sharing } from '../storage/sharing.js';
import { renderBody } from '../ui/dialogs/body.js';
import { dialogStyles } from '../ui/dialogs/dialog.styles.js';
import { renderReplayBar } from '../ui/replay-bar.js';

export default {
  renderBody,
  renderReplayBar,
  Sharing,
  Race,
  styles: css`
    ${dialogStyles}${raceStyles}
  `,
};
