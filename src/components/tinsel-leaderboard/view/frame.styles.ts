import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: block;
    max-width: 100%;
    min-width: 0;
    contain: layout style;
  }

  :host([hidden]) {
    display: none !important;
  }

  * {
    box-sizing: border-box;
    margin: 0;
    padding: 0;
  }

  .frame {
    /* Nothing of the page's typography is inherited. */
    all: initial;
    --_target: 44px;
    --_row: max(48px, 3em);
    visibility: inherit;
    pointer-events: inherit;
    position: relative;
    box-sizing: border-box;
    display: block;
    max-height: 100%;
    padding: 0.9em clamp(0.4em, 5% - 0.7em, 0.9em);
    overflow: auto;
    border-radius: var(--_radius);
    background: linear-gradient(var(--_background) 35%, var(--_mid-sky));
    color: var(--_text);
    font: 500 medium / 1.35 var(--tinsel-font, var(--_preset-font));
    font-variant-numeric: tabular-nums;
    line-break: strict;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }

  .pending {
    opacity: 0;
  }

  .top {
    display: flex;
    align-items: center;
    gap: 0.7em;
    min-height: 3em;
    margin: 0 0.3em 0.7em;
  }

  .top > .icon {
    flex: none;
    width: 2.3em;
    height: 2.3em;
    color: var(--_accent);
    stroke-width: 1.6;
  }

  .heading {
    font-size: 1.35em;
    font-weight: 750;
    line-height: 1.2;
    letter-spacing: -0.01em;
  }

  .summary {
    color: var(--_muted);
    font-size: 0.87em;
  }

  /* The form goes beside the list where both have room. */
  .columns {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.7em 0.9em;
  }

  .columns > * {
    flex: 1 1 100%;
    min-width: 0;
  }

  .two > .table {
    flex: 3 1 22em;
  }

  .two > .side {
    flex: 2 1 15em;
  }

  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
  }

  .table,
  .own-game,
  .closed,
  .problem,
  form {
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .table {
    position: relative;
    container-type: inline-size;
    overflow: clip;
  }

  li,
  .vacant {
    display: flex;
    align-items: center;
    height: var(--_row);
    padding: 0 2px 0 0.6em;
  }

  li + li,
  .vacant:not(:nth-child(2)),
  ol:not(:empty) + .vacant {
    box-shadow: 0 -1px color-mix(in srgb, var(--_line) 60%, transparent);
  }

  li.own {
    background: color-mix(in srgb, var(--_accent) 14%, transparent);
    box-shadow: inset 3px 0 var(--_accent);
  }

  .place {
    flex: none;
    display: grid;
    place-items: center;
    min-width: 2em;
    height: 2em;
    border-radius: min(1em, var(--_radius));
    color: var(--_muted);
    font-size: 0.9em;
    font-weight: 750;
  }

  .gold,
  .silver,
  .bronze {
    background: linear-gradient(150deg, color-mix(in srgb, var(--_medal), #fff 45%), var(--_medal) 70%);
    box-shadow: inset 0 0 0 2px #0002;
    color: #201a0c;
  }

  .gold {
    --_medal: #f2bd33;
  }

  .silver {
    --_medal: #b9c3d1;
  }

  .bronze {
    --_medal: #dd9b63;
  }

  .entry {
    flex: 1;
    display: flex;
    align-items: baseline;
    gap: 0 0.4em;
    min-width: 0;
    margin-left: 0.55em;
  }

  .name {
    flex: 1;
    max-width: 100%;
    overflow: hidden;
    font-weight: 650;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* On a phone the result goes under the name, which would otherwise be cut to a letter. */
  @container (width < 23em) {
    .entry {
      flex-direction: column;
      line-height: 1.2;
    }

    .entry b {
      font-size: 0.93em;
    }
  }

  b small {
    color: var(--_muted);
    font-size: 0.72em;
    font-weight: 600;
  }

  li .round {
    border-color: transparent;
    background: none;
    color: var(--_muted);
    font-size: 0.87em;
  }

  li .round:focus-visible {
    outline-offset: -3px;
    box-shadow: none;
  }

  .vacant {
    opacity: 0.4;
  }

  .vacant .place::before {
    content: attr(data-place);
  }

  .vacant i {
    width: 34%;
    height: 0.5em;
    margin-left: 0.55em;
    border-radius: var(--_radius);
    background: var(--_line);
  }

  .over {
    position: absolute;
    inset: 0 0 auto;
    display: grid;
    place-items: center;
    height: min(100%, 5 * var(--_row));
    pointer-events: none;
  }

  .state {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.8em;
    max-width: 92%;
    padding: 0.6em 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_raised);
    box-shadow: 0 0.4em 1.4em #0003;
    font-weight: 650;
    text-align: center;
    pointer-events: auto;
  }

  .failed,
  .problem {
    border-color: var(--_warning);
  }

  .problem,
  .closed {
    padding: 0.7em 0.9em;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .closed {
    font-weight: 700;
  }

  .own-game {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.7em;
    min-height: 4.7em;
    padding: 0.3em 0.9em;
  }

  .own-game p {
    flex: 100%;
    color: var(--_muted);
    font-size: 0.9em;
    line-height: 1.25;
  }

  .own-game b {
    font-size: 1.2em;
  }

  .counts {
    border-color: var(--_accent);
  }

  @media (forced-colors: active) {
    .place {
      background: none;
      box-shadow: none;
      color: CanvasText;
    }
  }
`;
