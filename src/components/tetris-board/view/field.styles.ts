import { css } from 'lit';

export const fieldStyles = css`
  /* Before the first game there is no well yet, only the scene's picture in blocks. */
  .ready.with-card .bare .well {
    opacity: 0;
  }

  .ready.with-card .bare .stack {
    transform: scale(1.4);
    transform-origin: bottom;
  }

  .frame {
    --_well: var(--tetris-well, var(--_preset-well, oklab(min(var(--_l) - 0.05, 0.32) var(--_a) var(--_b))));
    --_grid: var(--tetris-grid, color-mix(in srgb, #fff 7%, transparent));
  }

  .daylight {
    --_preset-well: #1b2f4b;
  }

  .field {
    grid-area: field;
    /* A piece only reaches the top row when the stack is about to. */
    margin-top: calc(var(--_cell) * -0.7);
    position: relative;
    width: calc(10 * var(--_cell));
    height: calc((var(--_rows) + 2) * var(--_cell));
  }

  .field:focus-visible {
    outline: none;
    box-shadow: none;
  }

  .well {
    position: absolute;
    inset: calc(2 * var(--_cell)) 0 0;
    border-radius: min(var(--_radius), var(--_cell) / 5);
    background:
      linear-gradient(var(--_grid) 1px, transparent 0) 0 -1px / 100% var(--_cell),
      linear-gradient(90deg, var(--_grid) 1px, transparent 0) -1px 0 / var(--_cell) 100%,
      var(--_well);
    box-shadow:
      0 0 0 2px var(--_well),
      0 0 0 3px var(--_alarm, var(--_line));
  }

  .danger .well {
    --_alarm: var(--_warning);
  }

  .field:focus .well {
    outline: 2px solid var(--_alarm, var(--_accent));
    outline-offset: 2px;
  }

  .stack,
  .overlay {
    contain: strict;
    /* With a place of its own, a change within it lays out nothing around it. */
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* Script fades the trail, and reads its time here. On the trail itself, this would make each step dearer. */
  .overlay {
    animation-duration: var(--_duration);
  }

  .ended .stack {
    opacity: 0.55;
  }

  .suggestion {
    fill: #fff3;
    stroke: #fff;
    stroke-width: 0.08;
    stroke-dasharray: 0.2 0.14;
  }

  .piece {
    position: absolute;
    top: 100%;
    width: var(--_cell);
    height: var(--_cell);
    will-change: transform;
  }

  .piece svg {
    will-change: transform;
    overflow: visible;
    position: absolute;
    inset: -200%;
    width: 400%;
    height: 400%;
  }

  .ghost {
    fill: color-mix(in srgb, var(--_colour) 14%, transparent);
    stroke: color-mix(in srgb, var(--_colour) 80%, transparent);
    stroke-width: 0.07;
  }

  .swinging {
    transition: transform var(--tetris-turn-duration, calc(var(--_duration) / 4)) ease-out;
  }

  .classic .ghost,
  .ended .piece,
  .ready .ghost,
  .ready.with-card .bare .piece {
    visibility: hidden;
  }

  .flash,
  .trail {
    position: absolute;
    height: var(--_cell);
    opacity: 0;
  }

  .flash {
    inset: auto 0 calc(var(--_bottom) * var(--_cell));
    background: linear-gradient(90deg, #fff6, #fff, #fff6);
    animation: flash calc(var(--_duration) * 1.6) ease-out;
  }

  .trail {
    bottom: 0;
    width: var(--_cell);
    background: linear-gradient(transparent, var(--_colour));
    transform-origin: 0 100%;
    will-change: transform, opacity;
  }

  .callout {
    position: absolute;
    inset: 24% 0 auto;
    display: grid;
    justify-items: center;
    gap: 0.2em;
    font-size: max(12px, var(--_cell) * 0.62);
    text-align: center;
    visibility: hidden;
    /* It is information, so it shows under reduced motion too. A delay, unlike a duration, costs no frames. */
    animation: linger 0s 1.4s backwards !important;
  }

  .callout b {
    padding: 0.1em 0.6em;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .callout b:first-child {
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 1.3em;
    animation: pop var(--_duration) ease-out;
  }

  [data-light-motion] :is(.flash, .shot, .callout b) {
    animation-timing-function: steps(4);
  }

  @keyframes flash {
    from {
      opacity: 0.85;
    }
    to {
      scale: 1 0.1;
    }
  }

  @keyframes linger {
    from {
      visibility: visible;
    }
  }

  @keyframes pop {
    from {
      scale: 1.35;
    }
  }

  @media (forced-colors: active) {
    .frame {
      --_well: Canvas;
      --_grid: transparent;
    }
    .piece .block {
      fill: Highlight;
    }
    .ghost,
    .suggestion {
      fill: none;
      stroke: CanvasText;
    }
  }
`;
