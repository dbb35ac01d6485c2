import { css } from 'lit';

export const styles = css`
  * {
    box-sizing: border-box;
    margin: 0;
    padding: 0;
  }

  .kiosk {
    --ground: #080f26;
    --ink: #f5f2ea;
    --accent: #ffc65a;
    --on-accent: #171204;
    --radius: 0.8em;
    --raised: color-mix(in srgb, var(--ink) 12%, var(--ground));
    position: fixed;
    inset: 0;
    background: var(--ground);
    color: var(--ink);
    font:
      500 max(15px, 3.3vmin) / 1.3 ui-rounded,
      system-ui,
      sans-serif;
    font-variant-numeric: tabular-nums;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    cursor: none;
  }

  .daylight {
    --ground: #eaf5fd;
    --ink: #14263c;
    --accent: #bb2d3b;
    --on-accent: #fff;
  }
  .retro {
    --ground: #0c0703;
    --ink: #ffd79a;
    --accent: #ff9b2f;
    --radius: 2px;
    font-family: ui-monospace, monospace;
  }
  .contrast {
    --ground: #000;
    --ink: #fff;
    --accent: #ff0;
  }

  .floor {
    display: grid;
    height: 100%;
    grid-template: 'stage' minmax(0, 1fr) / minmax(0, 1fr);
  }

  .with-lobby {
    grid-template: 'banner' auto 'stage' minmax(0, 1fr) 'lobby' auto / minmax(0, 1fr);
  }

  .stage {
    grid-area: stage;
    min-height: 0;
  }
  .stage ::part(frame) {
    border-radius: 0;
  }
  .stage ::part(frame),
  .stage ::part(button),
  .stage ::part(tile) {
    cursor: none;
  }

  .lobby {
    grid-area: lobby;
    display: grid;
    align-content: center;
    gap: 0.8em;
    padding: 1em 1.2em;
    overflow: hidden;
  }

  h1 {
    font-size: 1.75em;
    line-height: 1.1;
    letter-spacing: -0.02em;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.25em;
  }
  .lists h2,
  h3 {
    margin-bottom: 0.3em;
    color: var(--accent);
    font-size: 0.9em;
  }

  .banner {
    grid-area: banner;
    padding: 0.45em;
    text-align: center;
  }
  .banner p:first-child {
    font-size: 1.6em;
    font-weight: 750;
  }
  .invitation {
    color: var(--accent);
  }
  .fault {
    margin-top: 0.2em;
    padding: 0.2em;
    background: #8f1020;
    color: #fff;
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }

  button {
    min-width: 44px;
    min-height: max(44px, 2.7em);
    padding: 0 0.9em;
    border: 0;
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
    font: inherit;
    font-weight: 700;
    cursor: none;
  }

  button:focus,
  .current {
    outline: 0.18em solid var(--ink);
    outline-offset: 0.1em;
  }
  .main {
    background: var(--accent);
    color: var(--on-accent);
  }
  .staff {
    justify-self: start;
    background: none;
    font-size: 0.8em;
    font-weight: 500;
    box-shadow: inset 0 0 0 1px var(--raised);
  }

  .choices,
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
  }
  .row > * {
    flex: auto;
  }

  .choices button {
    flex: 1 1 10em;
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 3.1em;
    font-size: 1.15em;
    text-align: start;
  }

  .choices svg {
    flex: none;
    width: 1.8em;
    fill: currentColor;
  }

  .lists {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1.2em;
  }
  li {
    display: flex;
    justify-content: space-between;
    padding: 0.12em 0;
    border-top: 1px solid var(--raised);
  }

  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: color-mix(in srgb, var(--ground) 80%, transparent);
  }

  .dialog {
    display: grid;
    gap: 0.55em;
    max-width: 96vw;
    padding: 1em 1.4em;
    border: 1px solid var(--raised);
    border-radius: var(--radius);
    background: var(--ground);
    text-align: center;
  }

  .result {
    color: var(--accent);
    font-size: 1.7em;
    font-weight: 750;
  }
  .letters {
    display: flex;
    justify-content: center;
    gap: 0.8em;
    margin-bottom: 0.4em;
  }
  .letters div {
    display: grid;
    gap: 0.5em;
    width: 4.6em;
  }
  .letters button {
    min-height: 3.3em;
  }
  output {
    border-radius: 0.25em;
    font-size: 3em;
    font-weight: 800;
  }
  output.current {
    outline-width: 0.06em;
    outline-offset: 0;
  }
  .arrow {
    display: block;
    width: 1.3em;
    height: 0.9em;
    margin: auto;
    background: currentColor;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .down {
    rotate: 180deg;
  }
  .digits {
    display: grid;
    grid-template-columns: repeat(3, 4.6em);
    grid-auto-rows: 3.8em;
    gap: 0.5em;
  }
  .digits .close {
    grid-column: span 2;
  }
  .dialog .lists {
    width: min(84vw, 36em);
  }
  .removal {
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: 100%;
    margin-top: 0.3em;
    font-weight: 500;
  }
  .removal u {
    margin-left: auto;
    font-size: 0.85em;
  }

  .warning {
    position: absolute;
    inset: 38% 10% auto;
    padding: 1em;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.5em;
    font-weight: 750;
    text-align: center;
  }

  @media (orientation: landscape) {
    .with-lobby {
      grid-template: 'lobby banner' auto 'lobby stage' minmax(0, 1fr) / 19.5em minmax(0, 1fr);
    }
  }
`;
