import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../engine/rules.js';
import type { SettingValues } from '../../../shell/state/settings.js';
import { keyLabels } from '../../../shell/ui/key-labels.js';
import type { ViewData } from '../../../shell/ui/view-data.js';
import { button, keyList, slider, toggle } from '../../../shell/ui/widgets.js';
import { ACTIONS, controlsOf, NO_CHOICES, RANGES, type Action, type Handling } from '../input/handling.js';
import { paletteOf, showsMarks, showsPad } from '../features.js';
import { keyButton } from './key-button.js';
import { shows } from '../../../shell/state/state.js';

export interface Editing {
  /** The action that the next key will be given to. */
  listeningFor?: Action;
  listenFor: (action?: Action) => void;
  set: (values: SettingValues) => void;
  say: (note: string) => void;
}

function renderSlider<G extends GameTypes>(
  { state, translator: { t } }: ViewData<G>,
  name: keyof Handling,
  { set }: Editing,
): TemplateResult {
  const count = controlsOf(state).value(name);
  const isSpeed = name === 'softDrop';
  const isInstant = isSpeed ? count === RANGES.softDrop[1] : name === 'arr' && !count;
  const shown = isInstant ? t('instant') : t(isSpeed ? 'rowsPerSecond' : 'milliseconds', { count });
  return slider(t(isSpeed ? 'softDropSpeed' : name), count, RANGES[name], shown, (value) =>
    set({ [`tetris.${name}`]: value }),
  );
}

function renderBinding<G extends GameTypes>(
  { state, translator }: ViewData<G>,
  action: Action,
  editing: Editing,
): TemplateResult {
  const { t } = translator;
  const { listenFor, set, say } = editing;
  const controls = controlsOf(state);
  const isListening = editing.listeningFor === action;
  const text = isListening ? t('pressKey') : keyLabels(translator, state.settings, controls.keysOf(action));
  const bind = (code: string, sign: SettingValues): void => {
    const owner = controls.actionOf(code);
    const values = controls.binding(action, code);
    const labels = (codes: string[]): string => keyLabels(translator, state.settings, codes);
    set({ ...values, ...sign });
    const left = owner && owner !== action && String(values[`tetris.key.${owner}`]).split(' ');
    say(left ? t('keyTaken', { key: labels([code]), action: t(owner), keys: labels(left) }) : '');
  };
  const setListening = (listens: boolean): void => listenFor(listens ? action : undefined);
  return keyButton({
    label: t(action),
    text,
    isListening,
    takesEscape: action === 'pause',
    setListening,
    bind,
  });
}

export function renderHandling<G extends GameTypes>(view: ViewData<G>, editing: Editing): TemplateResult {
  const { state } = view;
  const { t } = view.translator;
  const { set } = editing;
  return html`${toggle(t('marks'), showsMarks(state), (on) => set({ 'tetris.marks': on }))}
  ${toggle(t('conventional'), paletteOf(state) === 'conventional', (on) => set({ 'tetris.conventional': on }))}
  ${shows(state, 'touch') ? toggle(t('touchButtons'), showsPad(state), (on) => set({ 'tetris.pad': on })) : nothing}
  ${(['das', 'arr', 'softDrop'] as const).map((name) => renderSlider(view, name, editing))}`;
}

export function renderKeys<G extends GameTypes>(
  view: ViewData<G>,
  editing: Editing,
  actions: Action[],
): TemplateResult {
  const { t } = view.translator;
  return html`<p class="section">${t('keys')}</p>
    ${keyList(actions.map((action) => [t(action), renderBinding(view, action, editing)]))}`;
}

export function renderSettings<G extends GameTypes>(view: ViewData<G>, editing: Editing): unknown {
  const restore = button('defaults', view.translator.t('defaults'), () => editing.set(NO_CHOICES));
  return [renderHandling(view, editing), renderKeys(view, editing, ACTIONS), restore];
}
