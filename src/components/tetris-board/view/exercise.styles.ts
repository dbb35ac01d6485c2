// An exercise's layout. Its notes have a row of their own, so that none covers the goal or moves the well.
import { css } from 'lit';

export const exerciseLayoutStyles = css`
  .goal {
    width: 100cqw;
    max-width: 100%;
    padding: 0.4em 0.6em 0;
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }

  /* The goal may stand on bunting or on the host's photograph. */
  .goal span {
    padding: 0.1em 0.5em;
    border-radius: calc(var(--_radius) / 2);
    background: var(--_solid);
    -webkit-box-decoration-break: clone;
  }

  .streak {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    font-size: 0.87em;
    font-weight: 600;
  }

  .streak i {
    width: 0.75em;
    height: 0.75em;
    border: 1.5px solid var(--_muted);
    border-radius: 50%;
  }

  .streak .on {
    border-color: var(--_accent);
    background: var(--_accent);
  }

  .exercise {
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }

  /* Beside a low well its pictures shrink, or the well would move as they are used up. */
  .exercise .next {
    grid-row: 2 / 4;
    display: flex;
    flex-direction: column;
    gap: 0;
    max-height: calc(var(--_rows) * var(--_cell));
  }

  .exercise .next i {
    position: relative;
    aspect-ratio: 4.4 / 2.6;
    min-height: 0;
  }

  .exercise .next svg {
    position: absolute;
    height: 100%;
  }

  .inline:is(.ready, .paused):not(.with-card) > .stage {
    cursor: pointer;
  }

  .stuck ~ .tools [part~='undo'] {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .layout.inline {
    --_notes: minmax(calc(var(--_target) + 1.3em), auto);
    grid-template:
      'tools menu' auto
      'stage stage' minmax(0, 1fr)
      'note note' var(--_notes)
      'dock dock' auto / minmax(0, 1fr) auto;
  }

  .layout.inline.with-card:not(.paused) {
    --_notes: auto;
  }

  .inline > .note {
    grid-area: note;
    place-self: center;
    margin: 0.2em var(--_gap);
    padding: 0.3em 0.3em 0.3em 0.7em;
    box-shadow: none;
    pointer-events: auto;
  }

  /* A failed try has nothing to share, and its card must leave room for the well. */
  .inline.lost > .card :is(.summary, [part~='share'], [part~='watch']) {
    display: none;
  }

  @container frame (aspect-ratio >= 1.2) {
    .layout.inline {
      grid-template-areas:
        'tools stage menu'
        'dock stage turning'
        'dock note turning';
      grid-template-rows: auto minmax(0, 1fr) var(--_notes);
      grid-template-columns: var(--_wing) minmax(0, max(90cqh, 340px)) var(--_wing);
    }

    .layout.inline.with-card:not(.paused) {
      grid-template-columns: minmax(min(22.5em, 48cqw), 1fr) minmax(0, max(90cqh, 290px)) auto;
    }
  }
`;
