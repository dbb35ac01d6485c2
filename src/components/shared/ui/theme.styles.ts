import { css } from 'lit';

// A public variable is only ever read, never declared, so that one set on any ancestor wins over a preset.
export const themeStyles = css`
  .frame {
    --_preset-background: #0c1531;
    --_preset-text: #f5f2ea;
    --_preset-accent: #ffc65a;
    --_preset-font: ui-rounded, system-ui, sans-serif;
    --_preset-radius: 14px;

    --_background: var(--tinsel-background, var(--_preset-background));
    --_text: var(--tinsel-text, var(--_preset-text));
    --_accent: var(--tinsel-accent, var(--_preset-accent));
    --_radius: var(--tinsel-radius, var(--_preset-radius));
    --_duration: var(--tinsel-duration, 200ms);
    --_on-accent: var(--tinsel-on-accent, oklch(from var(--_accent) clamp(0.16, (0.6 - l) * 99, 1) 0 0));
    --_warning: var(--tinsel-warning, #ff6b6b);
    /* The background made solid. Where it is transparent, what shows through is the opposite of the text. */
    --_inverse: oklch(from var(--_text) clamp(0.2, (0.6 - l) * 99, 0.98) 0.02 h);
    --_solid: rgb(from color-mix(in srgb, var(--_background) 96%, var(--_inverse)) r g b / 1);
    --_surface: var(
      --tinsel-surface,
      oklch(from color-mix(in srgb, var(--_text) 7%, var(--_solid)) l calc(c * 1.3) h)
    );
    --_raised: oklch(from color-mix(in srgb, var(--_text) 10%, var(--_surface)) l calc(c * 1.25) h);
    --_line: var(--tinsel-border, color-mix(in srgb, var(--_text) var(--_preset-line, 16%), var(--_surface)));
    --_muted: color-mix(in srgb, var(--_text) 78%, var(--_surface));
    --_glow: oklch(from var(--_background) calc(l + var(--_preset-glow, 0.16)) calc(c * 1.5) h / alpha);
  }

  .daylight {
    --_preset-background: #bfe0f7;
    --_preset-text: #14263c;
    --_preset-accent: #bb2d3b;
    --_surface: var(--tinsel-surface, color-mix(in srgb, var(--_inverse) 76%, var(--_solid)));
    --_raised: color-mix(in srgb, var(--_inverse) 80%, var(--_surface));
    --_glow: oklch(from var(--_background) calc(l + 0.08) calc(c / 3) h / alpha);
  }

  .retro {
    --_preset-background: #140d06;
    --_preset-text: #ffd79a;
    --_preset-accent: #ff9b2f;
    --_preset-font: ui-monospace, 'Courier New', monospace;
    --_preset-radius: 2px;
    --_preset-line: 36%;
    --_preset-glow: 0.1;
  }

  .contrast {
    --_preset-background: #000;
    --_preset-text: #fff;
    --_preset-accent: #ff0;
    --_preset-line: 90%;
    --_preset-glow: 0;
  }

  @media (forced-colors: active) {
    .frame.frame {
      --_background: Canvas;
      --_glow: Canvas;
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
