import { css } from 'lit';

// The host's foliage is kept as it is, and what lies on it changes to suit. A face brings a dark ground of its own.
export const toneStyles = css`
  .frame > .probe {
    stop-color: color-mix(in oklab, var(--_foliage), var(--_foliage));
    transition-property: color, background-color, border-top-color, stop-color !important;
  }

  @media not all and (forced-colors: active) {
    [data-foliage='mid'] :is(.tiles, .lesson) {
      --_wire: var(--tree-wire, #edf3f6);
      --_socket: var(--tree-socket, #f0e2c0);
      --_lamp-edge: var(--_wire);
      --_casing: #140c00b0;
      --_warning: var(--tinsel-warning, #ffcfcf);
      --_grid-in-use: #fff6;
    }

    [data-foliage='pale'] :is(.board:not(.faced) :is(.tiles, .coach), .lesson) {
      --_ink: color-mix(in srgb, var(--_foliage) 10%, #05060c);
      --_wire: var(--tree-wire, var(--_ink));
      --_socket: var(--tree-socket, var(--_ink));
      --_wall: var(--tree-frost, var(--_ink));
      --_lamp-edge: var(--_ink);
      --_casing: color-mix(in srgb, var(--_foliage) 14%, #3a1a00);
      --_ring: var(--_ink);
      --_dots: var(--_ink);
      --_cursor: var(--_ink);
      --_cursor-edge: #fff;
      --_lock: #0003 radial-gradient(circle at 17% 17%, var(--_ink) 8%, transparent 10%);
      --_lock-edge: var(--_ink);
      --_hover-edge: var(--_ink);
      --_joint: var(--_foliage);
      --_grid-at-rest: #0001;
      --_grid-in-use: #0005;
    }

    :is([data-foliage='mid'], [data-foliage='pale']) .shape {
      --_preset-sheen: #fff;
    }

    [data-foliage='pale'] .shape {
      --_rim: color-mix(in oklab, var(--_foliage) 45%, color-mix(in srgb, #445 var(--_day), #fff));
    }

    /* A lit wire is pale too, so it gets a dark edge. */
    :is([data-foliage='mid'], [data-foliage='pale']) .halo {
      stroke-width: 10;
    }
    :is([data-foliage='mid'], [data-foliage='pale']) .lit .halo {
      stroke: var(--_casing);
    }
    [data-foliage='pale'] .board:not(.faced) .lit {
      --_socket: var(--tree-socket, var(--_casing));
      --_lamp-edge: var(--_casing);
    }
    [data-foliage='pale'] .glass {
      stroke-width: 1.8;
    }
  }
`;
