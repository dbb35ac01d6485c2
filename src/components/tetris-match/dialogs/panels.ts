// The chunk that has this game's help, its settings, and the wins in its records.
import { css } from 'lit';
import '../../tetris-board/dialogs/english.js';
import { panelStyles } from '../../tetris-board/dialogs/panels.styles.js';
import { helpOf } from './help.js';
import { renderSettings } from './settings.js';
import { renderWins } from './wins.js';

const styles = css`
  ${panelStyles}

  .wins {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.3em;
    text-align: center;
  }
  .wins div {
    padding: 0.35em 0;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
  }
  .wins .beaten {
    border-color: var(--_accent);
    background: var(--_raised);
  }
  .wins dt {
    font-size: min(0.8em, 3cqw);
  }
  .wins dd {
    font-size: 1.3em;
  }
`;

export default { helpOf, renderSettings, renderWins, styles };
