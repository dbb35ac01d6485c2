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

  /* The win. Each rule gives the end, and its animation the way there, so without motion the picture is whole at once. */
  .faced.celebrating {
    --_hold: calc(var(--_duration) * 4);
  }

  .celebrating .patches {
    opacity: 0;
    animation: give-way var(--_hold) ease-in backwards;
  }

  /* A logo may reach a little beyond the tiles that were traced from it. */
  .celebrating .traced .print {
    clip-path: none !important;
  }

  .faced.celebrating .tiles .tile.tile:not(:focus-visible) {
    background: none;
    box-shadow: none;
  }

  .faced.celebrating:not(.lively) .tiles,
  .faced.celebrating.lively .tile svg,
  .faced.celebrating.lively .tile::before,
  .faced.celebrating.lively .tile::after {
    --_wait: calc(var(--_hold) + var(--_duration) * 5 * var(--_far, 0));
    opacity: 0;
    animation: give-way calc(var(--_duration) * 3) var(--_wait) ease-in backwards;
  }

  /* Each lamp leaves a spark, which floats away. */
  .board.faced.celebrating.lively .bulb::before {
    z-index: 1;
    background: radial-gradient(
      closest-side,
      #fff 9%,
      var(--_colour) 16%,
      color-mix(in srgb, var(--_colour) 30%, transparent) 36%,
      transparent
    );
    animation: spark calc(var(--_duration) * 9) var(--_wait) ease-in-out backwards;
  }

  .odd {
    --_sway: -1;
  }

  .faced.celebrating .shade::after {
    content: '';
    background: linear-gradient(115deg, transparent 36%, #fff8 48%, #fff2 53%, #fff5 56%, transparent 64%);
    opacity: 0;
    animation: gloss calc(var(--_duration) * 6) calc(var(--_duration) * 11) ease-in-out;
  }

  @keyframes dawn {
    from {
      opacity: 0;
    }
  }

  @keyframes give-way {
    from {
      opacity: var(--_shown, 1);
    }
  }

  @keyframes spark {
    from {
      opacity: 1;
    }
    25% {
      opacity: 1;
      transform: scale(1.35);
    }
    to {
      transform: translate(calc(var(--_sway, 1) * 22%), -130%) scale(0.3);
    }
  }

  @keyframes gloss {
    from {
      opacity: 1;
      translate: -90% 0;
    }
    to {
      opacity: 1;
      translate: 90% 0;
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
