import { css } from 'lit';

export const raceStyles = css`
  .to-beat {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.5em 0.8em;
    border: 1px solid var(--_accent);
    border-radius: var(--_radius);
    background: var(--_raised);
    font-weight: 700;
    line-height: 1.2;
    text-align: start;
  }

  .to-beat .icon {
    flex: none;
    color: var(--_accent);
  }

  .to-beat p {
    flex: 1;
    min-width: 0;
    overflow: clip;
    overflow-wrap: anywhere;
  }

  .to-beat small,
  .results small {
    font-weight: 500;
  }

  .to-beat b {
    max-width: 50%;
    font-size: 1.3em;
    text-align: end;
  }

  .results {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--_gap);
  }

  .results > div {
    padding: 0.4em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    line-height: 1.2;
  }

  .results > .winner {
    border-color: var(--_accent);
    background: var(--_raised);
    box-shadow: inset 0 0 0 1px var(--_accent);
  }

  .results dt {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.25em;
    font-weight: 650;
  }

  .results dt span,
  .rival .who {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .results .icon {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    color: var(--_accent);
  }

  .results b {
    font-size: 1.25em;
  }

  .actions > .whole {
    flex: 1 1 100%;
  }

  .challenge,
  .enter {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
  }

  :is(.challenge, .enter) .icon {
    flex: none;
    width: 1.3em;
    height: 1.3em;
  }

  .enter {
    min-height: var(--_target);
    padding: 0.3em 0.9em;
    border-radius: var(--_radius);
    text-decoration: none;
  }

  /* A card has one main button. */
  .enter ~ .primary {
    border-color: var(--_line);
    background: var(--_raised);
    box-shadow: none;
    color: inherit;
  }

  .field-above {
    display: grid;
    gap: 0.2em;
    font-weight: 650;
  }

  .field-above input {
    min-width: 0;
    font-weight: 500;
  }

  .body .message {
    color: var(--_muted);
  }
`;
