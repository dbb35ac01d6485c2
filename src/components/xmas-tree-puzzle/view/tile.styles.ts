import { css } from 'lit';

// A change of state only ever changes a colour, never a size, so turning a tile needs no layout.
export const tileStyles = css`
  .tiles {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(var(--_rows), var(--_tile)) / 100%;
    /* Script turns the tiles, and reads their time here. */
    animation-duration: var(--tree-turn-duration, calc(var(--_duration) / 2));
  }

  .row {
    display: grid;
    grid-template: var(--_tile) / repeat(var(--_columns), var(--_tile));
    /* A turn then repaints one row instead of the board. */
    will-change: transform;
  }

  .bulb,
  .source,
  .tile[class*='wall'] {
    position: relative;
  }

  /* Edges are shadows: a tile with an outline as well is painted again in every frame of its turn. */
  .tile {
    border-radius: 16%;
    box-shadow: inset 0 0 0 1px var(--tree-grid, var(--_grid, var(--_grid-at-rest, #ffffff0b)));
  }

  .tile svg {
    position: relative;
    z-index: 1;
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
    fill: none;
    transform: rotate(0deg);
  }

  .halo {
    stroke: transparent;
    stroke-width: 13;
  }
  .cord {
    stroke: transparent;
    stroke-width: 6.4;
  }
  .core {
    stroke: var(--_wire);
    stroke-width: 3.6;
  }
  .joint {
    fill: var(--_wire);
  }
  .socket {
    fill: var(--_socket);
  }
  :is(.tile, .lesson) .socket {
    stroke: var(--_socket);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .hub {
    fill: var(--_trunk);
    stroke: var(--_live);
    stroke-width: 3;
  }
  .glass {
    fill: color-mix(in oklab, var(--_colour) 42%, #161616);
    stroke: var(--_lamp-edge, color-mix(in srgb, var(--_colour) 45%, var(--_wire)));
    stroke-width: 1.2;
  }
  .flame {
    fill: transparent;
  }
  .gleam {
    stroke: #fff5;
    stroke-width: 1.8;
    stroke-linecap: round;
  }

  .lit .halo {
    stroke: color-mix(in srgb, var(--_live) 14%, transparent);
  }
  .lit .cord {
    stroke: color-mix(in oklab, var(--_live) 68%, #e89400);
  }
  .lit .core {
    stroke: color-mix(in srgb, var(--_live) 55%, #fff);
  }
  .lit .joint {
    fill: color-mix(in srgb, var(--_live) 70%, #fff);
  }
  .lit .glass {
    fill: var(--_colour);
    stroke: var(--_lamp-edge, color-mix(in srgb, var(--_colour) 65%, #fff));
  }
  .lit .flame {
    fill: #fff8;
  }
  .lit .gleam {
    stroke: #fffd;
  }

  .bulb::before,
  .source::before {
    content: '';
    position: absolute;
    pointer-events: none;
  }

  .bulb::before {
    inset: -40%;
    visibility: hidden;
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--_colour) 62%, transparent) 15%,
      color-mix(in srgb, var(--_colour) 18%, transparent) 58%,
      transparent
    );
  }

  .bulb.lit::before {
    visibility: inherit;
  }

  /* A lightning bolt, which stays upright while its tile turns. */
  .source::before {
    inset: 32%;
    z-index: 2;
    background: var(--_live);
    clip-path: polygon(62% 0, 18% 58%, 46% 58%, 38% 100%, 82% 42%, 54% 42%);
  }

  /* It has no picture behind it, so it brings its own ground while it is to be read, and fades once it is lit. */
  .joining {
    background-color: var(--_joint, color-mix(in srgb, var(--_foliage) 70%, #0006));
  }

  .shining .joining {
    background: none;
    box-shadow: none;
    opacity: 0.3;
  }

  .locked {
    background: var(--_lock, #0007 radial-gradient(circle at 17% 17%, #fffc 6%, transparent 8%));
    box-shadow: inset 0 0 0 1px var(--_lock-edge, #fff4);
  }

  .held {
    background-color: #0007;
    box-shadow:
      inset 0 0 0 2px #fff,
      0 0 0 5px #fff6;
  }

  .loop .cord {
    stroke: var(--_warning);
  }
  .loop .halo {
    stroke: color-mix(in srgb, var(--_warning) 30%, transparent);
  }
  .loop {
    outline: 1px dashed var(--_ring, var(--_warning));
    outline-offset: -1.5px;
  }
  .stray {
    outline: 2px dotted var(--_dots, #fffd);
    outline-offset: -2px;
  }
  .clue {
    outline: 2px dashed var(--_ring, var(--_live));
    outline-offset: -2px;
  }
  .hinted {
    outline: 3px solid var(--_ring, var(--_live));
    outline-offset: -2px;
    background-color: #fff3;
  }

  .tile[class*='wall']::after {
    content: '';
    position: absolute;
    inset: -2px;
    z-index: 2;
    border: 4px solid transparent;
    pointer-events: none;
  }

  .tile.wall-right::after {
    border-right-color: var(--_wall);
  }
  .tile.wall-up::after {
    border-top-color: var(--_wall);
  }
  .tile.wall-left::after {
    border-left-color: var(--_wall);
  }
  .tile.wall-down::after {
    border-bottom-color: var(--_wall);
  }

  .wrapping .tiles {
    outline: 2px dashed var(--_wire);
    outline-offset: 1px;
  }

  .playing .tiles:is(:hover, :focus-within) {
    --_grid: var(--_grid-in-use, #ffffff26);
  }

  .playing .tile {
    cursor: pointer;
  }

  @media (hover: hover) {
    .playing .tile:hover {
      background-color: #fff2;
      box-shadow: inset 0 0 0 1.5px var(--_hover-edge, #fff7);
    }
  }

  .tiles .tile:focus-visible,
  .steered .tile[tabindex='0']:focus {
    outline: none;
    box-shadow:
      inset 0 0 0 1px var(--_cursor-edge, #000),
      inset 0 0 0 4px var(--_cursor, #fff);
  }

  .hidden {
    visibility: hidden;
  }

  /* The real tiles can already be pressed under the decoy. */
  .growing [role='grid'] {
    opacity: 0;
  }

  .decoy .tile {
    animation: grow 160ms calc(var(--_along) * 420ms) ease-out backwards;
  }

  .scrambling .tile svg {
    animation: scramble 340ms ease-out;
    --_spin: 180deg;
  }

  .scrambling .odd svg {
    --_spin: -270deg;
  }

  .lively.celebrating .bulb::before {
    animation: twinkle calc(var(--_duration) * 6) steps(2) 4;
  }

  .lively.celebrating .odd::before {
    animation-delay: calc(var(--_duration) * -3);
  }

  @keyframes grow {
    from {
      opacity: 0;
      scale: 0.4;
    }
  }

  @keyframes scramble {
    from {
      rotate: var(--_spin);
    }
  }

  @keyframes twinkle {
    50% {
      opacity: 0.25;
    }
  }

  @media (forced-colors: active) {
    .tile,
    .locked {
      box-shadow: inset 0 0 0 1px GrayText;
      --_cursor: CanvasText;
    }
    .locked {
      background: radial-gradient(circle at 17% 17%, CanvasText 9%, transparent 11%);
    }
    .stray {
      outline-color: CanvasText;
    }
    .glass {
      fill: Canvas;
      stroke: CanvasText;
    }
    .lit :is(.cord, .core) {
      stroke: Highlight;
    }
    .hub {
      fill: Canvas;
    }
  }
`;
