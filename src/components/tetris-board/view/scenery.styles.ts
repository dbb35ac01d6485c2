import { css } from 'lit';

export const sceneryStyles = css`
  .scenery {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }

  .scenery svg {
    position: absolute;
    --_land: max(100cqw / 6, 24cqh);
    bottom: calc(var(--_ground) - var(--_land) * 0.2);
    width: 100%;
    height: var(--_land);
  }

  .scenery::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: var(--_ground);
    background: var(--_preset-snow);
  }

  /* Before the first game there is no well yet, only a fir of blocks in the snow. */
  .ready.with-card .bare .well {
    opacity: 0;
  }

  .ready.with-card .bare .stack {
    transform: scale(1.4);
    transform-origin: bottom;
  }

  .snow {
    fill: var(--_preset-snow);
  }
  .far-hills {
    fill: color-mix(in srgb, var(--_preset-snow) 42%, var(--_glow));
  }
  .far-firs {
    fill: color-mix(in srgb, #0f4a3c 55%, var(--_glow));
  }

  .coach {
    position: absolute;
    inset: 24% 0 auto;
    display: grid;
    justify-content: center;
    gap: calc(var(--_cell) * 0.7);
    color: #fff;
    font-size: calc(var(--_cell) * 0.95);
    pointer-events: none;
  }

  .coach div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    min-height: 2.5em;
    padding: 0 0.7em 0 1em;
    border-radius: var(--_radius);
    background: #2b3557;
  }

  .coach svg:not(.icon) {
    width: 2em;
    overflow: visible;
  }

  .coach kbd {
    font-weight: 700;
    font-size: 0.75em;
    font-family: inherit;
    white-space: nowrap;
  }

  .coach .steer {
    animation: steer 1.6s 3 ease-in-out;
  }
  .coach .turn {
    animation: tap 1.6s 3;
  }
  .coach .drop {
    animation: flick 1.6s 3;
  }

  @keyframes steer {
    25% {
      translate: -0.45em 0;
    }
    75% {
      translate: 0.45em 0;
    }
  }

  @keyframes flick {
    0%,
    40% {
      translate: 0 -0.3em;
    }
    55%,
    80% {
      translate: 0 0.35em;
    }
  }

  @media (forced-colors: active) {
    .scenery {
      display: none;
    }
  }
`;
