import { css } from 'lit';

// The win. Each rule gives the end, and its animation the way there, so without motion the picture is whole at once.
export const revealStyles = css`
  .faced.celebrating {
    --_hold: calc(var(--_duration) * 4);
  }

  .celebrating .patches {
    opacity: 0;
    animation: give-way var(--_hold) ease-in backwards;
  }

  /* A logo may reach a little beyond the tiles that were traced from it. */
  .celebrating .traced .print {
    clip-path: none !important;
  }

  .faced.celebrating .tiles .tile.tile:not(:focus-visible) {
    background: none;
    box-shadow: none;
  }

  .faced.celebrating:not(.lively) .tiles,
  .faced.celebrating.lively .tile svg,
  .faced.celebrating.lively .tile::before,
  .faced.celebrating.lively .tile::after {
    --_wait: calc(var(--_hold) + var(--_duration) * 5 * var(--_far, 0));
    opacity: 0;
    animation: give-way calc(var(--_duration) * 3) var(--_wait) ease-in backwards;
  }

  /* Each lamp leaves a spark, which floats away. */
  .board.faced.celebrating.lively .bulb::before {
    z-index: 1;
    background: radial-gradient(
      closest-side,
      #fff 9%,
      var(--_colour) 16%,
      color-mix(in srgb, var(--_colour) 30%, transparent) 36%,
      transparent
    );
    animation: spark calc(var(--_duration) * 9) var(--_wait) ease-in-out backwards;
  }

  .odd {
    --_sway: -1;
  }

  .faced.celebrating .shade::after {
    content: '';
    background: linear-gradient(115deg, transparent 36%, #fff8 48%, #fff2 53%, #fff5 56%, transparent 64%);
    opacity: 0;
    animation: gloss calc(var(--_duration) * 6) calc(var(--_duration) * 11) ease-in-out;
  }

  @keyframes give-way {
    from {
      opacity: var(--_shown, 1);
    }
  }

  @keyframes spark {
    from {
      opacity: 1;
    }
    25% {
      opacity: 1;
      transform: scale(1.35);
    }
    to {
      transform: translate(calc(var(--_sway, 1) * 22%), -130%) scale(0.3);
    }
  }

  @keyframes gloss {
    from {
      opacity: 1;
      translate: -90% 0;
    }
    to {
      opacity: 1;
      translate: 90% 0;
    }
  }
`;
