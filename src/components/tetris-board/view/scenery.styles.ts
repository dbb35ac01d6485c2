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

  .lesson {
    background: var(--_well);
  }

  .lesson .dropped {
    translate: 4.5px 3.5px;
    animation: lesson-drop 2.5s 2;
  }

  .lesson .turned {
    rotate: 180deg;
    animation: lesson-turn 2.5s 2;
  }

  .lesson .filled {
    fill: #fff;
    opacity: 0;
    animation: lesson-fill 2.5s 2;
  }

  .lesson .dragging {
    translate: 5.6px 0.7px;
    animation: lesson-drag 2.5s 2;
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

  @keyframes lesson-drop {
    0%,
    8% {
      translate: 1.5px 1.1px;
    }
    30%,
    62% {
      translate: 4.5px 1.1px;
    }
    68% {
      translate: 4.5px 3.5px;
    }
  }

  @keyframes lesson-turn {
    0%,
    36% {
      rotate: 0deg;
    }
    41%,
    48% {
      rotate: 90deg;
    }
    53% {
      rotate: 180deg;
    }
  }

  @keyframes lesson-fill {
    68% {
      opacity: 0;
    }
    76% {
      opacity: 0.8;
    }
  }

  @keyframes lesson-drag {
    0%,
    8% {
      translate: 2.6px 0.7px;
    }
    30%,
    42%,
    58% {
      translate: 5.6px 0.7px;
    }
    36%,
    48% {
      translate: 5.6px 0.45px;
    }
    68% {
      translate: 5.6px 2.4px;
    }
  }

  @media (forced-colors: active) {
    .scenery {
      display: none;
    }
  }
`;
