import { css } from 'lit';

export const layoutStyles = css`
  .layout {
    grid-template:
      'lead menu' auto
      'stage stage' minmax(0, 1fr)
      'dock dock' auto / minmax(0, 1fr) auto;
  }

  .scroller {
    position: absolute;
    inset: 0;
    display: flex;
    --_tile: 0px;
  }

  .zoomable {
    touch-action: pan-x pan-y;
  }

  .zoomed {
    overflow: auto;
    scrollbar-width: none;
    border-radius: var(--_radius);
    box-shadow: 0 0 0 1px var(--_line);
    cursor: grab;
  }

  .board {
    position: relative;
    flex: none;
    box-sizing: content-box;
    width: calc(var(--_tile) * var(--_columns));
    height: calc(var(--_tile) * var(--_rows));
    /* Not padding, because the picture and the tiles are laid over the board's own box. */
    margin: auto;
    top: round(var(--_tile) * (var(--_top) - var(--_bottom)) / 2, 1px);
    transform-origin: 0 0;
  }

  .zoomed .board {
    top: 0;
    border: solid transparent;
    border-width: calc(var(--_tile) * var(--_top)) var(--_tile) calc(var(--_tile) * var(--_bottom));
  }

  .zoom {
    position: absolute;
    z-index: 2;
    top: var(--_gap);
    right: var(--_gap);
    display: grid;
    gap: 0.25em;
  }

  .figures {
    grid-area: lead;
    z-index: 1;
    place-self: start;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em clamp(0.5em, 2.4cqw, 1.2em);
    min-height: var(--_target);
    margin: var(--_gap) 0 var(--_gap) var(--_gap);
    padding: 0.15em clamp(0.5em, 2.4cqw, 1em);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .tools {
    grid-area: dock;
    justify-content: center;
  }

  .layout > :is(.card, .replay) {
    grid-area: dock;
    justify-self: center;
    width: min(100% - 1.2em, 27em);
    max-height: 58cqh;
    margin: 0 0 0.6em;
  }

  .paused > .card {
    grid-area: stage;
    align-self: center;
    width: min(100% - 1.2em, 17em);
    max-height: 100%;
  }

  .layout > .note {
    align-self: end;
  }

  .paused .primary {
    width: 100%;
  }

  @container frame (aspect-ratio < 1.45) {
    /* The room for the tools is kept during a pause, so that the tree stays where it is. */
    .paused {
      padding-bottom: calc(var(--_target) + 2 * var(--_gap));
    }
  }

  /* In a squarish box the card is a low bar, and the star rises between the figures and the menu. */
  @container frame (width >= 600px) and (0.9 < aspect-ratio < 1.45) {
    .with-card:not(.paused) > .stage {
      grid-row: 1 / 3;
    }

    .layout:not(.paused) > .card {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      width: min(100% - 1.2em, 48em);
      padding: 0.7em;

      > * {
        flex: auto;
      }

      > :is(.heading, .summary) {
        flex-basis: 100%;
      }

      ::slotted(*) {
        width: 100%;
      }

      .primary {
        min-width: 8em;
      }
    }
  }

  @container frame (width < 400px) {
    .figures {
      gap: 0.3em 0.6em;
      padding-inline: 0.45em;
      font-size: 0.75em;
    }
  }

  @container frame (aspect-ratio >= 1.45) {
    .layout {
      grid-template:
        'lead stage menu' auto
        'dock stage tools' minmax(0, 1fr) / auto minmax(0, 1fr) calc(
          var(--_abreast) * (var(--_target) + var(--_gap)) + var(--_gap)
        );
      --_abreast: 2;
    }

    .menu,
    .tools {
      max-width: calc(var(--_abreast) * (var(--_target) + var(--_gap)));
    }

    .tools {
      grid-area: tools;
      place-self: end;
      justify-content: end;
    }

    .figures {
      padding-block: 0.5em;
    }

    :is(.playing, .paused) > .figures,
    .layout:not(.with-card) > .figures {
      flex-direction: column;
      align-items: start;
      width: 6.3em;
      padding-inline: 0.8em 0;
    }

    .layout:not(.paused) > :is(.card, .replay) {
      align-self: end;
      width: min(18.5em, 44cqw);
      max-height: calc(100% - var(--_gap));
      margin: 0 0 var(--_gap) var(--_gap);
    }

    /* With a card beside it, the tree takes the menu's column too. Its top corner is empty sky. */
    .with-card:not(.paused) > .stage {
      grid-column: 2 / 4;
      margin-right: 2em;
    }
  }

  @container frame (aspect-ratio >= 1.45) and (height < 400px) {
    .layout:not(.paused) > .card {
      grid-row: 1 / 3;
      max-height: calc(100% - 2 * var(--_gap));
    }

    .layout:is(.ready, .won, .lost).with-card > .figures {
      display: none;
    }
  }

  @container frame (aspect-ratio >= 1.45) and (height < 240px) {
    .layout {
      --_abreast: 4;
    }
  }
`;
