// Dialogs. They cover the game and leave the page alone: Tab goes on past them.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../../engine/rules.js';
import { isOn, volumeOf } from '../../audio/switches.js';
import { shows, type Dialog, type Post } from '../../play/life.js';
import type { SettingValues } from '../../play/settings.js';
import type { BoardParts, Scene } from '../scene.js';
import { button, fresh, iconButton, ICONS, slider, toggle } from '../widgets.js';
import { renderHelp } from './help.js';
import { renderRecords, type RecordsActions, type RecordsView } from './records.js';

export interface DialogView<G extends GameTypes> extends RecordsView<G> {
  parts: Pick<BoardParts, 'settings' | 'help'>;
  notice: { note: string };
}

export interface DialogActions<G extends GameTypes> extends RecordsActions<G> {
  importText: (text: string) => unknown;
  useSettings: (values: SettingValues) => unknown;
  erase: () => unknown;
}

const TITLES = {
  help: 'help',
  settings: 'settings',
  records: 'records',
  copyThis: 'copyThis',
  erase: 'eraseAll',
  import: 'import',
  otherSettings: 'settings',
} as const;

function renderSound<G extends GameTypes>(
  { life, wording: { t, number } }: Scene<G>,
  post: Post<G>,
): unknown {
  const set = (values: SettingValues): void => post({ kind: 'settings', values });
  const level = volumeOf(life.settings);
  return [
    toggle(t('effects'), isOn(life, 'sound'), (sound) => set({ sound })),
    toggle(t('music'), isOn(life, 'music'), (music) => set({ music })),
    slider(t('volume'), level, [0, 100], number(level), (volume) => set({ volume })),
  ];
}

function renderBody<G extends GameTypes>(
  dialog: Dialog,
  view: DialogView<G>,
  actions: DialogActions<G>,
): unknown {
  const { t } = view.wording;
  const back = (): void => actions.post({ kind: 'dialog', dialog: { name: 'records' } });
  const ask = (question: string, yes: unknown, no: string = t('cancel')): TemplateResult =>
    html`<p>${question}</p>
      <div class="actions">${yes} ${button('cancel', no, back)}</div>`;
  switch (dialog.name) {
    case 'erase':
      return ask(t('eraseWarning'), button('erase', t('erase'), actions.erase, true));
    case 'import':
      return ask(
        t('importOffer'),
        button('import', t('import'), () => actions.importText(dialog.text), true),
      );
    case 'otherSettings':
      return ask(
        t('settingsOffer'),
        button('use-settings', t('useSettings'), () => actions.useSettings(dialog.values)),
        t('keepSettings'),
      );
    case 'help':
      return renderHelp(view, view.parts.help());
    case 'settings':
      return [shows(view.life, 'sound') ? renderSound(view, actions.post) : nothing, view.parts.settings()];
    case 'records':
      return renderRecords(view, actions);
    case 'copyThis':
      return html`<textarea
        readonly
        rows="6"
        aria-labelledby="title"
        .value=${dialog.text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
      ></textarea>`;
  }
}

export function renderDialog<G extends GameTypes>(
  dialog: Dialog,
  view: DialogView<G>,
  actions: DialogActions<G>,
): TemplateResult {
  const { t } = view.wording;
  const { note } = view.notice;
  const close = (): void => actions.post({ kind: 'dialog' });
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
        <p class="heading" id="title">${fresh(t(TITLES[dialog.name]))}</p>
        ${iconButton('close', t('close'), ICONS.close, close)}
      </div>
      <div class="body" role="group" aria-labelledby="title" tabindex="0">
        ${renderBody(dialog, view, actions)}
      </div>
      ${note ? html`<p class="note" part="note">${fresh(note)}</p>` : nothing}
    </div>
  </div>`;
}
