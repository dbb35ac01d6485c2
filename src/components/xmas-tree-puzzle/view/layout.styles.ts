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

  /* Until it has been measured for, so that the start screen is styled and laid out once. */
  .ready .scroller:not([style]) > .board {
    display: none;
  }

  .zoomable {
    touch-action: pan-x pan-y;
  }

  .zoomed {
    overflow: hidden;
    border-radius: var(--_radius);
    box-shadow: 0 0 0 1px var(--_line);
    cursor: grab;
  }

  :is(.playing, .replaying) .zoomed {
    overflow: auto;
    overscroll-behavior: contain;
    scrollbar-width: none;
    touch-action: none;
  }

  .zoomed::-webkit-scrollbar {
    display: none;
  }

  .board {
    position: relative;
    flex: none;
    box-sizing: content-box;
    width: calc(var(--_tile) * var(--_columns));
    height: calc(var(--_tile) * var(--_rows));
    /* Not padding, because the picture and the tiles are laid over the board's own box. */
    margin: auto;
    top: var(--_sink);
    transform-origin: 0 0;
  }

  .zoomed .board {
    top: 0;
    border: solid transparent;
    border-width: calc(var(--_tile) * max(0, var(--_top))) var(--_tile)
      calc(var(--_tile) * max(0, var(--_bottom)));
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

  .ready > .figures {
    visibility: hidden;
  }

  .tools {
    grid-area: dock;
    justify-content: center;
    --_tool-width: clamp(var(--_target), (100cqw - 2.6em) / var(--_tools, 7), 4.6em);
  }

  .collapsed .tools {
    --_tools: 5;
  }

  .layout > :is(.card, .replay) {
    grid-area: dock;
    justify-self: center;
    width: min(100% - 1.2em, 27em);
    max-height: max(58cqh, min(100cqh - 4.5em, 25em));
    margin: 0 0 0.6em;
  }

  /* The lit tree is the reward, so its card never takes the most of the room. */
  .won > .card {
    max-height: max(52cqh, min(100cqh - 4.5em, 15em));
  }

  /* Unless it holds the host's greeting, which is to be read whole. */
  .layout > .greets {
    max-height: calc(100cqh - var(--_band, 0px) - var(--_strip, 0px) - clamp(5.4em, 24cqh, 10em));
  }

  .paused > .card {
    grid-area: 2 / 1 / 4 / 3;
    align-self: center;
    width: min(100% - 1.2em, 21em);
    max-height: calc(100% - 0.6em);
  }

  .wide {
    order: 1;
    width: 100%;
    padding-inline: 0.3em;
    text-align: start;
  }

  /* It takes presses, since they would turn a tile that can't be seen. */
  .layout > .note {
    z-index: 4;
    pointer-events: auto;
    align-self: end;
  }

  .layout > .beside-zoom {
    margin-right: calc(var(--_target) + 1.5 * var(--_gap));
    padding-inline: 0.6em;
  }

  .layout > .above {
    align-self: start;
  }

  @container frame (aspect-ratio < 1.45) {
    /* The room for the tools is kept during a pause, so that the tree stays where it is. */
    .paused::after {
      content: '';
      grid-area: dock;
      height: calc(var(--_target) * 1.12 + 2 * var(--_gap));
    }

    /* Before a game there are no figures, and the star rises beside the menu. */
    .ready.with-card > .stage {
      grid-row: 1 / 3;
      margin-top: 1em;
    }
  }

  @container frame (aspect-ratio < 1.45) and (width < 460px) {
    .ready.with-card > .stage {
      grid-row: 2;
      margin-top: -0.6em;
    }
  }

  /* In a squarish box the card is a low bar, and the star rises between the figures and the menu. */
  @container frame (width >= 600px) and (0.9 < aspect-ratio < 1.45) {
    .with-card:not(.paused, .replaying) > .stage {
      grid-row: 1 / 3;
    }

    .layout:not(.paused) > .card {
      width: min(100% - 1.2em, 52em);
    }

    .ready .content {
      display: flex;
      flex-wrap: wrap;
    }

    .ready .content > * {
      flex: 1 1 100%;
    }

    .ready .content > .picker {
      flex: var(--_count) 1 0;
    }

    .layout:not(.paused) > .card > .actions {
      align-self: center;
      width: min(100%, 24em);
    }
  }

  @container frame (width < 400px) {
    .layout:not(.collapsed.playing) > .figures {
      gap: 0.3em 0.5em;
      padding-inline: 0.45em;
      font-size: 0.72em;
    }
  }

  @container frame (width < 460px) {
    /* Their card says the same, and beside the whole menu they would wrap. */
    .layout:is(.won, .lost).with-card > .figures {
      display: none;
    }
  }

  @container frame (aspect-ratio >= 1.45) {
    .layout {
      grid-template:
        'lead stage menu' auto
        'dock stage tools' minmax(0, 1fr) / auto minmax(0, 1fr) calc(var(--_column) + 2 * var(--_gap));
      --_column: calc(var(--_abreast) * (var(--_wide-tool) + var(--_gap) * 0.6));
      --_wide-tool: calc(var(--_target) * 1.45);
      --_abreast: 2;
    }

    .menu {
      max-width: calc(var(--_abreast) * (var(--_target) + var(--_gap)));
    }

    .tools {
      grid-area: tools;
      place-self: end;
      justify-content: end;
      --_tool-width: var(--_wide-tool);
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

    .ready.with-card > .figures {
      display: none;
    }

    .layout:not(.paused) > :is(.card, .replay) {
      align-self: end;
      width: min(21em, 46cqw);
      max-height: calc(100% - var(--_gap));
      margin: 0 0 var(--_gap) var(--_gap);
    }

    .paused > .card {
      grid-area: stage;
      width: min(100% - 1.2em, 26em);
      margin: 0;
    }

    /* With a card beside it, the tree takes the menu's column too. Its top corner is empty sky. */
    .with-card:not(.paused, .replaying) > .stage {
      grid-column: 2 / 4;
      margin-right: 2em;
    }
  }

  /* The greeting and the lit shape stand side by side. The card has the figures too. */
  @container frame (aspect-ratio >= 1.45) {
    .layout.won > .card.greets {
      grid-row: 1 / 3;
      align-self: center;
      width: clamp(min(21em, 46cqw), 37cqw, 36em);
      max-height: calc(100% - 2 * var(--_gap));
      margin: 0 max(0em, 6cqw - 2.4em) 0 max(var(--_gap), 9cqw - 4em);
    }

    .won > .greets ~ .figures {
      display: none;
    }
  }

  @container frame (aspect-ratio < 0.9) and (width >= 700px) {
    .layout.won > .card.greets {
      width: min(86cqw, 36em);
      margin-bottom: 2em;
    }
  }

  @container frame (aspect-ratio >= 1.45) and (height < 400px) {
    .layout:not(.paused) > .card {
      grid-row: 1 / 3;
      max-height: calc(100% - 2 * var(--_gap));
    }

    .layout:is(.won, .lost).with-card > .figures {
      display: none;
    }
  }

  @container frame (aspect-ratio >= 1.45) and (height < 300px) {
    .layout {
      --_wide-tool: calc(var(--_target) + 0.2em);
    }
  }

  @container frame (aspect-ratio >= 1.45) and (height < 240px) {
    .layout {
      --_abreast: 4;
    }
  }
`;
