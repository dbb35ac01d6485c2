import { css } from 'lit';

export const layoutStyles = css`
  .frame {
    --_full-cell: 12px;
    --_small-cell: 5px;
    --_height: 0px;
    --_ground: 0px;
  }
  .layout {
    grid-template:
      'tools menu' calc(var(--_target) * 1.12 + 2 * var(--_gap))
      'stage stage' minmax(0, 1fr)
      'dock dock' auto / minmax(0, 1fr) auto;
    --_between: calc(2.9 * var(--_full-cell));
  }
  .tools {
    grid-area: tools;
    place-self: start;
  }
  /* Neither of two people may hand the other's game to the robot. */
  .for-two ~ * [part~='autoplay']:not([aria-pressed='true']) {
    display: none;
  }
  .stage {
    contain: size layout;
  }
  /* With a place of its own, a clear or an attack lays out nothing around it. */
  .table {
    position: absolute;
    inset: 0;
    contain: size layout;
    display: grid;
    grid-template: 100% / minmax(0, 1fr) var(--_between) minmax(0, 1fr);
    width: 100%;
    height: 100%;
  }
  .table:focus-visible {
    outline: none;
    box-shadow: none;
  }
  .table:focus-visible .well {
    outline: 1px solid var(--_text);
    outline-offset: 3px;
  }
  .score {
    display: grid;
    gap: 0.25em;
    place-self: center;
    margin-bottom: calc(16 * var(--_full-cell));
    padding: 0.35em 0.25em 0.25em;
    border: 1px solid var(--_line);
    border-radius: min(var(--_radius), 0.7em);
    background: var(--_surface);
    font-size: max(9px, var(--_full-cell) * 0.6);
    font-weight: 700;
    text-align: center;
  }
  .versus {
    font-size: 1.6em;
    font-style: italic;
    font-weight: 850;
    line-height: 1.1;
  }
  .rounds {
    display: flex;
    gap: 2px;
  }
  .rounds b {
    flex: 1;
    min-width: 1em;
    border-radius: min(var(--_radius), 0.25em);
    background: var(--_player);
    color: var(--_ink);
    font-size: 1.5em;
  }
  .with-card.ready :is(.tray, .figures, .meter, .score) {
    visibility: hidden;
  }
  /* On a phone, the robot's well stands under the player's trays. */
  [data-small] .table {
    grid-template-columns: 100%;
    width: calc(17 * var(--_full-cell));
    margin: auto;
  }
  [data-small] .side.player-0 {
    --_side: calc(2.55 * var(--_cell));
    grid-area: 1 / 1;
    grid-template:
      'field . . .' calc(1.3 * var(--_cell) - 3px)
      'field meter hold next' auto
      'field meter figures next' 1fr
      'field meter . .' calc(12 * var(--_cell))
      'name . . .' calc(1.75 * var(--_cell)) / auto calc(0.6 * var(--_cell)) var(--_side) var(--_side);
    justify-content: center;
    column-gap: calc(0.3 * var(--_cell));
  }
  [data-small] .player-0 .next {
    margin-top: 0;
  }
  [data-small] .player-0 .next i:nth-of-type(n + 5) {
    display: none;
  }
  [data-small] .player-0 .figures {
    align-self: start;
    margin-top: calc(0.3 * var(--_cell));
  }
  [data-small] .side.player-1 {
    --_cell: var(--_small-cell);
    position: absolute;
    right: calc(0.2 * var(--_full-cell));
    bottom: calc(50% - 11.525 * var(--_full-cell));
    grid-template:
      'field .' calc(1.3 * var(--_cell) - 3px) 'field meter' 1fr 'name name' calc(1.75 * var(--_full-cell))
      / auto calc(0.6 * var(--_cell));
    gap: 0 4px;
    padding: 0;
  }
  [data-small] .side.player-1 > .name {
    font-size: max(11px, 0.55 * var(--_full-cell));
    margin-bottom: calc(0.25 * var(--_full-cell));
  }
  [data-small] .player-1 .field {
    grid-row: 1 / 3;
  }
  [data-small] .player-1 :is(.tray, .figures, .callout, .meter b) {
    display: none;
  }
  [data-small] .player-0 .shot {
    --_across: calc(3.5 * var(--_full-cell));
  }
  [data-small] .player-1 .shot {
    --_across: calc(-11 * var(--_full-cell));
  }
  [data-small] .score {
    position: absolute;
    bottom: calc(100% + var(--_gap));
    left: 50%;
    translate: -50%;
    display: flex;
    align-items: center;
    gap: 0.6em;
    margin: 0;
    padding: 0.45em 0.7em;
    font-size: 0.95em;
  }
  /* There the menu needs that room. */
  [data-small] .with-card .score {
    display: none;
  }
  .buttons {
    z-index: 1;
    grid-area: dock;
    display: flex;
    gap: calc(4 * var(--_gap));
    margin: var(--_gap);
    pointer-events: none;
  }
  .buttons > div {
    flex: 1;
    display: flex;
    justify-content: space-between;
    gap: calc(var(--_gap) * 0.8);
    min-width: 0;
  }
  .pad {
    display: grid;
    grid-template-columns: 1fr 1fr;
    grid-auto-rows: max(var(--_target), min(8cqh, 5em));
    gap: calc(var(--_gap) * 0.8);
    width: min(45cqw, 17em);
    pointer-events: auto;
  }
  .pad .softDrop {
    grid-column: span 2;
  }
  .for-two .pad {
    flex: 1;
    width: auto;
  }
  .for-two .pad button {
    min-width: 0;
    border-color: var(--_player);
  }
  .for-two .pad .hardDrop {
    background: var(--_player);
    color: var(--_ink);
  }
  @container frame (aspect-ratio >= 1.2) and (aspect-ratio < 2) {
    .pad {
      grid-template-columns: none;
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, 1fr);
    }
    .pad .softDrop {
      grid-column: auto;
    }
    .for-two .steering {
      flex: 3;
    }
    .for-two .turning {
      flex: 4;
    }
  }
  /* The wells take the full height, and the tools and the menu stand in the wings. */
  @container frame (aspect-ratio >= 1.4) {
    .layout {
      grid-template:
        'tools stage menu' minmax(0, 1fr)
        'dock dock dock' auto / var(--_wing) minmax(0, 1fr) var(--_wing);
      --_wing: calc(1.3 * var(--_target) + 2 * var(--_gap));
    }
    .menu {
      flex-direction: column;
    }
    [data-small] .score {
      display: none;
    }
  }
  /* On a phone held sideways, so do the buttons. */
  @container frame (aspect-ratio >= 2) {
    .layout {
      --_wing: max(1.3 * var(--_target) + 2 * var(--_gap), 19cqw);
    }
    .menu {
      flex-direction: row;
    }
    .buttons {
      grid-area: 1 / 1 / 2 / 4;
      align-self: end;
      justify-content: space-between;
    }
    .pad {
      width: calc(var(--_wing) - 2 * var(--_gap));
      grid-auto-rows: max(var(--_target), min(17cqh, 6em));
    }
    .buttons.for-two > div {
      flex: none;
      flex-direction: column;
      width: calc(var(--_wing) - 2 * var(--_gap));
    }
    .for-two .pad {
      flex: none;
      grid-auto-rows: max(var(--_target), min(13cqh, 6em));
    }
  }
`;
