import { css } from 'lit';

export const pictureStyles = css`
  .picture {
    position: absolute;
    inset: 0;
    /* Only the ground is cut off. A roof may rise into the heading's row. */
    overflow-x: clip;
    clip-path: inset(-50% 0 0);
    contain: layout;
    pointer-events: none;
    --_shine: 0%;
    --_light: max(82%, var(--_day));
  }

  .picture > svg {
    position: absolute;
    overflow: visible;
  }

  /* Each strip is a little hazier than the one in front of it. */
  .ground {
    width: 100%;
    fill: color-mix(in oklab, var(--_glow) calc(var(--_depth) * 42%), var(--_ground));
  }

  .thing {
    top: calc(var(--_y) - var(--_size) / 2);
    left: calc(var(--_x) - var(--_size) / 2);
    width: var(--_size);
    height: var(--_size);
  }

  .lit {
    --_shine: 100%;
    --_light: 100%;
  }

  .fireworks i {
    position: absolute;
    top: 9%;
    left: 8%;
    width: 16cqmin;
    aspect-ratio: 1;
    border-radius: 50%;
    background: repeating-conic-gradient(var(--_colour, #ffd45e) 0 5deg, transparent 0 24deg);
    -webkit-mask-image: radial-gradient(closest-side, transparent 25%, #000 70%, transparent);
    animation: burst 1.3s 3 ease-out backwards;
    pointer-events: none;
  }

  .fireworks :nth-child(2) {
    top: 13%;
    left: 76%;
    --_colour: #ff8fb3;
    animation-delay: 0.3s;
  }
  .fireworks :nth-child(3) {
    top: 7%;
    left: 56%;
    scale: 0.7;
    --_colour: #8fd9ff;
    animation-delay: 0.6s;
  }
  .fireworks :nth-child(4) {
    top: 14%;
    left: 27%;
    scale: 0.6;
    --_colour: #9cf2a8;
    animation-delay: 0.9s;
  }

  @keyframes burst {
    from {
      transform: scale(0.1);
      opacity: 0;
    }
  }

  @media (forced-colors: active) {
    .picture,
    .fireworks {
      display: none;
    }
  }
`;
