import { css } from 'lit';

export const rivalStyles = css`
  /* Where there is no room beside the well, it stands between the hold and the figures. */
  .rival {
    --_width: var(--_side);
    grid-area: figures;
    align-self: start;
    width: var(--_width);
    margin-top: calc(var(--_cell) * 0.35);
    padding: 3px;
    contain: content;
    border: 1px solid var(--_line);
    border-radius: min(var(--_radius), var(--_cell) / 2);
    background: var(--_surface);
    font-size: max(11px, 0.72em);
    font-weight: 650;
    line-height: 1.25;
    text-align: center;
  }

  .rival b {
    display: block;
    font-size: 1.15em;
    white-space: nowrap;
  }

  /* In a grid, each of the rival's moves would lay out the whole frame. */
  .rival-well {
    display: block;
    width: 100%;
    margin-block: 2px;
    aspect-ratio: 1 / 2;
    contain: strict;
    border-radius: min(var(--_radius), 3px);
    background: var(--_well);
  }

  .rival-well:not(.playing) > g {
    opacity: 0.55;
  }

  .rival-well.won {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }

  .frame:not([data-beside]) .racing .figure:is([part~='pieces'], [part~='level'], [part~='pace']) {
    display: none;
  }

  [data-stacked] .rival {
    grid-area: field;
    z-index: 1;
    opacity: 0.85;
    pointer-events: none;
  }

  [data-beside] .racing .table {
    grid-template-columns: var(--_side) auto var(--_side) auto;
  }

  [data-beside] .rival {
    --_width: calc(var(--_cell) * 6.5);
    grid-area: 2 / 4 / 4;
    margin: 0;
    padding: calc(var(--_cell) * 0.25);
    font-size: 1em;
  }

  @container frame (aspect-ratio < 1.2) {
    [data-beside] .collapsed.racing .stage:not(.exercise) ~ .tools {
      margin-right: calc(var(--_cell) * 6.5 + var(--_side-gap));
    }
  }

  @container frame (aspect-ratio >= 1.2) {
    .layout.racing {
      grid-template-columns: var(--_wing) minmax(0, max(116cqh, 380px)) var(--_wing);
    }
  }
`;
