import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: block;
    /* It fills a box that has a height, and otherwise takes the size of its room. */
    height: 100%;
    max-width: 100%;
    min-width: 0;
    min-height: 0;
    contain: content !important;
  }

  /* As wide as this where it may choose, and as narrow as it must be. */
  .room {
    display: grid;
    grid-template: min(600px, 100vh) / minmax(0, min(640px, 90vw));
  }

  :host([hidden]) {
    display: none !important;
  }

  * {
    box-sizing: border-box;
    margin: 0;
    padding: 0;
  }

  .frame {
    /* Nothing of the page's typography is inherited. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    position: absolute;
    inset: 0;
    container: frame / size;
    overflow: clip;
    direction: ltr;
    border-radius: var(--_radius);
    background: linear-gradient(var(--_background) 10%, var(--_mid-sky), var(--_glow));
    color: var(--_text);
    /* The browser's own text size, which a visitor may have raised, and not the page's. */
    font: 500 medium / 1.35 var(--tinsel-font, var(--_preset-font));
    font-variant-numeric: tabular-nums;
    line-break: strict;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }

  .pending {
    opacity: 0;
  }

  .layout,
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    border-radius: inherit;
    --_share: 0.9375;
    --_least-target: 44px;
    --_gap: 0.4em;
    --_target: max(var(--_least-target), min(2.9em, 10cqmin));
    font-size: max(1em * var(--_share), min(2.4cqmin, 26px));
  }

  /* A dialog can scroll. Around the board, text grows only as far as there is room. */
  .layout {
    font-size: max(min(1em * var(--_share), max(16px * var(--_share), 3.6cqmin)), min(2.4cqmin, 26px));
  }

  @container frame (height < 460px) and (width < 460px) {
    .layout,
    .veil {
      --_share: 0.8125;
      --_least-target: 36px;
    }
  }

  @container frame (height < 340px) or (width < 310px) {
    .layout,
    .veil {
      --_share: 0.8125;
      --_least-target: 32px;
    }
  }

  [name='logo'] {
    position: absolute;
    top: 5px;
    left: 50%;
    translate: -50% 0;
    display: none;
    align-items: center;
    width: max-content;
    max-width: 94%;
    height: calc(var(--_band) - 6px);
    padding-block: 0 !important;
    overflow: hidden;
    font-size: calc(var(--_band) * 0.42);
    font-weight: 750;
    line-height: 1.1;
  }

  [name='logo']::slotted(*) {
    max-height: 100%;
    font-size: inherit;
    object-fit: contain;
  }

  [data-logo] {
    --_band: clamp(34px, 8cqh, 72px);
  }

  [data-logo] > [name='logo'] {
    display: flex;
  }

  [data-logo] > :is(.layout, .veil) {
    top: var(--_band);
  }

  /* It has a strip of its own, so that it can stay without covering the game. */
  .warning {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-items: center;
    height: var(--_strip);
    padding-inline: 0.8em;
    overflow: hidden;
    border-top: 2px solid var(--_warning);
    background: var(--_surface);
    font-size: 12px;
    line-height: 1.15;
    text-align: center;
  }

  [data-warning] > * {
    --_strip: 33px;
  }

  [data-warning] > :is(.layout, .veil, .scene) {
    bottom: var(--_strip);
  }

  .broken {
    visibility: hidden;
  }

  .stage {
    grid-area: stage;
    position: relative;
    min-width: 0;
    min-height: 0;
  }

  .menu,
  .tools {
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--_gap) * 0.6);
    margin: var(--_gap);
  }

  .menu {
    grid-area: menu;
    place-self: start end;
    justify-content: end;
  }

  @container frame (width < 260px) {
    .menu {
      max-width: 48cqw;
    }
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
    clip-path: inset(50%);
  }

  /* With a place of its own, new words lay out nothing around it. */
  .frame > .unseen {
    top: 0;
    left: 0;
  }

  @keyframes appear {
    from {
      translate: 0 0.5em;
    }
  }
`;
