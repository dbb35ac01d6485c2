import { css } from 'lit';

// A public variable is only ever read, never declared, so that one set on any ancestor wins over a preset.
export const themeStyles = css`
  .frame {
    --_preset-background: var(--_scene-background);
    --_preset-text: var(--_scene-text);
    --_preset-accent: var(--_scene-accent);
    --_preset-terrain: var(--_scene-terrain);
    --_preset-foliage: var(--_scene-foliage);
    --_preset-speck: var(--_scene-speck);
    --_preset-glow: var(--_scene-glow);
    --_preset-tint: var(--_scene-tint);
    --_preset-red: var(--_scene-red);
    --_preset-yellow: var(--_scene-yellow);
    --_preset-blush: var(--_scene-blush);
    --_preset-font: ui-rounded, system-ui, sans-serif;
    --_preset-radius: 14px;

    --_background: var(--tinsel-background, var(--_preset-background));
    --_text: var(--tinsel-text, var(--_preset-text));
    --_accent: var(--tinsel-accent, var(--_preset-accent));
    --_radius: var(--tinsel-radius, var(--_preset-radius));
    --_duration: var(--tinsel-duration, 200ms);
    --_warning: var(--tinsel-warning, #ff6b6b);

    /* The channels of the three colours, in Oklab. The element keeps them up to date. */
    --_back-l: 0.2;
    --_back-a: 0;
    --_back-b: -0.05;
    --_back-alpha: 1;
    --_text-l: 0.96;
    --_accent-l: 0.86;

    --_on-accent: var(--tinsel-on-accent, oklab(clamp(0.16, (0.6 - var(--_accent-l)) * 99, 1) 0 0));
    /* The background made solid. Where it is transparent, what shows through is the opposite of the text. */
    --_inverse-l: clamp(0.2, (0.6 - var(--_text-l)) * 99, 0.98);
    --_inverse: oklab(var(--_inverse-l) 0 0);
    --_l: calc(var(--_inverse-l) + (var(--_back-l) - var(--_inverse-l)) * var(--_back-alpha));
    --_a: calc(var(--_back-a) * var(--_back-alpha));
    --_b: calc(var(--_back-b) * var(--_back-alpha));
    --_solid: oklab(var(--_l) var(--_a) var(--_b));
    --_rich: oklab(var(--_l) calc(var(--_a) * 1.3) calc(var(--_b) * 1.3));
    --_surface: var(--tinsel-surface, color-mix(in oklab, var(--_text) 8%, var(--_rich)));
    --_raised: color-mix(
      in oklab,
      oklab(var(--_text-l) calc(var(--_a) * 3) calc(var(--_b) * 3)) 11%,
      var(--_surface)
    );
    --_line: var(--tinsel-border, color-mix(in srgb, var(--_text) var(--_preset-line, 16%), var(--_surface)));
    --_muted: color-mix(in srgb, var(--_text) 78%, var(--_surface));
    --_glow-l: min(1, var(--_back-l) + var(--_preset-glow));
    --_glow-a: calc(var(--_back-a) * var(--_preset-tint) + var(--_preset-red));
    --_glow-b: calc(var(--_back-b) * var(--_preset-tint) + var(--_preset-yellow));
    --_glow: oklab(var(--_glow-l) var(--_glow-a) var(--_glow-b) / var(--_back-alpha));
    --_mid-sky: oklab(
      calc((var(--_back-l) + var(--_glow-l)) / 2)
        calc((var(--_back-a) + var(--_glow-a)) / 2 + var(--_preset-blush))
        calc((var(--_back-b) + var(--_glow-b)) / 2 - var(--_preset-blush)) / var(--_back-alpha)
    );

    /* What a scene's art is painted with. The tree lets its host change some of them. */
    --_day: 0%;
    --_light: 58%;
    --_shine: 100%;
    --_terrain: var(--_preset-terrain);
    --_foliage: var(--_preset-foliage);
    --_speck: var(--_preset-speck);
    --_edge: var(--_scene-rim);
    --_trunk: #5c3a28;
    --_topper: #ffd45e;
    --_lamp-1: var(--_scene-lamp-1);
    --_lamp-2: var(--_scene-lamp-2);
    --_lamp-3: var(--_scene-lamp-3);
    --_lamp-4: var(--_scene-lamp-4);
    --_lamp-5: var(--_scene-lamp-5);
  }

  .probe {
    position: absolute;
    visibility: hidden;
    color: color-mix(in oklab, var(--_text), var(--_text));
    background-color: color-mix(in oklab, var(--_background), var(--_background));
    border-top-color: color-mix(in oklab, var(--_accent), var(--_accent));
    transition: 1ms !important;
    transition-property: color, background-color, border-top-color !important;
  }

  .daylight {
    --_day: 100%;
    --_light: 100%;
    --_surface: var(--tinsel-surface, color-mix(in srgb, var(--_inverse) 76%, var(--_solid)));
    --_raised: color-mix(in srgb, var(--_inverse) 80%, var(--_surface));
  }

  /* These two keep their own colours in every scene. */
  .retro,
  .contrast {
    --_preset-tint: 1.5;
    --_preset-red: 0;
    --_preset-yellow: 0;
    --_preset-blush: 0;
  }

  .retro {
    --_preset-background: #140d06;
    --_preset-text: #ffd79a;
    --_preset-accent: #ff9b2f;
    --_preset-font: ui-monospace, 'Courier New', monospace;
    --_preset-radius: 2px;
    --_preset-line: 36%;
    --_preset-glow: 0.1;
    --_preset-terrain: #b78a4e;
    --_preset-foliage: #27330e;
  }

  .contrast {
    --_preset-background: #000;
    --_preset-text: #fff;
    --_preset-accent: #ff0;
    --_preset-line: 90%;
    --_preset-glow: 0;
    --_preset-foliage: #021f12;
    --_preset-speck: transparent;
  }

  @media (forced-colors: active) {
    .frame.frame {
      --_background: Canvas;
      --_glow: Canvas;
      --_mid-sky: Canvas;
      --_solid: Canvas;
      --_surface: Canvas;
      --_raised: Canvas;
      --_text: CanvasText;
      --_muted: CanvasText;
      --_line: CanvasText;
      --_warning: LinkText;
      --_accent: Highlight;
      --_on-accent: HighlightText;
      forced-color-adjust: none;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
