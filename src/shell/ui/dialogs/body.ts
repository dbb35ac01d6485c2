// What is inside each dialog.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../engine/rules.js';
import { isOn, volumeOf } from '../../state/sound-settings.js';
import type { SettingValues } from '../../state/settings.js';
import { showAnswer } from '../streak-warning.js';
import type { BoardTemplates, ViewData } from '../view-data.js';
import { button, slider, toggle } from '../widgets.js';
import './english.js';
import { renderHelp } from './help.js';
import { renderRecords, type RecordsActions, type RecordsView } from './records.js';
import { shows, type Dialog } from '../../state/state.js';
import type { Post } from '../../state/messages.js';

export interface DialogView<G extends GameTypes> extends Omit<RecordsView<G>, 'records'> {
  templates: Pick<BoardTemplates, 'panels'>;
  records?: RecordsView<G>['records'];
}

export interface DialogActions<G extends GameTypes> extends RecordsActions<G> {
  importText: (text: string) => unknown;
  useSettings: (values: SettingValues) => unknown;
  erase: () => unknown;
}

function renderSound<G extends GameTypes>(
  { state, translator: { t, number } }: ViewData<G>,
  post: Post<G>,
): unknown {
  const set = (values: SettingValues): void => post({ kind: 'settings', values });
  const level = volumeOf(state.settings);
  return [
    toggle(t('effects'), isOn(state, 'sound'), (sound) => set({ sound })),
    toggle(t('music'), isOn(state, 'music'), (music) => set({ music })),
    slider(t('volume'), level, [0, 100], number(level), (volume) => set({ volume })),
  ];
}

/** Undefined while other code that it needs is on its way. */
export function renderBody<G extends GameTypes>(
  dialog: Dialog,
  view: DialogView<G>,
  actions: DialogActions<G>,
): unknown {
  const { t } = view.translator;
  const {
    records,
    templates: { panels },
  } = view;
  if (!panels) return undefined;
  const back = (): void => actions.post({ kind: 'dialog', dialog: { name: 'records' } });
  const ask = (question: string, yes: unknown, no: string = t('cancel')): TemplateResult =>
    html`<p>${question}</p>
      <div class="actions">${yes} ${button('cancel', no, back)}</div>`;
  switch (dialog.name) {
    case 'erase':
      return ask(t('eraseWarning'), button('erase', t('erase'), actions.erase));
    case 'endsStreak':
      return html`<p>${t('streakWarning')}</p>
        <div class="actions">
          ${button('answer', t('seeAnyway'), () => showAnswer(view.state, actions.post, dialog.command))}
          ${button('cancel', t('cancel'), () => actions.post({ kind: 'dialog' }), true)}
        </div>`;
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
      return renderHelp(view, panels.help());
    case 'settings':
      return [shows(view.state, 'sound') ? renderSound(view, actions.post) : nothing, panels.settings()];
    case 'records':
      return (
        records && [
          shows(view.state, 'records') ? panels.wins?.(records.wins) : nothing,
          renderRecords({ ...view, records }, actions),
        ]
      );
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
