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

  /* Where room is short, a long greeting needs all of it. */
  .greets:not(.wordy) > .title {
    display: block;
  }

  .greets .heading {
    color: var(--_muted);
    font-size: 1em;
  }

  .greets .title + .heading {
    font-size: 0.93em;
    font-weight: 500;
  }

  .greets slot {
    --_picture-height: 22cqh;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.35em;
    padding-block: 0.15em 0.3em;
    font-size: 1.55em;
    font-weight: 750;
    line-height: 1.2;
    text-wrap: balance;
  }

  .greets slot[data-long] {
    font-size: 1.1em;
    font-weight: 650;
  }

  .greets slot[data-prose] {
    gap: 0.6em;
    font-size: 1em;
    font-weight: 500;
    line-height: 1.3;
    text-wrap: wrap;
  }

  .panel .greets {
    text-align: center;
  }

  /* The page's own rules for links still win over this one. */
  .greets ::slotted(a) {
    color: inherit;
  }

  slot[data-ground] {
    padding: 0.5em 0.6em;
    border-radius: var(--_radius);
    background: oklab(0.98 0 0.01);
    color: oklab(0.25 0 0);
  }

  slot[data-ground='ink'] {
    background: oklab(0.2 0 -0.02);
    color: oklab(0.97 0 0);
  }

  .greets .summary {
    font-size: 0.87em;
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

  /* A picture leaves room for the words beside it. */
  .greets ::slotted(img) {
    max-height: var(--_picture-height);
    object-fit: contain;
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

  @container frame (height < 300px) {
    .card.greets > .title {
      display: none;
    }
  }

  /* With room to spare, a winner's greeting is set like the front of a card. */
  @container frame (width >= 700px) and (height >= 440px) {
    .won > .card.greets {
      padding: 1.2em 1.3em 1.1em;
    }

    .won > .greets > .title {
      display: block;
      font-size: 1.3em;
    }

    .won > .greets slot {
      --_picture-height: 26cqh;
      padding-block: 0.3em 0.45em;
      font-size: clamp(1.55em, var(--_headline, min(6cqw, 5.4cqh)), 3.2em);
      line-height: 1.12;
    }

    .won > .greets slot[data-long] {
      font-size: clamp(1.1em, min(2.5cqw, 4.2cqh), 1.8em);
      line-height: 1.25;
    }

    .won > .greets slot[data-prose] {
      font-size: clamp(1em, min(1.7cqw, 2.9cqh), 1.25em);
      line-height: 1.35;
    }
  }

  @container frame (aspect-ratio >= 1.2) {
    .greets {
      --_headline: min(3.9cqw, 7.4cqh);
    }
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
