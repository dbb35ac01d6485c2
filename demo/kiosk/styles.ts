import { css } from 'lit';
import { cardPictures } from './card-pictures.js';
import { veilStyles } from './dialog.styles.js';

const screenStyles = css`
  * {
    box-sizing: border-box;
    margin: 0;
    padding: 0;
  }

  .kiosk {
    /* The panel is a little darker or lighter than the game's sky. */
    --shade: #000 26%;
    --ground: var(--tinsel-background, color-mix(in srgb, var(--preset-background), var(--shade)));
    --ink: var(--preset-text);
    --accent: var(--preset-accent);
    --radius: 0.8em;
    --raised: color-mix(in srgb, var(--ink) 12%, var(--ground));
    position: fixed;
    inset: 0;
    background: var(--ground);
    color: var(--ink);
    font: 500 max(15px, 3.3vmin) / 1.3 var(--font);
    font-variant-numeric: tabular-nums;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    cursor: none;
  }

  [data-screen='dark'] {
    background: #000;
  }
  .daylight {
    --shade: #fff 68%;
  }
  .retro {
    --shade: #000 42%;
    --radius: 2px;
  }

  .floor {
    display: grid;
    height: 100%;
    grid-template: 'banner' auto 'stage' minmax(0, 1fr) 'panel' auto / minmax(0, 1fr);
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

  .panel {
    grid-area: panel;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.65em;
    padding: 0.7em 1em;
  }

  .venue {
    container-type: inline-size;
    display: flex;
    align-items: center;
    gap: 0.6em;
    --room: 100cqw;
  }
  .with-logo {
    --room: 68cqw;
  }
  .venue img {
    flex: none;
    max-width: 28%;
    height: 3.2em;
    object-fit: contain;
  }
  .on-plate {
    box-sizing: border-box;
    padding: 0.25em 0.4em;
    border-radius: 0.4em;
  }

  h1 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
    font-size: clamp(11px, min(1.75 * var(--room) / var(--ems), var(--room) / var(--word)), 1.6em);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.05em;
  }
  h3 {
    margin-bottom: 0.2em;
    color: var(--accent);
    font-size: 0.9em;
  }

  .banner {
    grid-area: banner;
    display: grid;
    justify-items: center;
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
    padding: 0.2em 0.5em;
    background: #8f1020;
    color: #fff;
    font-size: clamp(0.68em, 4.5em / var(--faults), 0.85em);
    overflow-wrap: anywhere;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 44px;
    min-height: max(44px, 2.7em);
    padding: 0 0.7em;
    border: 0;
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
    font: inherit;
    font-weight: 700;
    cursor: none;
  }

  button[aria-disabled='true'] {
    opacity: 0.4;
  }
  button i {
    font-style: normal;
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

  .icon {
    flex: none;
    width: 1.5em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .picture {
    flex: none;
    width: 1.5em;
    fill: currentColor;
  }

  .choices,
  .row {
    display: flex;
    gap: 0.5em;
  }
  .row > * {
    flex: auto;
  }
  .corner button {
    flex: none;
    font-size: 0.85em;
  }
  .staff {
    margin-left: auto;
    background: none;
    font-weight: 500;
  }

  .choices button {
    flex: 1 1 0;
    /* A scene's title can be one long word. */
    min-width: min-content;
    flex-direction: column;
    gap: 0.15em;
    min-height: 6.3em;
    padding: 0.3em 0.2em;
  }
  .choices .picture {
    width: 3.2em;
  }
  .choices span {
    display: grid;
    align-items: center;
    min-height: 2.4em;
    font-size: 0.85em;
    line-height: 1.15;
  }

  .above-matches button {
    min-height: 4.6em;
  }
  .above-matches .picture {
    width: 2.1em;
  }
  .above-matches span {
    min-height: 2.3em;
  }
  .matches {
    display: flex;
    gap: 0.5em;
    margin-top: -0.15em;
  }
  .matches button {
    flex: 1 1 0;
    padding: 0 0.4em;
  }
  .matches span {
    font-size: 0.85em;
    line-height: 1.15;
  }
  .unranked {
    position: relative;
  }
  .unranked > div {
    visibility: hidden;
  }
  .unranked > p {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    text-align: center;
  }
  /* In a match, that button leads to its own start card, and not home. */
  .stage tetris-match::part(new)::before {
    display: none;
  }
  .stepper {
    display: flex;
    align-items: center;
  }
  .stepper h2 {
    flex: auto;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 2em;
  }

  .lists {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.9em;
    margin-top: 0.3em;
  }
  li {
    display: flex;
    justify-content: space-between;
    padding: 0.12em 0;
    border-top: 1px solid var(--raised);
    font-size: 0.9em;
    white-space: nowrap;
  }

  .with-rail {
    grid-template: 'panel' auto 'stage' minmax(0, 1fr) / minmax(0, 1fr);
  }
  .with-rail .panel {
    display: flex;
    align-items: center;
    padding: 0.4em 0.7em;
  }
  .with-rail .venue {
    flex: auto;
  }
  .with-rail .venue img {
    height: 2.7em;
  }

  .unlisted {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    font-size: 0.8em;
  }

  .with-result {
    text-align: center;
  }
  .with-result .venue {
    justify-content: center;
  }
  .with-result .venue img {
    height: 2.2em;
  }
  .with-result h1 {
    -webkit-line-clamp: 1;
    font-size: 1em;
  }
  /* The panel says the same, and the lit tree is the reward. */
  .with-result .stage ::part(card),
  .with-result .stage ::part(figures) {
    display: none;
  }

  .result {
    color: var(--accent);
    font-size: 2em;
    font-weight: 750;
    line-height: 1;
  }
  .message {
    font-size: clamp(0.72em, 52em / var(--signs), 1.25em);
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .letters {
    display: flex;
    justify-content: center;
    gap: 0.7em;
  }
  .letters div {
    display: grid;
    gap: 0.35em;
    width: 4.6em;
  }
  output {
    border-radius: 0.25em;
    font-size: 2.6em;
    font-weight: 800;
    line-height: 1.2;
  }
  output.current {
    outline-width: 0.06em;
    outline-offset: 0;
  }

  @media (orientation: landscape) {
    .floor {
      grid-template: 'panel banner' auto 'panel stage' minmax(0, 1fr) / 19.5em minmax(0, 1fr);
    }
    .with-rail {
      grid-template-columns: 5.6em minmax(0, 1fr);
    }
    /* The tree needs the width for tiles that fit a finger. */
    .with-rail xmas-tree-puzzle::part(figures) {
      position: absolute;
    }
    .with-rail .panel,
    .with-rail :is(.venue, .home, .unlisted) {
      flex-direction: column;
      gap: 0.3em;
      text-align: center;
    }
    .with-rail .panel {
      align-items: stretch;
      gap: 0.8em;
      padding: 0.7em 0.4em;
    }
    .with-rail .venue {
      --room: 100cqw;
    }
    .with-rail .venue img {
      max-width: 100%;
      height: auto;
      max-height: 5em;
    }
    .with-rail h1 {
      -webkit-line-clamp: 12;
      font-size: clamp(11px, var(--room) / var(--word), 1.1em);
    }
    /* A wider rail would cost the tree its tiles, so a long word runs down it. */
    .with-rail.long-word h1 {
      display: block;
      max-width: 100%;
      max-height: 50vh;
      font-size: clamp(11px, min(130vh / var(--ems), 50vh / var(--word)), 1.1em);
      writing-mode: vertical-rl;
    }
    .with-rail .home {
      padding: 0.6em 0;
    }
    .with-rail .home span {
      font-size: 0.85em;
    }
  }
`;

export const styles = [screenStyles, veilStyles, ...cardPictures];
