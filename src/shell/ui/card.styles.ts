import { css } from 'lit';

export const cardStyles = css`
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
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    padding: 0.8em;
    text-align: center;
    overflow-wrap: break-word;
  }

  /* If anything must scroll, it is this, so that no button lies over text. The margin leaves room for focus rings. */
  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.45em;
    margin: -4px;
    padding: 4px;
    overflow: auto;
  }

  .more {
    position: relative;
    display: none;
    flex: none;
    place-items: end center;
    height: 2.8em;
    margin-top: -2.8em;
    background: linear-gradient(transparent, var(--_surface) 70%);
    pointer-events: none;
  }

  .card > .more {
    margin: calc(4px - 3.4em) -4px -4px;
  }

  [data-more] + .more {
    display: grid;
  }

  .more .icon {
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    rotate: 90deg;
    cursor: pointer;
    pointer-events: auto;
  }

  .panel > .more {
    padding-bottom: 0.4em;
  }

  .content:empty,
  .actions:empty {
    display: none;
  }

  .promise {
    color: var(--_muted);
    font-size: 0.93em;
    text-wrap: balance;
  }

  .promise .icon {
    display: inline-block;
    width: 1.25em;
    height: 1.25em;
    margin-inline-end: 0.4em;
    color: var(--_accent);
    vertical-align: -0.25em;
  }

  .title {
    display: none;
    margin-bottom: -0.4em;
    font-size: 1.1em;
    font-weight: 750;
    line-height: 1.2;
    text-wrap: balance;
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

  .actions > :not(.round) {
    flex: auto;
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

  .paused .primary {
    width: 100%;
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

  .hand {
    fill: #fff;
    stroke: #10182e;
    stroke-width: 1.1;
    stroke-linejoin: round;
  }

  @keyframes tap {
    25% {
      scale: 0.82;
    }
    50% {
      scale: 1;
    }
  }
`;
