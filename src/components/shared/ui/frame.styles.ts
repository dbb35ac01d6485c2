import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: block;
    /* It fills a box that has a height, and otherwise takes the intrinsic one. */
    height: 100%;
    max-width: 100%;
    contain: strict !important;
    min-width: 0;
    contain-intrinsic-size: min(640px, 90vw) min(600px, 100vh);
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
    background: linear-gradient(var(--_background) 10%, var(--_glow));
    color: var(--_text);
    font: 500 15px / 1.35 var(--tinsel-font, var(--_preset-font));
    font-variant-numeric: tabular-nums;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }

  .layout,
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    border-radius: inherit;
    font-size: clamp(15px, 2.4cqmin, 26px);
    --_gap: 0.4em;
    --_target: max(44px, 2.9em);
  }

  @container frame (height < 340px) or (width < 310px) {
    .layout,
    .veil {
      font-size: 13px;
      --_target: 32px;
    }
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
    z-index: 1;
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

  .card,
  .panel,
  .replay,
  .note {
    z-index: 2;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.3);
    background: var(--_surface);
    box-shadow: 0 0.5em 1.6em #0004;
    animation: appear var(--_duration) ease-out;
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.6em;
    padding: 0.9em;
    overflow: auto;
    text-align: center;
    overflow-wrap: break-word;
  }

  .heading {
    font-size: 1.35em;
    font-weight: 750;
    line-height: 1.2;
    letter-spacing: -0.01em;
  }

  .summary {
    color: var(--_muted);
    text-wrap: balance;
  }

  .summary span {
    display: inline-block;
  }

  ::slotted(*) {
    -webkit-user-select: text;
    user-select: text;
    max-width: 100%;
    margin-block: 0;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_gap);
  }

  /* In a small box a card scrolls, and its buttons stay in sight. */
  .card > .actions {
    position: sticky;
    bottom: 0;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .actions:not(:has(*)) {
    display: none;
  }

  .actions > :not(.round) {
    flex: auto;
  }

  .replay {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.6em;
    margin: var(--_gap);
    padding: 0.4em 0.7em 0.6em;
  }

  .replay .summary {
    flex-basis: 100%;
    font-size: 0.87em;
    text-align: center;
  }

  .replay b {
    display: block;
    color: var(--_text);
  }

  .replay input {
    flex: 1 1 8em;
  }

  .position {
    font-size: 0.9em;
  }

  .countdown {
    grid-area: stage;
    z-index: 2;
    place-self: center;
    width: 1.7em;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 3.2em;
    font-weight: 800;
    line-height: 1.7;
    text-align: center;
  }

  .note {
    grid-area: stage;
    place-self: start center;
    max-width: 30em;
    margin: var(--_gap);
    padding: 0.45em 0.9em;
    border-color: var(--_accent);
    font-size: 0.93em;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  .veil {
    z-index: 3;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 0.6em;
    background: color-mix(in srgb, var(--_solid) 70%, transparent);
  }

  .veil > * {
    width: min(100%, 29em);
    max-height: 100%;
  }

  .problem {
    border-color: var(--_warning);
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }

  .panel {
    display: flex;
    flex-direction: column;
    overflow: clip;
  }

  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5em;
    padding-inline-start: 1.1em;
    border-bottom: 1px solid var(--_line);
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.5em;
    padding: 0.7em 1.1em 1em;
    overflow: auto;
    scrollbar-color: var(--_muted) transparent;
    scrollbar-width: thin;
    outline-offset: -4px !important;
  }

  .section {
    margin-top: 0.7em;
    color: var(--_muted);
    font-size: 0.85em;
    font-weight: 700;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: 0.25em 0;
    counter-increment: place;
  }

  ol {
    counter-reset: place;
  }

  ol li::before {
    content: counter(place);
    min-width: 1.3em;
    color: var(--_muted);
    font-weight: 700;
  }

  li > span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--_muted);
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
  }

  @keyframes appear {
    from {
      translate: 0 0.5em;
    }
  }
`;
