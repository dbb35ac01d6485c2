import { css } from 'lit';

/** Light, as WordPress's admin is. The maker sets the variables. */
export const styles = css`
  :host {
    --_panel: var(--desk-panel, #fff);
    --_raised: var(--desk-raised, #f3f5f9);
    --_line: var(--desk-line, #d3d8e2);
    --_edge: var(--desk-edge, #7b8496);
    --_muted: var(--desk-muted, #555e70);
    --_accent: var(--desk-accent, #1f5fa8);
    --_on-accent: var(--desk-on-accent, #fff);
    --_flag: var(--desk-flag, #7d4e00);
    --_refusal: var(--desk-refusal, #a4262c);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    max-width: 1000px;
    color: var(--desk-text, #1b2130);
    font-size: max(1em, 14px);
    line-height: 1.45;
    container-type: inline-size;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  p,
  ol {
    margin: 0;
  }
  h2 {
    font-size: 1.2em;
  }
  section,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
  }
  section {
    padding: clamp(10px, 3vw, 20px);
    border-radius: 16px;
    background: var(--_panel);
    overflow-wrap: anywhere;
  }
  .hint,
  small {
    color: var(--_muted);
    font-size: 0.85em;
    font-weight: 400;
  }
  small,
  .note {
    display: block;
  }
  bdi {
    font-weight: 600;
  }
  .warning {
    padding: 0.6em 0.8em;
    border-left: 4px solid var(--_flag);
    border-radius: 8px;
    background: var(--_raised);
  }
  .problem {
    border-color: var(--_refusal);
  }
  .row,
  .source,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .tools {
    align-items: end;
  }
  .tools .field,
  textarea {
    flex: 1 1 14em;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11em, 45%), 1fr));
    align-items: end;
    gap: 8px;
  }
  form.fields,
  .fields:not(fieldset *) {
    grid-template-columns: repeat(auto-fill, minmax(14em, 1fr));
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
  }
  .field > span {
    font-size: 0.9em;
    font-weight: 600;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.4em;
    padding: 0;
  }
  button,
  .button,
  input,
  select,
  textarea {
    min-height: 44px;
    padding: 0.5em 0.8em;
    border: 1px solid var(--_edge);
    border-radius: 10px;
    background: var(--_panel);
    color: inherit;
    font: inherit;
  }
  textarea {
    border-style: dashed;
    resize: none;
    overflow: hidden;
  }
  ::placeholder {
    color: var(--_muted);
  }
  button,
  .button {
    position: relative;
    border-color: var(--_line);
    background: var(--_raised);
    font-weight: 600;
    overflow-wrap: normal;
    cursor: pointer;
  }
  button:hover,
  .button:hover {
    border-color: var(--_accent);
  }
  .button input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .main {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  :focus-visible,
  .button:focus-within {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  .checkbox {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .checkbox input {
    flex: none;
    width: 1.2em;
    margin: 0;
  }
  input,
  progress {
    accent-color: var(--_accent);
  }
  progress {
    width: 100%;
    height: 1.5em;
  }
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.8em, 1fr));
    gap: 6px;
  }
  .filters button {
    display: grid;
    align-content: start;
    padding: 0.5em 0.2em;
    font-size: 0.85em;
    font-weight: 400;
    line-height: 1.2;
  }
  .filters b {
    font-size: 1.5em;
  }
  [aria-pressed='true'] {
    border-color: var(--_accent);
    outline: 1px solid var(--_accent);
    color: var(--_accent);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tbody tr {
    border-top: 1px solid var(--_line);
  }
  th,
  td {
    padding: 0.5em;
    text-align: start;
  }
  thead th {
    color: var(--_muted);
    font-size: 0.85em;
    white-space: nowrap;
  }
  .rank,
  .result,
  .actions {
    width: 1%;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  td.rank {
    color: var(--_accent);
    font-size: 1.15em;
    font-weight: 700;
    text-align: center;
  }
  .result,
  .actions {
    text-align: end;
  }
  td.result {
    font-weight: 600;
  }
  .actions button {
    font-size: 0.85em;
  }
  tr:not(.ranked) :is(td.rank, td.result, bdi) {
    color: var(--_muted);
  }
  .left-out :is(bdi, .result) {
    text-decoration: line-through;
  }
  .note {
    font-size: 0.85em;
    font-weight: 400;
  }
  .note.flag {
    color: var(--_flag);
  }
  .note.flag::before {
    content: '⚑ ';
  }
  .note.refusal {
    color: var(--_refusal);
  }
  .winners {
    display: grid;
    gap: 6px;
    padding-inline-start: 2.5em;
  }
  .winners li::marker {
    color: var(--_accent);
    font-weight: 700;
  }
  dialog {
    width: min(760px, 100vw - 12px);
    max-width: none;
    height: min(720px, 100dvh - 12px);
    max-height: none;
    padding: 8px;
    border: 1px solid var(--_line);
    border-radius: 16px;
    background: var(--_panel);
    color: inherit;
  }
  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 8px;
  }
  dialog::backdrop {
    background: #000a;
  }
  dialog h2 {
    flex: 1;
    padding-inline: 8px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dialog > :last-child {
    width: 100%;
    height: 100%;
  }
  @container (width < 560px) {
    .filters {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    .filters :first-child:is(button) {
      grid-column: 1 / -1;
    }
    tr {
      display: grid;
      grid-template-columns: 3.6em minmax(0, 1fr) auto;
      align-items: baseline;
    }
    th,
    td {
      padding: 0.4em 0.2em;
    }
    .rank,
    .result,
    .actions {
      width: auto;
    }
    thead td {
      display: none;
    }
    tbody th {
      grid-area: 1 / 2 / auto / -1;
    }
    th bdi {
      display: block;
      padding-inline-end: 6em;
    }
    td.result {
      grid-area: 1 / 3;
    }
    .actions {
      display: flex;
      flex-wrap: wrap;
      grid-area: 2 / 2 / auto / -1;
      gap: 4px;
      padding-top: 0;
    }
    .actions button {
      padding-inline: 0.5em;
    }
    .pager {
      flex: 1;
      justify-content: space-between;
    }
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
