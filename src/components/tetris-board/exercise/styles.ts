import { css } from 'lit';

export const exerciseStyles = css`
  .target {
    fill: #ffffff21;
    stroke: #ffffff73;
    stroke-width: 0.05;
  }

  .target.drawn {
    fill: color-mix(in srgb, var(--_colour) 36%, transparent);
    stroke: var(--_colour);
    stroke-width: 0.07;
    stroke-dasharray: 0.06 0.12;
  }

  .wrong {
    fill: #7a1520;
    stroke: var(--_warning);
    stroke-width: 0.1;
  }

  .cross {
    stroke: #fff;
    stroke-width: 0.09;
    stroke-linecap: round;
  }

  .suggestion.better {
    fill: color-mix(in srgb, var(--_colour) 40%, transparent);
  }

  .reviewing .piece {
    visibility: hidden;
  }

  .reviewing.ended .stack {
    opacity: 1;
  }

  .mistake {
    display: flex;
    align-items: center;
    gap: var(--_gap);
    line-height: 1.2;
    text-align: start;
  }

  .mistake p {
    flex: 1;
    font-size: 0.93em;
  }

  .mistake > button:not(.round) {
    flex: 0 1 auto;
    max-width: 35%;
    padding-inline: 0.6em;
  }

  .note [part~='go-back'] {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .strokes {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
  }

  .strokes kbd {
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-height: 2em;
    padding: 0 0.45em;
    border: 1px solid var(--_line);
    border-bottom-width: 3px;
    border-radius: calc(var(--_radius) / 2);
    background: var(--_raised);
    font: inherit;
    font-weight: 700;
  }

  .strokes .icon {
    width: 1.2em;
    height: 1.2em;
  }

  .strokes small {
    font-weight: 500;
  }

  @media (forced-colors: active) {
    .target,
    .target.drawn,
    .suggestion.better {
      fill: none;
      stroke: CanvasText;
    }
    .wrong {
      fill: Canvas;
    }
    .cross {
      stroke: CanvasText;
    }
  }
`;
