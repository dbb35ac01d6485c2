import { css } from 'lit';

export const matchCardStyles = css`
  .layout > .card {
    grid-area: 2 / 1 / -1 / -1;
    place-self: center;
    width: min(100% - 1.2em, 24em);
    max-height: calc(100% - 0.8em);
  }
  /* The scene's picture stands at the foot of the wells, and the winner's cup at the top. */
  .ready > .card {
    align-self: start;
  }
  :is(.won, .lost) > .card {
    align-self: end;
    margin-bottom: 0.6em;
  }
  .layout > .replay {
    grid-area: dock;
    justify-self: center;
    width: min(100% - 1.2em, 30em);
    margin: 0.2em 0 0.5em;
  }
  /* Its words may wrap, so that no icon button is left on a row of its own. */
  .actions > [part~='start'] {
    flex: 1 1 0;
  }
  [part~='next-skill'] {
    order: 1;
    width: 100%;
  }
  .summary b {
    color: var(--_text);
  }
  .handicaps,
  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3em 0.5em;
  }
  /* Each stands under its own player's keys. */
  .handicaps {
    order: 1;
  }
  .content > .offer {
    order: 2;
  }
  .handicaps .summary {
    grid-column: span 2;
    font-size: 0.87em;
  }
  .handicaps .picker :checked + span {
    border-color: var(--_ink);
    background: var(--_player);
    color: var(--_ink);
    font-weight: 750;
  }
  .handicaps .picker span {
    min-width: 0;
  }
  .seat {
    display: grid;
    align-content: start;
    gap: 0.3em;
  }
  .keys {
    position: relative;
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 0.2em;
  }
  .seat .keys {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .keys div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }
  /* Its key is often the space bar, which has a long name. */
  .keys .hardDrop {
    order: 1;
    grid-column: span 2;
  }
  .keys .icon {
    display: block;
    width: 1.2em;
    height: 1.2em;
    margin-block: 0.1em;
    color: var(--_muted);
  }
  .keys dd {
    width: 100%;
    overflow: hidden;
    border: 1px solid var(--_line);
    border-bottom-width: 3px;
    border-radius: min(var(--_radius), 0.4em);
    background: var(--_raised);
    font-size: 0.87em;
    line-height: 1.6;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .device {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    padding-block: 0.4em;
  }
  .joining {
    order: 1;
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-size: 0.87em;
  }
  .joining > * {
    flex: auto;
  }
  .joining button {
    flex: 0 0 auto;
    margin-inline: auto;
  }
  table {
    width: 100%;
    border-spacing: 0.25em 0.1em;
    font: inherit;
  }
  th[scope='row'],
  .last-round {
    color: var(--_muted);
    font-size: 0.9em;
    font-weight: 500;
    text-align: start;
  }
  th[scope='col'] {
    width: 35%;
    font-size: 0.9em;
  }
  td {
    font-weight: 700;
  }
  .sideways {
    display: none;
  }
  @media (orientation: portrait) and (max-width: 560px) {
    .sideways {
      display: block;
    }
  }
  /* There is room for the card between the wells, so that it hides neither. */
  @container frame (aspect-ratio >= 1.4) {
    .layout.with-card > .card {
      grid-area: 1 / 1 / -1 / -1;
      align-self: center;
      margin: 0;
    }
    .with-card:is(.ready, .won, .lost) {
      --_between: min(25em, 100cqw - 22.4 * var(--_full-cell) - 2 * var(--_target) - 4 * var(--_gap));
    }
    .with-card:is(.ready, .won, .lost) :is(.tray, .figures, .meter, .score) {
      visibility: hidden;
    }
    .with-card:is(.ready, .won, .lost) > .menu {
      flex-direction: column;
    }
  }
`;
