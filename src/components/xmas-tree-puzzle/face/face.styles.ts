import { css } from 'lit';

// These styles lie beneath the element's own, so a rule that replaces one of those is more specific.
export const faceStyles = css`
  .face {
    position: absolute;
    left: calc(var(--_tile) * var(--_x));
    top: calc(var(--_tile) * var(--_y));
    scale: calc(var(--_tile-pixels) / var(--_face-tile, 1));
    transform-origin: 0 0;
    pointer-events: none;
  }

  /* It keeps its box, or a lazy picture would never load. */
  .board:not(.faced) > .face {
    visibility: hidden;
    opacity: 0;
  }

  .board:not(.faced) > .front {
    display: none;
  }

  .faced > .face {
    animation: dawn calc(var(--_duration) * 3) ease-out;
  }

  .face > *,
  .face slot,
  .shade::after {
    position: absolute;
    display: block;
    inset: 0;
  }

  /* Scaled back, so that the patches meet on whole pixels. */
  .patches {
    position: absolute;
    display: grid;
    grid: auto-flow var(--_tile) / repeat(var(--_patches), var(--_tile));
    opacity: var(--_shown);
    --_shown: 0.8;
    scale: calc(var(--_face-tile) / var(--_tile-pixels));
    transform-origin: 0 0;
  }

  /* A plain colour runs on under the border, so no seam shows where two dark patches meet within a pixel. */
  .patches > * {
    --_half: calc(var(--_tile) / 2);
    margin: calc(-1px - var(--_half)) calc(var(--_half) - 1px) calc(var(--_half) - 1px)
      calc(-1px - var(--_half));
    border: 1px solid transparent;
  }

  .mount {
    background: var(--_mount);
  }

  /* The wires get a dark edge and the marks a dark ground, since any colour may be under them. */
  .board.faced .tiles {
    --_wire: var(--tree-wire, #c9d6de);
    --_grid-in-use: #8885;
  }

  .board.faced .tiles .halo {
    stroke: #0009;
    stroke-width: 10.4;
  }

  .board.faced .tiles .lit .halo {
    stroke: #1c1000e6;
  }

  .board.faced .tiles .glass {
    stroke-width: 3;
    paint-order: stroke;
  }

  .board.faced .tiles .lit .glass {
    stroke: #1c1000e6;
  }

  .board.faced .tiles :is(.hinted, .clue, .loop, .locked) {
    background-color: #000a;
  }

  .faced .tile[class*='wall']::after {
    filter: drop-shadow(0 0 1px #000);
  }

  @keyframes dawn {
    from {
      opacity: 0;
    }
  }

  /* The wires need the system's own ground, so the picture waits for the win. */
  @media (forced-colors: active) {
    .board:not(.celebrating) > .face {
      visibility: hidden;
    }

    .board.faced .tiles {
      --_wire: GrayText;
    }

    .board.board.faced .tiles .tile .halo {
      stroke: none;
    }

    .board.board.faced .tiles .lit .glass {
      stroke: CanvasText;
    }

    .board.board.faced .tiles .tile {
      background-color: transparent;
    }
  }
`;
