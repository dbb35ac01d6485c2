// Dialogs. They cover the game and leave the page alone: Tab goes on past them.
import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { Dialog } from '../../state/state.js';
import { MORE_CUE } from '../overflow.js';
import { replaceText, iconButton, ICONS } from '../widgets.js';

const TITLES = {
  prize: 'prize',
  endsStreak: 'seeAnswer',
  help: 'help',
  settings: 'settings',
  records: 'records',
  copyThis: 'copyThis',
  erase: 'eraseAll',
  import: 'import',
  challenge: 'challenge',
  challengeFile: 'challengeFile',
  otherSettings: 'settings',
} as const;

export function titleOf({ t }: Translator, dialog: Dialog): string {
  return t(TITLES[dialog.name]);
}

export function renderDialog(
  title: string,
  closeLabel: string,
  body: unknown,
  note: string,
  close: () => void,
): TemplateResult {
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    close();
  };
  return html`<div class="veil" @click=${(event: Event) => event.target === event.currentTarget && close()}>
    <div
      class="panel"
      part="panel"
      role="dialog"
      aria-labelledby="title"
      tabindex="-1"
      dir="auto"
      @keydown=${closeOnEscape}
    >
      <div class="bar">
        <p class="heading" id="title">${replaceText(title)}</p>
        ${iconButton('close', closeLabel, ICONS.close, close)}
      </div>
      <div class="body" role="group" aria-labelledby="title" tabindex="0">${body}</div>
      ${MORE_CUE} ${note ? html`<p class="note" part="note">${replaceText(note)}</p>` : nothing}
    </div>
  </div>`;
}
