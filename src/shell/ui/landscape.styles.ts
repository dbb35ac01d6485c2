import { css } from 'lit';

export const landscapeStyles = css`
  .art {
    overflow: visible;
    stroke-linejoin: round;
    stroke-linecap: round;
  }

  .landscape,
  .sky,
  .stars,
  .particles,
  [name='backdrop'] {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }

  /* Repeats of unrelated sizes never line up, so they read as scattered. */
  .stars {
    background:
      radial-gradient(circle at 21% 32%, var(--_speck) 1px, transparent 1.8px) 0 0 / 173px 151px,
      radial-gradient(circle at 68% 14%, var(--_speck) 0.4px, transparent 1.2px) 0 0 / 109px 127px,
      radial-gradient(circle at 43% 77%, var(--_speck) 0.5px, transparent 1.3px) 0 0 / 251px 89px;
    -webkit-mask-image: linear-gradient(#000, transparent 75%);
  }

  .sky > svg {
    position: absolute;
    width: 100cqmin;
    height: 100cqmin;
  }

  .sky > .right {
    left: 100%;
  }

  .landscape > .land {
    position: absolute;
    --_unit: max(100cqw / 24, 6cqh);
    bottom: calc(var(--_ground, 0px) - var(--_unit) * 0.8);
    left: calc(50% - var(--_unit) * 12);
    width: calc(var(--_unit) * 24);
    height: calc(var(--_unit) * 4);
  }

  [name='backdrop'] {
    display: block;
    --_fit: cover;
  }

  /* The page's own rules for pictures, such as a height of auto, would otherwise win. */
  :is([name='backdrop'], [name='face'])::slotted(*) {
    position: absolute !important;
    inset: 0 !important;
    width: 100% !important;
    max-width: none !important;
    height: 100% !important;
    max-height: none !important;
    margin: 0 !important;
    object-fit: var(--_fit);
  }

  /* It keeps its box, or a lazy picture would never load. */
  .frame:not(.backdrop-ready) > [name='backdrop'] {
    visibility: hidden;
  }

  .frame:not(.backdrop-none) :is(.sky, .land) {
    display: none;
  }

  /* Words that otherwise stand on the sky. */
  .backdrop-ready > [name='logo']:not([data-ground]) {
    padding-inline: 0.6em;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .particles svg {
    position: absolute;
    top: -8cqmax;
    left: calc(var(--_across) * 104% - 2%);
    width: calc((1.5 + var(--_size) * 1.7) * 1cqmax);
    opacity: 0;
    --_travel: calc(100cqh + 16cqmax);
    animation: drift calc(var(--_duration) * (19 - var(--_size) * 7))
      calc(var(--_duration) * var(--_wait) * 9) linear;
  }

  .rising svg {
    top: 100%;
    --_travel: calc(-80cqh);
  }

  @keyframes drift {
    8%,
    75% {
      opacity: 1;
    }
    to {
      transform: translate(calc(var(--_spin) * 30cqmin), var(--_travel)) rotate(calc(var(--_spin) * 1100deg));
    }
  }

  @media (forced-colors: active) {
    .landscape,
    .sky,
    .particles,
    [name='backdrop'] {
      display: none;
    }
  }
`;
