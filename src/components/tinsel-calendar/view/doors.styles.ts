import { css } from 'lit';

export const doorStyles = css`
  .doors {
    grid-area: 3 / 1;
    position: relative;
  }

  .door {
    position: absolute;
    top: var(--_y);
    left: var(--_x);
    translate: -50% -50%;
    min-height: 0;
    padding: 0;
    box-shadow: none;
  }

  .door svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  /* On a phone a door is drawn smaller than its button, so that the thing around it shows. */
  .in-picture > .door {
    width: max(44px, var(--_size) * 0.34);
    height: max(44px, var(--_size) * 0.4);
    border: clamp(0px, 22px - var(--_size) * 0.17, 6px) solid transparent;
    border-block-width: clamp(0px, 22px - var(--_size) * 0.2, 4px);
    border-radius: 50% 50% 10px 10px / 44% 44% 10px 10px;
    background: var(--_pane, #14204a) padding-box;
    color: #fff;
    font-size: max(16px, var(--_size) * 0.16);
  }

  .in-picture > .door:not(.locked) svg {
    border: 2px solid #f1e7d3;
    border-radius: 50% 50% 5px 5px / 44% 44% 5px 5px;
    box-shadow: var(--_ring, var(--_halo, none));
  }

  .door b {
    position: relative;
    opacity: 1;
  }

  .in-picture > :is(.started, .won) b {
    margin-top: 0.5em;
  }

  /* A shut door takes the colour of its wall, so that the picture is seen first. */
  .locked {
    --_pane: #140a1eb3;
  }

  .curtain {
    fill: #e8b04e;
  }

  .tick {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .in-picture > .won {
    --_pane: radial-gradient(circle at 50% 70%, #fff3c4, #ffc24d);
    --_halo: 0 0 1em 0.25em #ffc65a99;
    color: #3a2200;
  }

  /* A flap is cut into whatever lies behind it. Its number has a ground of its own, so it reads on any picture. */
  .in-flaps > .door {
    align-items: end;
    justify-content: start;
    width: max(44px, var(--_size) * 0.84);
    height: max(44px, min(var(--_size) * 0.84, var(--_row) * 0.76));
    border: 2px solid var(--_flap-edge, var(--_text));
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_flap, var(--_surface));
    box-shadow: var(--_ring, var(--_halo, none));
    color: var(--_text);
    font-size: max(16px, var(--_size) * 0.15);
  }

  .backdrop-ready .in-flaps > .door {
    --_flap: #ffffff30;
    --_flap-edge: #fff;
    --_halo: 0 0 0 1px #0007, inset 0 0 0 1px #0007;
  }

  .in-flaps b {
    min-width: 1.6em;
    margin: 0.15em;
    padding: 0.1em 0.25em;
    border-radius: calc(var(--_radius) * 0.45);
    background: var(--_solid);
  }

  .in-flaps > .locked {
    border: 1px dashed var(--_muted);
  }

  .backdrop-ready .in-flaps > .locked {
    border: 2px dashed #fff;
  }

  .in-flaps > .door:not(.locked) b {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .in-flaps .curtain {
    fill: var(--_accent);
  }

  .frame .in-flaps > .door.won {
    border: 3px solid var(--_accent);
    background: none;
  }

  .in-flaps > .won svg {
    inset: 0 0 auto auto;
    width: 1.25em;
    height: 1.25em;
    border-radius: 0 0 0 40%;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .in-flaps .tick {
    transform: translate(-33px, 0) scale(2.6);
  }

  .door[aria-current] {
    z-index: 1;
    --_ring: 0 0 0 2px #0009, 0 0 0 5px var(--_accent), 0 0 1.1em 5px var(--_accent);
    animation: beckon 1.2s 3 ease-in-out;
  }

  /* White between two lines of black shows on any picture, and is unlike today's glow. */
  .frame .doors > .door:focus-visible {
    z-index: 2;
    outline: 4px solid #fff;
    outline-offset: 2px;
    box-shadow: 0 0 0 9px #000;
  }

  .door[aria-current]::before {
    content: '';
    position: absolute;
    top: -0.85em;
    left: calc(50% - 0.42em);
    border: 0.42em solid transparent;
    border-top: 0.55em solid #fff;
    border-bottom: 0;
    filter: drop-shadow(0 0 1px #000);
  }

  /* Moved back by its own share of the width, it is beside its door and never outside the picture. */
  .doors > .note {
    position: absolute;
    grid-area: auto;
    inset: auto auto calc(100% - var(--_y) + max(26px, var(--_size) * 0.28)) var(--_x);
    z-index: 2;
    translate: calc(-1 * var(--_x)) 0;
    width: max-content;
    max-width: 96%;
    margin: 0;
  }

  @keyframes beckon {
    50% {
      scale: 1.09;
    }
  }

  @media (forced-colors: active) {
    .scene {
      background: none;
    }
    .frame .doors > .door {
      --_halo: none;
      border: 2px solid CanvasText;
      background: Canvas;
      color: CanvasText;
    }
    .frame .doors > .locked {
      border-style: dashed;
    }
    .frame .doors > .door.won {
      background: Highlight;
      color: HighlightText;
    }
    .curtain {
      fill: Highlight;
    }
  }
`;
