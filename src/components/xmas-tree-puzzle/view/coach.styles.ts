import { css } from 'lit';

export const coachStyles = css`
  .coach {
    position: absolute;
    z-index: 3;
    left: calc(var(--_tile) * var(--_x));
    top: calc(var(--_tile) * var(--_y));
    width: var(--_tile);
    height: var(--_tile);
    border-radius: 22%;
    box-shadow:
      0 0 0 2px var(--_ring, #fff),
      0 0 12px 3px #fff8;
    pointer-events: none;
  }

  .coach svg {
    position: absolute;
    top: 55%;
    left: 62%;
    width: 46px;
    translate: -44% 0;
    transform-origin: 44% 12%;
    animation: tap 1.1s 4;
  }

  .growing .coach {
    display: none;
  }
`;
