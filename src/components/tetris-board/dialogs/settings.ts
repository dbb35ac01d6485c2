import { html, nothing, type TemplateResult } from 'lit';
import { codeOf } from '../../../browser/keyboard.js';
import { matches } from '../../../browser/presence.js';
import type { TetrisGame } from '../../../engine/tetris/types.js';
import type { Translate } from '../../shared/i18n/wording.js';
import { shows, type Life } from '../../shared/play/life.js';
import { setting, type SettingValues } from '../../shared/play/settings.js';
import { CONTROL_GROUPS } from '../../shared/play/setup.js';
import type { Scene } from '../../shared/ui/scene.js';
import { button, keyList, slider, toggle } from '../../shared/ui/widgets.js';
import { ACTIONS, controlsOf, NO_CHOICES, RANGES, type Action, type Handling } from '../input/handling.js';

export interface Editing {
  /** The action that the next key will be given to. */
  listeningFor?: Action;
  listenFor: (action?: Action) => void;
  set: (values: SettingValues) => void;
}

const KEY_SIGNS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};
/** These belong to the browser, or can't be pressed alone in a game. */
const RESERVED_KEYS = /^(Tab$|F\d|Control|Alt|Meta|$)/;

function keyNames(t: Translate, codes: string[]): string {
  const names = codes.map((code) =>
    code === 'Space' ? t('space') : (KEY_SIGNS[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '')),
  );
  return [...new Set(names)].join(', ') || '–';
}

export function showsMarks({ settings, setup }: Life<TetrisGame>): boolean {
  return setting(settings, 'tetris.marks', setup.theme === 'contrast');
}

/** A host that lists `touch` by name wants the buttons, whatever the screen says of itself. */
export function showsPad(life: Life<TetrisGame>): boolean {
  const isNamed = life.setup.controls !== CONTROL_GROUPS;
  return (
    shows(life, 'touch') && setting(life.settings, 'tetris.pad', isNamed || matches('(any-pointer: coarse)'))
  );
}

export function renderKeys({ life, wording: { t } }: Scene<TetrisGame>): TemplateResult {
  return keyList(ACTIONS.map((action) => [t(action), keyNames(t, controlsOf(life).keysOf(action))]));
}

function renderSlider(
  { life, wording: { t } }: Scene<TetrisGame>,
  name: keyof Handling,
  { set }: Editing,
): TemplateResult {
  const count = controlsOf(life).value(name);
  const isSpeed = name === 'softDrop';
  const isInstant = isSpeed ? count === RANGES.softDrop[1] : name === 'arr' && !count;
  const shown = isInstant ? t('instant') : t(isSpeed ? 'rowsPerSecond' : 'milliseconds', { count });
  return slider(t(isSpeed ? 'softDropSpeed' : name), count, RANGES[name], shown, (value) =>
    set({ [`tetris.${name}`]: value }),
  );
}

function renderBinding(
  { life, wording: { t } }: Scene<TetrisGame>,
  action: Action,
  editing: Editing,
): TemplateResult {
  const { listenFor, set } = editing;
  const controls = controlsOf(life);
  const isListening = editing.listeningFor === action;
  const text = isListening ? t('pressKey') : keyNames(t, controls.keysOf(action));
  const take = (event: KeyboardEvent): void => {
    const code = codeOf(event);
    if (!isListening || RESERVED_KEYS.test(code)) return;
    event.preventDefault();
    if (code !== 'Escape' || action === 'pause') set(controls.binding(action, code));
    // Firefox clicks a button when Space comes up, even after this.
    const button = event.currentTarget as Element;
    if (code === 'Space') button.addEventListener('keyup', (up) => up.preventDefault(), { once: true });
    listenFor();
  };
  const listen = (event: Event): void => {
    (event.currentTarget as HTMLElement).focus();
    listenFor(action);
  };
  return html`<button
    class="binding ${isListening ? 'primary' : ''}"
    part="button key"
    aria-label="${t(action)}: ${text}"
    @click=${listen}
    @keydown=${take}
    @blur=${() => isListening && listenFor()}
  >
    ${text}
  </button>`;
}

export function renderSettings(scene: Scene<TetrisGame>, editing: Editing): TemplateResult {
  const { life } = scene;
  const { t } = scene.wording;
  const { set } = editing;
  return html`${toggle(t('marks'), showsMarks(life), (on) => set({ 'tetris.marks': on }))}
    ${shows(life, 'touch') ? toggle(t('touchButtons'), showsPad(life), (on) => set({ 'tetris.pad': on })) : nothing}
    ${(['das', 'arr', 'softDrop'] as const).map((name) => renderSlider(scene, name, editing))}
    <p class="section">${t('keys')}</p>
    ${keyList(ACTIONS.map((action) => [t(action), renderBinding(scene, action, editing)]))}
    ${button('defaults', t('defaults'), () => set(NO_CHOICES))}`;
}
