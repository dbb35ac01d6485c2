import { css } from 'lit';

export const formStyles = css`
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.8em 0.9em 0.4em;
  }

  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }

  label {
    display: grid;
    gap: 0.2em;
    font-size: 0.93em;
    font-weight: 650;
  }

  [type='text'],
  [type='email'] {
    width: 100%;
    min-height: var(--_target);
    padding: 0.3em 0.7em;
    border: 1px solid color-mix(in srgb, var(--_text) 55%, var(--_surface));
    border-radius: min(var(--_radius), 10px);
    background: color-mix(in srgb, var(--_raised) var(--_day), var(--_solid));
    color: inherit;
    font: inherit;
    /* Any smaller, and iOS zooms the page when one takes the focus. */
    font-size: max(16px, 1em);
    font-weight: 500;
  }

  [aria-invalid] {
    border-color: var(--_warning);
    box-shadow: 0 0 0 2px var(--_warning);
  }

  .terms {
    color: var(--_muted);
    font-size: 0.87em;
    overflow-wrap: anywhere;
  }

  /* Without terms, it takes no room. */
  .side > .terms {
    display: contents;
  }

  .terms ::slotted(*) {
    max-width: 100%;
    margin: 0;
    color: inherit;
  }

  .side > .terms ::slotted(*) {
    padding-inline: 0.9em;
  }

  .agreement {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: var(--_target);
    margin-block: -0.4em;
    cursor: pointer;
  }

  [type='checkbox'] {
    width: 24px;
    height: 24px;
    accent-color: var(--_accent);
  }

  .primary[aria-disabled] {
    border-color: var(--_line);
    background: var(--_raised);
    box-shadow: none;
    color: var(--_muted);
    cursor: default;
  }

  .primary[aria-disabled] > span {
    opacity: 1;
  }

  /* It has room for two lines, so that an answer doesn't move what is below. */
  .answer {
    display: grid;
    place-items: center;
    min-height: 2.9em;
    font-size: 0.9em;
    font-weight: 650;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .answer:focus-visible {
    outline: none;
    box-shadow: none;
  }

  .sent {
    grid-template-rows: auto 2.61em;
  }

  .sent .fields {
    grid-area: 1 / 1;
    visibility: hidden;
  }

  .sent .answer {
    grid-area: 1 / 1 / 3;
    place-content: center;
    gap: 0.9em;
    font-size: 1.1em;
    text-wrap: balance;
  }

  .sent .answer::before {
    content: '';
    width: 1.3em;
    height: 2.5em;
    border: solid var(--_accent);
    border-width: 0 0.3em 0.3em 0;
    border-radius: 0.15em;
    rotate: 45deg;
  }
`;
