import { css } from 'lit';

/** How the trays, figures and on-screen buttons look, wherever a layout puts them. */
export const surroundStyles = css`
  /* While a person's game runs, no touch anywhere on it scrolls the page. */
  .interactive {
    touch-action: none;
  }

  .tray,
  .figures {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--_cell) / 4);
    padding: calc(var(--_cell) * 0.3) 3px;
    border: 1px solid var(--_line);
    border-radius: min(var(--_radius), var(--_cell) / 2);
    background: var(--_surface);
    text-align: center;
  }
  .tray {
    align-self: start;
  }
  .tray span,
  .figure dt {
    color: var(--_muted);
    font-size: min(max(11px, 0.72em), (var(--_side) - 6px) / var(--_ems));
    font-weight: 600;
    white-space: nowrap;
  }
  .tray i,
  .tray svg {
    display: block;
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
  .next i + i {
    width: 80%;
    margin: auto;
  }
  /* Not opacity, whose change lays out the whole frame. */
  .used svg {
    fill-opacity: 0.35;
    stroke-opacity: 0.35;
  }
  .figure dd {
    min-width: 0;
    font-size: min(1.05em, (var(--_side) - 5px) / var(--_characters) / 0.66);
  }
  .with-card .pad {
    visibility: hidden;
  }
  .with-card.paused :is(.stack, .overlay) {
    opacity: 0.35;
  }
  .pad button {
    padding: 0;
    touch-action: none;
  }
  .pad .hardDrop {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }
`;
