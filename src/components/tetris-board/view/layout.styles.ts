import { css } from 'lit';

export const layoutStyles = css`
  /* Nothing here reaches a corner, and a rounded clip makes every move of the piece dearer. */
  .frame {
    overflow: visible;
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
    container: stage / size;
    display: grid;
    place-content: center;
  }

  .playing .stage {
    touch-action: none;
  }

  .table {
    --_cell: max(3px, round(down, min(100cqh / 22.7, 100cqw / 19), 1px));
    display: grid;
    grid-template:
      '. field .' calc(2 * var(--_cell) - 3px)
      'hold field next' auto
      'figures field next' 1fr / calc(3.8 * var(--_cell)) auto calc(3.8 * var(--_cell));
    gap: 0 calc(var(--_cell) / 2);
    padding-bottom: calc(var(--_cell) / 2);
    font-size: max(12px, var(--_cell) * 0.7);
  }

  .tray,
  .figures {
    display: grid;
    gap: calc(var(--_cell) / 4);
    padding: calc(var(--_cell) * 0.35) calc(var(--_cell) / 5);
    border: 1px solid var(--_line);
    border-radius: min(var(--_radius), var(--_cell) / 2);
    background: var(--_surface);
    text-align: center;
  }

  .tray {
    align-self: start;
  }

  .tray span {
    color: var(--_muted);
    font-size: max(var(--_smallest, 11px), 0.72em);
    font-weight: 600;
  }

  .tray svg {
    overflow: visible;
    width: 100%;
    min-width: 0;
  }

  .tray.hold {
    grid-area: hold;
  }
  .next {
    grid-area: next;
  }
  .next svg + svg {
    width: 80%;
    margin: auto;
  }
  .used svg {
    opacity: 0.35;
  }
  .classic .tray.hold {
    display: none;
  }

  .figures {
    grid-area: figures;
    align-self: end;
    gap: calc(var(--_cell) * 0.4);
    margin-bottom: -3px;
    padding-inline: 0;
  }

  .figure dd {
    font-size: 1.05em;
  }

  @container stage (aspect-ratio < 0.66) and (height > 330px) {
    .table {
      --_cell: max(3px, round(down, min((100cqh - 48px) / 25.4, 100cqw / 10.8), 1px));
      grid-template:
        'figures figures' 42px
        'hold next' max(34px, 2.5 * var(--_cell))
        'field field' auto / 1fr 3.2fr;
      gap: 4px;
      width: min(100cqw - 8px, 16 * var(--_cell));
      font-size: clamp(11px, 4.4cqw, 16px);
    }

    .field {
      justify-self: center;
    }

    .figures {
      grid-auto-flow: column;
      align-self: stretch;
      align-items: center;
      gap: 0.3em;
      margin: 0;
      padding: 0 0.3em;
    }

    .tray {
      grid-template-rows: auto minmax(0, 1fr);
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, 1fr);
      align-self: stretch;
      gap: 0;
      padding: 2px 4px 4px;
    }

    .tray span {
      grid-column: 1 / span 5;
    }
    .hold span,
    .classic .next span {
      grid-column: 1;
    }
    .tray svg {
      grid-row: 2;
      height: 100%;
    }
    .classic .next {
      grid-column: 1 / 3;
    }
  }

  @container stage (height < 330px) or (width < 250px) {
    .table {
      font-size: 9px;
      --_smallest: 8px;
    }
  }

  .layout > .card {
    grid-area: stage;
    place-self: center;
    width: min(100% - 1em, 18.5em);
    max-height: 100%;
  }

  :where(.with-card:not(.replaying))::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: rgb(from var(--_background) r g b / calc(alpha * 0.3));
  }

  .picker label {
    flex-basis: 30%;
  }

  .paused .primary {
    width: 100%;
  }

  .replay {
    grid-area: dock;
    justify-self: center;
    width: min(100% - 1em, 36em);
  }

  .pad {
    grid-area: dock;
    display: grid;
    grid-template-columns: 1fr 1fr;
    grid-auto-rows: max(var(--_target), min(7.5cqh, 5em));
    gap: var(--_gap);
    width: min(44cqw, 17em);
    margin: var(--_gap);
    font-size: 1.05em;
  }

  .pad button {
    padding: 0;
    touch-action: none;
  }

  .turning {
    justify-self: end;
  }

  .pad .softDrop,
  .pad .cw + .hardDrop {
    grid-column: span 2;
  }

  .pad .hardDrop {
    border-color: var(--_accent);
  }

  .with-card .pad {
    visibility: hidden;
  }

  .binding {
    min-width: 7.5em;
  }

  @container frame (aspect-ratio >= 1.2) {
    .layout {
      grid-template:
        'tools stage menu' auto
        'dock stage turning' minmax(0, 1fr) / var(--_side) minmax(0, 86cqh) var(--_side);
      --_side: minmax(max(22cqw, 2.3 * var(--_target) + 2 * var(--_gap)), 1fr);
    }

    .menu {
      max-width: calc(2 * var(--_target) + var(--_gap));
    }

    .pad {
      align-self: end;
      grid-auto-rows: max(var(--_target), min(15cqh, 6em));
      width: min(100% - 2 * var(--_gap), 15em);
    }

    .turning {
      grid-area: turning;
    }

    /* There is room for the card beside the game, so that it hides nothing. */
    .with-card:is(.ready, .won, .lost) {
      grid-template-columns: minmax(min(19.5em, 44cqw), 1fr) minmax(0, 86cqh) minmax(auto, 0.3fr);

      > .card {
        grid-area: 1 / 1 / 3;
        justify-self: end;
        margin-inline: 0.5em;
      }

      &::after,
      .pad {
        display: none;
      }

      .menu {
        max-width: var(--_target);
      }
    }

    .replay {
      align-self: end;
      width: min(100% - 2 * var(--_gap), 18em);
    }
  }
`;
