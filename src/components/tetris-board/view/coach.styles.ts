import { css } from 'lit';

export const coachStyles = css`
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
`;
