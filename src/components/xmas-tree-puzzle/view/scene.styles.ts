import { css } from 'lit';

/** The colours of the tree, and the picture around the tiles. */
export const sceneStyles = css`
  .frame {
    --_foliage: var(--tree-foliage, var(--_preset-foliage, #0f4a3c));
    --_snow: var(--tree-snow, var(--_preset-snow));
    --_wire: var(--tree-wire, var(--_preset-wire, #a9cdc2));
    --_live: var(--tree-wire-lit, var(--_preset-live, #ffd98a));
    --_star: var(--tree-star, #ffd45e);
    --_trunk: var(--tree-trunk, #5c3a28);
    --_socket: var(--tree-socket, #b9a274);
    --_wall: var(--tree-frost, #eef4ff);
    --_speck: var(--tree-sky-stars, var(--_preset-speck));
  }

  .daylight {
    --_preset-foliage: #125540;
  }

  .retro {
    --_preset-foliage: #27330e;
    --_preset-wire: #b3b06e;
    --_preset-sheen: #dfff7d;
    --_preset-live: #ffc14d;
  }

  .contrast {
    --_preset-foliage: #021f12;
    --_preset-wire: #c4c4c4;
    --_preset-live: #ff0;
  }

  .c1 {
    --_colour: var(--tree-bulb-1, #ff5a5f);
  }
  .c2 {
    --_colour: var(--tree-bulb-2, #ffb838);
  }
  .c3 {
    --_colour: var(--tree-bulb-3, #4fb8ff);
  }
  .c4 {
    --_colour: var(--tree-bulb-4, #e585ff);
  }
  .c5 {
    --_colour: var(--tree-bulb-5, #7dee8c);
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
    stroke-linejoin: round;
    stroke-linecap: round;
  }

  .snow {
    fill: var(--_snow);
  }
  .far-hills {
    fill: color-mix(in srgb, var(--_snow) 42%, var(--_glow));
  }
  .far-firs {
    fill: color-mix(in srgb, var(--_foliage) 42%, var(--_glow));
  }
  .drift {
    fill: color-mix(in srgb, var(--_snow) 84%, var(--_foliage));
  }
  .trunk {
    fill: var(--_trunk);
  }
  .bough {
    fill: var(--_foliage);
  }
  .bough-light {
    fill: color-mix(in oklab, var(--_foliage) 80%, var(--_preset-sheen, #7dffd0));
  }
  .bough-shadow {
    fill: color-mix(in srgb, var(--_foliage) 34%, #0006);
  }
  .frost {
    fill: var(--tree-frost, color-mix(in srgb, #fff 86%, var(--_foliage)));
  }
  .shade {
    fill: #0002;
  }
  .present {
    fill: var(--_colour);
  }
  .hat {
    fill: #232838;
    stroke: var(--_rim);
    stroke-width: 0.06;
  }
  .ribbon {
    fill: var(--tree-bulb-1, #ff5a5f);
  }
  .outlet {
    fill: var(--_trunk);
  }
  .pilot {
    fill: var(--_live);
  }
  .bow,
  .twig,
  .lead,
  .prongs {
    fill: none;
  }
  .bow {
    stroke: #fff8e6;
    stroke-width: 0.08;
  }
  .twig {
    stroke: var(--_socket);
    stroke-width: 0.16;
  }
  .lead {
    stroke: color-mix(in srgb, var(--_live) 65%, var(--_trunk));
    stroke-width: 0.13;
  }
  .prongs {
    stroke: var(--_trunk);
    stroke-width: 0.05;
  }

  .slab {
    fill: var(--_slab, var(--_foliage));
    stroke: var(--_slab, var(--_foliage));
  }
  .slab-rim {
    stroke: var(--tree-frost, var(--_rim, var(--_snow)));
  }
  .star {
    --_slab: var(--tree-foliage, #27295e);
    --_rim: var(--_star);
  }
  .heart {
    --_slab: var(--tree-foliage, #5a1529);
    --_rim: #ffb9c2;
  }
  .snowman {
    --_slab: var(--tree-foliage, #294873);
    --_rim: #fff;
  }

  .star-body {
    fill: color-mix(in srgb, var(--_star) 28%, #56607a);
    stroke: color-mix(in srgb, var(--_star) 28%, #56607a);
    stroke-width: 0.1;
  }

  .shining .star-body {
    fill: var(--_star);
    stroke: var(--_star);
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
        color-mix(in srgb, var(--_star) 55%, transparent),
        color-mix(in srgb, var(--_star) 14%, transparent) 50%,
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
      --_star: Highlight;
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
    .star-body {
      fill: Canvas;
      stroke: CanvasText;
    }
  }
`;
