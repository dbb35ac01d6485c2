import { css } from 'lit';

export const layoutStyles = css`
  /* Only the landscape reaches a corner, and a rounded clip makes every move of the piece dearer. */
  .frame {
    overflow: visible;
    --_cell: 12px;
    --_ground: 0px;
    --_side: 54px;
    --_side-gap: 5px;
  }

  .layout {
    grid-template:
      'tools menu' auto
      'stage stage' minmax(0, 1fr)
      'dock dock' auto / minmax(0, 1fr) auto;
  }

  .tools {
    grid-area: tools;
    align-self: start;
    margin-right: 0;
  }

  .stage {
    contain: size layout;
    display: grid;
    place-content: center;
  }

  .table {
    display: grid;
    grid-template:
      '. field .' calc(1.3 * var(--_cell) - 3px)
      'hold field next' auto
      'figures field next' 1fr / var(--_side) auto var(--_side);
    gap: 0 var(--_side-gap);
    padding-bottom: 3px;
    font-size: max(13px, var(--_cell) * 0.7);
  }

  .classic .tray.hold {
    display: none;
  }

  .figures {
    grid-area: figures;
    align-self: end;
    gap: calc(var(--_cell) * 0.35);
    margin-bottom: -3px;
    padding-inline: 0;
  }

  .with-card:is(.ready, .paused) .stage:not(.exercise) :is(.tray, .figures) {
    display: none;
  }

  [data-low] .figure:is([part~='pieces'], [part~='level']) {
    display: none;
  }

  [data-stacked] .table {
    grid-template:
      'figures figures' 42px
      'hold next' max(34px, 2.5 * var(--_cell))
      'field field' auto / 1fr 3.2fr;
    gap: 4px;
    width: min(100cqw - 8px, 16 * var(--_cell));
    --_side: calc(min(100cqw - 8px, 16 * var(--_cell)) / 5);
  }

  [data-stacked] .field {
    justify-self: center;
  }

  [data-stacked] .figures {
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    align-self: stretch;
    align-items: center;
    gap: 0;
    margin: 0;
    padding: 0;
  }

  [data-stacked] .tray {
    grid-template-rows: auto minmax(0, 1fr);
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    align-self: stretch;
    gap: 0;
    padding: 2px 4px 4px;
  }

  [data-stacked] .modern .next span {
    grid-column: 1 / span 5;
  }
  [data-stacked] .tray :is(i, svg) {
    grid-row: 2;
    height: 100%;
  }
  [data-stacked] .classic .next {
    grid-column: 1 / 3;
  }

  .layout > :is(.card, .replay) {
    grid-area: dock;
    justify-self: center;
    width: min(100% - 1.2em, 27em);
    max-height: max(58cqh, min(100cqh - 4.5em, 25em));
    margin: 0.4em 0 0.6em;
  }

  .layout > .greets {
    max-height: calc(100cqh - var(--_band, 0px) - var(--_strip, 0px) - clamp(5.4em, 24cqh, 10em));
  }

  .paused > .card {
    grid-area: 1 / 1 / -1 / -1;
    align-self: center;
    width: min(100% - 1.2em, 21em);
    max-height: calc(100% - 2 * var(--_target) - 1.6em);
    margin: 0;
  }

  .pad {
    z-index: 1;
    grid-area: dock;
    display: grid;
    grid-template-columns: 1fr 1fr;
    grid-auto-rows: max(var(--_target), min(8cqh, 5em));
    gap: calc(var(--_gap) * 0.8);
    width: min(45cqw, 17em);
    margin: var(--_gap);
    font-size: 1.05em;
  }

  .turning {
    justify-self: end;
  }

  .pad .softDrop,
  .pad .cw + .hardDrop {
    grid-column: span 2;
  }

  @container frame (aspect-ratio < 1.2) and (width >= 700px) {
    .layout.won > .card.greets {
      width: min(86cqw, 36em);
    }
  }

  /* Six modes read better in two rows, where there is the height. */
  @container frame (height >= 560px) {
    .picker[part~='mode'] {
      flex-wrap: wrap;
    }

    .picker[part~='mode'] label {
      flex-basis: 33%;
      font-size: 0.93em;
    }
  }

  @container frame (aspect-ratio < 1.2) {
    /* Their card says the same, and the well is small beside it. */
    .collapsed:is(.won, .lost) :is(.tray, .figures) {
      display: none;
    }
  }

  /* On a phone held upright the well takes the full height, and the tools stand beside it, under the preview. */
  @container frame (aspect-ratio < 1.2) and (width >= 300px) and (height >= 380px) {
    .collapsed:is(.playing, .counting, .paused) > .stage:not(.exercise) {
      grid-row: 1 / 3;
    }

    .collapsed .stage:not(.exercise) ~ .tools {
      grid-area: stage;
      place-self: end center;
      flex-direction: column;
      gap: var(--_gap);
      margin: 0 0 calc(var(--_cell) * 2);
      translate: calc(var(--_cell) * 5 + var(--_side-gap) + var(--_side) / 2) 0;
      --_tool-width: var(--_side);
    }
  }

  @container frame (aspect-ratio >= 1.2) {
    .layout {
      grid-template:
        'tools stage menu' auto
        'dock stage turning' minmax(0, 1fr) / var(--_wing) minmax(0, max(90cqh, 290px)) var(--_wing);
      --_wing: minmax(max(20cqw, 2.3 * var(--_target) + 2 * var(--_gap)), 1fr);
    }

    .menu {
      max-width: calc(2 * var(--_target) + var(--_gap));
    }

    .pad {
      align-self: end;
      grid-auto-rows: max(var(--_target), min(19cqh, 6em));
      width: min(100% - 2 * var(--_gap), 15em);
    }

    .turning {
      grid-area: turning;
    }

    .paused > .card {
      width: min(100% - 2 * var(--_target) - 6 * var(--_gap) - 5em, 24em);
      max-height: calc(100% - 1em);
    }

    /* There is room for the card beside the game, so that it hides nothing. */
    .with-card:is(.ready, .won, .lost, .replaying) {
      grid-template-columns: minmax(min(22.5em, 48cqw), 1fr) minmax(0, max(90cqh, 290px)) minmax(auto, 0.3fr);
    }

    .with-card:is(.ready, .won, .lost, .replaying) > :is(.card, .replay) {
      grid-area: 1 / 1 / 3;
      place-self: center end;
      width: min(100% - 1em, 23em);
      max-height: calc(100% - 1em);
      margin: 0 0.5em;
    }

    .with-card.won > .card.greets {
      width: min(100% - max(1em, 8cqw - 3em), 34em);
    }

    .with-card:is(.ready, .won, .lost, .replaying) > .menu {
      grid-row: 1 / 3;
      max-width: var(--_target);
    }
  }
`;
