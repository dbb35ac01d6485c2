import { css } from 'lit';

export const greetingStyles = css`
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

  /* A picture leaves room for the words beside it. */
  .greets ::slotted(img) {
    max-height: var(--_picture-height);
    object-fit: contain;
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
`;
