import { css } from 'lit';

export const streetStyles = css`
  .street {
    grid-area: 2 / 1;
    position: relative;
    display: grid;
    --_storey: clamp(
      52px,
      min(100cqw / var(--_houses) * 1.25, (100cqh - 4em - var(--_band, 0px)) / (var(--_storeys) + 1.15)),
      150px
    );
    grid-template: repeat(var(--_storeys), var(--_storey)) / repeat(
        var(--_houses),
        minmax(50px, calc(var(--_storey) * 1.35))
      );
    align-content: end;
    justify-content: center;
    min-height: min-content;
    padding: calc(var(--_storey) * 0.6) 4px calc(var(--_storey) * 0.5);
    background: linear-gradient(var(--_terrain) 0 0) bottom / 100% calc(var(--_storey) * 0.5) no-repeat;
  }

  .house {
    position: relative;
    background: linear-gradient(90deg, #fff1, transparent 12%, transparent 88%, #0003), var(--_wall);
  }

  .house svg {
    position: absolute;
    bottom: calc(100% - 1px);
    width: 100%;
    height: calc(var(--_storey) * 0.58);
    overflow: visible;
    fill: var(--_wall);
  }

  .cap {
    fill: none;
    stroke: #f4f7ff;
    stroke-width: 4px;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .wall-0 {
    --_wall: #8c3b45;
  }
  .wall-1 {
    --_wall: #2f6664;
  }
  .wall-2 {
    --_wall: #9a6238;
  }
  .wall-3 {
    --_wall: #4a5596;
  }
  .wall-4 {
    --_wall: #6d4679;
  }
  .retro .house {
    --_wall: #3d2810;
    outline: 1px solid #0008;
  }
  .contrast .house {
    --_wall: #222;
    outline: 1px solid #fff;
  }

  .door {
    grid-area: var(--_row) / var(--_column);
    position: relative;
    place-self: center;
    width: max(44px, var(--_storey) * 0.62);
    height: max(44px, var(--_storey) * 0.72);
    min-height: 0;
    padding: 0;
    border: 2px solid #f1e7d3;
    border-radius: 50% 50% 3px 3px / 38% 38% 3px 3px;
    background: #14204a;
    box-shadow: 0 4px 0 -1px #f4f7ff;
    color: #fff;
    font-size: max(17px, var(--_storey) * 0.25);
  }

  .door svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  .door b {
    position: relative;
    opacity: 1;
  }

  .door:not(.locked) b {
    margin-top: 0.4em;
  }

  .locked {
    border-color: #0005;
    border-radius: 3px;
    background: #2a2133;
    color: #d8d0e0;
  }

  .slats {
    stroke: #fff6;
    vector-effect: non-scaling-stroke;
  }

  .curtain {
    fill: #e8b04e;
  }

  .won {
    border-color: #fff6dc;
    background: radial-gradient(circle at 50% 70%, #fff3c4, #ffc24d);
    box-shadow:
      0 4px 0 -1px #f4f7ff,
      0 0 1em 0.25em #ffc65a99;
    color: #3a2200;
  }

  .spark {
    fill: #b8342f;
  }

  .door[aria-current] {
    box-shadow:
      0 0 0 2px #0009,
      0 0 0 5px var(--_accent),
      0 0 1.1em 5px var(--_accent);
    animation: beckon 1.2s 3 ease-in-out;
  }

  .door[aria-current]::before {
    content: '';
    position: absolute;
    top: -0.75em;
    border: 0.42em solid transparent;
    border-top: 0.55em solid #fff;
    border-bottom: 0;
  }

  .garland {
    position: absolute;
    inset: auto 4% calc(var(--_storey) * 0.2);
    display: flex;
    justify-content: space-between;
    border-top: 2px solid #35524a;
  }

  .garland i {
    width: clamp(7px, 1.4cqw, 14px);
    aspect-ratio: 0.72;
    border-radius: 40% 40% 50% 50%;
    background: #35524a66;
    --_colour: #ff5a5f;
  }

  .garland :nth-child(4n + 2) {
    --_colour: #ffa620;
  }
  .garland :nth-child(4n + 3) {
    --_colour: #2fa5ff;
  }
  .garland :nth-child(4n) {
    --_colour: #2fc257;
  }

  .garland .won {
    background: var(--_colour);
    box-shadow: 0 2px 8px 2px var(--_colour);
  }

  .fireworks i {
    position: absolute;
    top: 9%;
    left: 8%;
    width: 16cqmin;
    aspect-ratio: 1;
    border-radius: 50%;
    background: repeating-conic-gradient(var(--_colour, #ffd45e) 0 5deg, transparent 0 24deg);
    -webkit-mask-image: radial-gradient(closest-side, transparent 25%, #000 70%, transparent);
    animation: burst 1.3s 3 ease-out backwards;
    pointer-events: none;
  }

  .fireworks :nth-child(2) {
    top: 13%;
    left: 76%;
    --_colour: #ff8fb3;
    animation-delay: 0.3s;
  }
  .fireworks :nth-child(3) {
    top: 7%;
    left: 56%;
    scale: 0.7;
    --_colour: #8fd9ff;
    animation-delay: 0.6s;
  }
  .fireworks :nth-child(4) {
    top: 14%;
    left: 27%;
    scale: 0.6;
    --_colour: #9cf2a8;
    animation-delay: 0.9s;
  }

  .street > .note {
    grid-area: var(--_row) / 1 / span 1 / -1;
    position: absolute;
    bottom: 90%;
    inset-inline: 0;
    width: fit-content;
    margin: 0 auto;
  }

  @keyframes beckon {
    50% {
      scale: 1.09;
    }
  }

  @keyframes burst {
    from {
      transform: scale(0.1);
      opacity: 0;
    }
  }

  @media (forced-colors: active) {
    .scene,
    .street,
    .house,
    .door {
      background: Canvas;
      color: CanvasText;
    }
    .house svg,
    .garland,
    .fireworks {
      display: none;
    }
    .door {
      border-color: CanvasText;
    }
    .won {
      background: Highlight;
      color: HighlightText;
    }
  }
`;
