import { css } from 'lit';

export const sideStyles = css`
  /* Both are light in every theme, so one dark ink reads on them. */
  .player-0 {
    --_player: #ffc857;
    --_toward: 1;
  }
  .player-1 {
    --_player: #74d2ff;
    --_toward: -1;
  }
  .frame {
    --_ink: #10182e;
    --_threat: #e5293f;
  }
  /* Each fills its half of the stage, so that a finger beside a well still steers it. */
  .side {
    --_cell: var(--_full-cell);
    --_rows: 20;
    --_side: calc(3.1 * var(--_cell));
    display: grid;
    grid-template:
      '. field .' calc(1.3 * var(--_cell) - 3px)
      'hold field meter' auto
      'next field meter' auto
      'figures field meter' minmax(0, 1fr)
      '. name .' calc(1.75 * var(--_cell)) / var(--_side) auto calc(0.7 * var(--_cell));
    place-content: center end;
    gap: 0 calc(0.3 * var(--_cell) + 1px);
    min-width: 0;
    padding-block: calc((var(--_height) - 23.05 * var(--_cell)) / 2);
    font-size: max(12px, var(--_cell) * 0.7);
  }
  .side.player-1 {
    grid-template-areas: '. field .' 'meter field hold' 'meter field next' 'meter field figures' '. name .';
    grid-template-columns: calc(0.7 * var(--_cell)) auto var(--_side);
    justify-content: start;
  }
  /* The rows above the well take no room of the grid's. */
  .side .field {
    grid-row: 1 / 5;
  }
  .ready.with-card .side .well {
    opacity: 1;
  }
  .ready.with-card .side .stack {
    transform: none;
  }
  .side .well {
    box-shadow:
      0 0 0 1px var(--_well),
      0 0 0 3px var(--_player);
  }
  .side.danger:not(.ended, .winner) .well {
    box-shadow:
      0 0 0 1px var(--_well),
      0 0 0 3px var(--_player),
      inset 0 calc(3 * var(--_cell)) calc(3 * var(--_cell)) calc(-2 * var(--_cell)) var(--_threat);
  }
  .winner .piece,
  :is(.winner, .ended) :is(.callout, .shot) {
    display: none;
  }
  .side .next {
    margin-top: calc(0.3 * var(--_cell));
  }
  .side .figures {
    grid-area: figures;
    align-self: end;
    margin-bottom: -3px;
    padding-inline: 0;
  }
  .name {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    padding: 0.1em 0.4em;
    border-radius: min(var(--_radius), 0.55em);
    background: var(--_player);
    color: var(--_ink);
    font-weight: 750;
    white-space: nowrap;
  }
  .name .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    stroke-width: 2.2;
  }
  .side > .name {
    position: relative;
    grid-area: name;
    contain: size;
    margin: 1px -3px calc(0.25 * var(--_cell));
    border-start-start-radius: 0;
    border-start-end-radius: 0;
    font-size: max(11px, var(--_cell) * 0.75);
  }
  .side .callout b:first-child {
    background: var(--_player);
    color: var(--_ink);
  }
  .cup {
    position: absolute;
    inset: 18% 30% auto;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--_player);
    box-shadow: 0 0 0 calc(0.4 * var(--_cell)) color-mix(in srgb, var(--_player) 30%, transparent);
    color: var(--_ink);
    animation: pop calc(2 * var(--_duration)) ease-out;
  }
  .cup .icon {
    width: 70%;
    height: 70%;
  }
  .meter {
    position: relative;
    grid-area: meter;
    margin-top: 3px;
    border-radius: min(var(--_radius), var(--_cell) / 4);
    background: var(--_well);
    box-shadow: 0 0 0 1px var(--_line);
  }
  .waiting {
    position: absolute;
    inset: auto 0 0;
    height: calc(var(--_count) * var(--_cell));
    border-radius: inherit;
    background: linear-gradient(var(--_well) 2px, #ff8a8a 0, var(--_threat) 45%) bottom / 100% var(--_cell);
  }
  .meter b {
    z-index: 1;
    position: absolute;
    bottom: calc(var(--_count) * var(--_cell) + 2px);
    left: 50%;
    width: 1.55em;
    translate: -50%;
    border-radius: 50%;
    background: #c8142b;
    box-shadow: 0 0 0 2px #fff;
    color: #fff;
    font-size: max(11px, var(--_cell) * 0.68);
    font-weight: 800;
    line-height: 1.55;
    text-align: center;
  }
  /* It starts over the other well, and lands on the meter. */
  .shot {
    z-index: 1;
    --_across: calc(var(--_toward) * (var(--_between) + 6 * var(--_full-cell)));
    position: absolute;
    bottom: calc(var(--_index) * var(--_cell));
    left: calc(50% - var(--_full-cell) / 2);
    width: var(--_full-cell);
    height: var(--_full-cell);
    border-radius: 22%;
    background: var(--_threat);
    box-shadow:
      inset 0 0 0 2px #fff9,
      0 0 var(--_full-cell) var(--_threat);
    opacity: 0;
    pointer-events: none;
    animation: cross calc(var(--_duration) * 2.8) calc(var(--_duration) * var(--_index) * 0.25) linear;
  }
  @keyframes cross {
    from {
      opacity: 1;
      transform: translate(var(--_across), calc(-3 * var(--_full-cell))) rotate(-180deg);
    }
    30% {
      transform: translate(calc(0.7 * var(--_across)), calc(-7 * var(--_full-cell))) rotate(-126deg)
        scale(1.2);
    }
    60% {
      transform: translate(calc(0.35 * var(--_across)), calc(-6.5 * var(--_full-cell))) rotate(-72deg)
        scale(1.2);
    }
    to {
      opacity: 1;
      transform: translate(0, 0) rotate(0deg) scale(0.7);
    }
  }
  @media (forced-colors: active) {
    .frame :is(.player-0, .player-1) {
      --_player: CanvasText;
      --_ink: Canvas;
      --_threat: LinkText;
    }
  }
`;
