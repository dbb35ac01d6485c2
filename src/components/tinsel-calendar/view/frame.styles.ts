// What is around the doors: the sky, the top bar, the link dialog, and the inside of a door.
import { css } from 'lit';

export const frameStyles = css`
  /* Each win warms the sky. */
  .scene {
    position: absolute;
    inset: var(--_band, 0) 0 0;
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    background: linear-gradient(
      transparent 15%,
      color-mix(in srgb, #ffa94d calc(var(--_lit) * 55%), transparent)
    );
    font-size: max(0.94em, min(2.6cqmin, 26px));
    overflow: auto;
    --_gap: 0.4em;
    --_target: 44px;
  }

  .top {
    position: relative;
    z-index: 1;
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--_gap);
    padding: var(--_gap);
    overflow-wrap: anywhere;
  }

  .top > .round {
    flex: none;
  }

  /* It has a ground of its own, so that it reads on any sky and any photograph. */
  .title {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: baseline;
    gap: 0 0.8em;
    min-height: var(--_target);
    margin-inline-end: auto;
    padding: 0.2em 0.8em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .title > * {
    text-align: start;
  }

  .in-door .heading {
    font-size: 1.05em;
  }

  .in-door .summary {
    display: none;
  }

  /* It has a row of its own, so that it covers no door. */
  .scene > .note {
    grid-area: 2 / 1;
    place-self: start end;
    max-width: min(22em, 100% - 1em);
    margin: 0 var(--_gap) var(--_gap);
  }

  .veil {
    --_least-target: 44px;
  }

  textarea {
    width: 100%;
    min-height: 44px;
    padding: 0.5em;
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) / 2);
    background: transparent;
    color: inherit;
    /* Below 16 px, iOS zooms the page when the field takes the focus. */
    font: max(1em, 16px) / 1.3 monospace;
    resize: none;
    word-break: break-all;
    -webkit-user-select: text;
    user-select: text;
  }

  .paste {
    display: grid;
    gap: 0.3em;
    margin-top: 0.5em;
  }

  .inside {
    grid-area: 3 / 1;
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
  }

  .inside > xmas-tree-puzzle,
  .inside > slot::slotted(*) {
    position: absolute;
    inset: 0;
    width: 100%;
  }

  .frame:not(.backdrop-none) xmas-tree-puzzle::part(frame) {
    background: none;
  }

  .inside > .card {
    width: min(100% - 1.2em, 32em);
    min-height: 0;
    margin-bottom: 0.6em;
    outline: none;
  }

  .topper {
    flex: 0 100 auto;
    height: 22cqmin;
    min-height: 0;
  }
`;
