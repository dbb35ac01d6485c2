import { css } from 'lit';

/** The colours of the tree, and the picture around the tiles. */
export const sceneStyles = css`
  .frame {
    --_foliage: var(--tree-foliage, var(--_preset-foliage));
    --_terrain: var(--tree-snow, var(--_preset-terrain));
    --_wire: var(--tree-wire, var(--_preset-wire, #a9cdc2));
    --_live: var(--tree-wire-lit, var(--_preset-live, #ffd98a));
    --_topper: var(--tree-star, #ffd45e);
    --_trunk: var(--tree-trunk, #5c3a28);
    --_socket: var(--tree-socket, #b9a274);
    --_wall: var(--tree-frost, #eef4ff);
    --_speck: var(--tree-sky-stars, var(--_preset-speck));
    --_lamp-1: var(--tree-bulb-1, var(--_scene-lamp-1));
    --_lamp-2: var(--tree-bulb-2, var(--_scene-lamp-2));
    --_lamp-3: var(--tree-bulb-3, var(--_scene-lamp-3));
    --_lamp-4: var(--tree-bulb-4, var(--_scene-lamp-4));
    --_lamp-5: var(--tree-bulb-5, var(--_scene-lamp-5));
  }

  .retro {
    --_preset-wire: #b3b06e;
    --_preset-sheen: #dfff7d;
    --_preset-live: #ffc14d;
  }

  .contrast {
    --_preset-wire: #c4c4c4;
    --_preset-live: #ff0;
  }

  .c1 {
    --_colour: var(--_lamp-1);
  }
  .c2 {
    --_colour: var(--_lamp-2);
  }
  .c3 {
    --_colour: var(--_lamp-3);
  }
  .c4 {
    --_colour: var(--_lamp-4);
  }
  .c5 {
    --_colour: var(--_lamp-5);
  }

  .snowfall {
    position: absolute;
    pointer-events: none;
    inset: -110% -40% -20%;
    rotate: 13deg;
    opacity: 0;
    background:
      radial-gradient(circle at 30% 40%, #fff 2.5px, transparent 4px) 0 0 / 131px 157px,
      radial-gradient(circle at 70% 15%, #fffd 1.6px, transparent 3px) 0 0 / 83px 113px,
      radial-gradient(circle at 15% 80%, #fffa 1px, transparent 2.2px) 0 0 / 59px 97px;
    animation: snowfall calc(var(--_duration) * 24) linear;
  }

  .scenery {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }

  .outlet {
    fill: var(--_trunk);
  }
  .pilot {
    fill: var(--_live);
  }
  .lead,
  .prongs {
    fill: none;
  }
  .lead {
    stroke: color-mix(in srgb, var(--_live) 65%, var(--_trunk));
    stroke-width: 0.13;
  }
  .prongs {
    stroke: var(--_trunk);
    stroke-width: 0.05;
  }

  .board:not(.shining) > .scenery {
    --_shine: 0%;
  }

  .blaze {
    display: none;
    position: absolute;
    top: calc(var(--_tile) * -1 * var(--_star-rise));
    left: 50%;
    width: calc(var(--_tile) * 6 * var(--_star-radius));
    aspect-ratio: 1;
    translate: -50% -50%;
    pointer-events: none;
    background:
      radial-gradient(closest-side, #fff9, transparent 16%),
      radial-gradient(
        closest-side,
        color-mix(in srgb, var(--_topper) 55%, transparent),
        color-mix(in srgb, var(--_topper) 14%, transparent) 50%,
        transparent
      );
  }

  .shining .blaze {
    display: block;
  }

  .celebrating .blaze {
    animation: blaze calc(var(--_duration) * 6) ease-out;
  }

  @keyframes blaze {
    from {
      scale: 0;
    }
    35% {
      scale: 1.9;
    }
  }

  @keyframes snowfall {
    10%,
    80% {
      opacity: 1;
    }
    to {
      translate: -6% 30%;
    }
  }

  @media (forced-colors: active) {
    .frame {
      --_foliage: Canvas;
      --_wire: GrayText;
      --_live: Highlight;
      --_topper: Highlight;
      --_socket: CanvasText;
      --_wall: CanvasText;
    }

    .tile.tile {
      --_colour: Highlight;
    }
    .snowfall,
    .scenery > :not(:last-child) {
      display: none;
    }
    .topper path {
      fill: Canvas !important;
      stroke: CanvasText !important;
      stroke-width: 0.06 !important;
    }
    .shining .topper path {
      fill: Highlight !important;
      stroke: Highlight !important;
    }
  }
`;
