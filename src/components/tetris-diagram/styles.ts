import { css } from 'lit';

// Words and buttons take the page's own colour. Only the picture brings a ground.
export const diagramStyles = css`
  :host {
    display: inline-block;
    width: 200px;
    /* It grows around an exercise, however narrow the page has made it. */
    min-width: min-content;
    max-width: 100%;
    vertical-align: top;
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
  }

  .frame {
    display: grid;
    grid-template-columns: minmax(min-content, 1fr);
    gap: 3px;
    font: 13px / 1.3 var(--tinsel-font, system-ui, sans-serif);
    text-align: center;
    text-indent: 0;
    white-space: normal;
    outline-offset: 2px;
    --_well: var(--tetris-well, var(--_ground, #0c1531));
    --_ink: #fff;
    --_radius: min(var(--tinsel-radius, var(--_corner, 6px)), 8px);
  }

  .daylight {
    --_ground: #edf3fa;
    --_ink: #14263c;
  }
  .retro {
    --_ground: #140d06;
    --_ink: #ffd79a;
    --_corner: 0px;
  }
  .contrast {
    --_ground: #000;
  }

  .picture,
  .quiz {
    width: 100%;
    border-radius: var(--_radius);
    background: var(--_well);
    outline: 1px solid #8886;
    outline-offset: -1px;
  }

  .paged .picture {
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
  }

  .grid,
  .floor,
  .quiz rect {
    fill: none;
    stroke: var(--tetris-grid, color-mix(in srgb, var(--_ink) 13%, transparent));
    stroke-width: 0.05;
  }

  .floor,
  .quiz rect {
    stroke: color-mix(in srgb, var(--_ink) 55%, transparent);
    stroke-width: 0.12;
  }

  .clear {
    fill: #fff2;
    stroke: var(--_ink);
    stroke-width: 0.06;
  }

  .piece {
    fill: #fff3;
    stroke: var(--_ink);
    stroke-width: 0.11;
  }

  .spare {
    visibility: hidden;
  }

  p {
    margin: 0;
  }

  .caption {
    display: grid;
  }

  .caption::after {
    content: attr(data-longest);
    visibility: hidden;
  }

  .caption::after,
  .caption p,
  .sheet p,
  .problem {
    grid-area: 1 / 1;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .problem {
    padding: 0.5em;
    border: 1px dashed;
    border-radius: var(--_radius);
  }

  .pager {
    display: grid;
    grid-template-columns: minmax(30px, 1fr) auto minmax(30px, 1fr);
    align-items: center;
    gap: 0.5em;
    font-variant-numeric: tabular-nums;
  }

  button {
    display: grid;
    place-items: center;
    min-height: 30px;
    padding: 0 4px;
    border: 1px solid color-mix(in srgb, currentColor 30%, transparent);
    border-radius: var(--_radius);
    background: color-mix(in srgb, currentColor 7%, transparent);
    color: inherit;
    font: inherit;
    font-weight: 600;
    overflow-wrap: anywhere;
    cursor: pointer;
    touch-action: manipulation;
  }

  button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }

  .icon {
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .board {
    width: min(360px, 100vw - 32px);
    min-width: 100%;
    height: min(var(--_height) + var(--_pad, 0px), max(100svh - 80px, 280px));
    font-size: 16px;
  }

  /* It takes the board's width, and never widens it. */
  .task {
    width: 0;
    min-width: 100%;
    margin: 0;
    font-size: 15px;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .offer {
    grid-auto-flow: column;
    place-content: center;
    gap: 0.3em;
  }

  button.spare {
    visibility: hidden;
  }

  * + .problem {
    grid-area: auto;
    margin: 0;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .sheet {
    display: grid;
    grid-template-columns: repeat(4, 136px);
    gap: 8px;
  }

  .sheet > div {
    break-inside: avoid;
  }

  @media (pointer: coarse) {
    button {
      min-height: 44px;
    }

    /* Room for the on-screen buttons. */
    .board {
      --_pad: 100px;
    }
  }

  @media print {
    .frame.frame {
      --_well: #fff;
      --_ink: #000;
    }

    .picture {
      break-inside: avoid;
    }

    /* The marks tell the pieces apart in black and white. */
    .mark {
      display: inline;
    }

    button {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .frame.frame {
      --_well: Canvas;
      --_ink: Highlight;
    }

    .clear,
    .piece {
      fill: none;
    }
  }
`;
