import { css } from 'lit';

export const rivalStyles = css`
  .racing > .stage {
    margin-top: 3.3em;
  }

  .rival {
    grid-area: stage;
    place-self: start center;
    width: min(100% - 2 * var(--_gap), 30em);
    height: 3.1em;
    contain: strict;
    padding: 0.3em 0.7em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .rival dl {
    display: grid;
    height: 100%;
    font-size: 0.87em;
  }

  .runner {
    --_meter: var(--_accent);
    display: grid;
    grid-template-columns: minmax(0, min(9em, 30%)) 1fr 3em;
    align-items: center;
    gap: 0.6em;
    font-weight: 650;
    line-height: 1.2;
  }

  .runner + .runner {
    --_meter: var(--_muted);
  }

  .runner.won {
    --_meter: var(--_text);
  }

  .runner dd {
    text-align: end;
  }

  .meter {
    height: 0.6em;
    overflow: hidden;
    border-radius: var(--_radius);
    background: var(--_solid);
    box-shadow: 0 0 0 1px var(--_line);
  }

  .meter i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--_meter);
    translate: calc((var(--_lit) - 1) * 100%) 0;
    transition: translate var(--_duration);
  }

  /* In a wide box the meters stand under the figures, and take no height from the tree. */
  @container frame (aspect-ratio >= 1.45) {
    .racing > .stage {
      margin-top: 0;
    }

    .rival {
      grid-area: dock;
      place-self: start;
      width: 6.3em;
      height: min(100% - var(--_gap), 6.4em);
      margin-left: var(--_gap);
      padding: 0.3em 0.6em;
    }

    .runner {
      grid-template: 'who who' auto 'meter lit' auto / minmax(0, 1fr) 3em;
      align-content: center;
      gap: 0.1em;
      font-size: 0.93em;
    }

    .who {
      grid-area: who;
    }
  }
`;
