import { html, nothing, type TemplateResult } from 'lit';
import { codeOf } from '../../../browser/keyboard.js';
import type { TetrisGame } from '../../../engine/tetris/types.js';
import type { Cabinet } from '../../shared/cabinet.js';
import { CONTROL_GROUPS } from '../../shared/play/setup.js';
import type { Translate } from '../../shared/i18n/wording.js';
import { keyList } from '../../shared/ui/dialogs/dialog.js';
import { button, slider, toggle } from '../../shared/ui/widgets.js';
import { ACTIONS, RANGES, type Action, type Handling, type HandlingSettings } from '../input/handling.js';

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

export class SettingsView {
  /** The action that the next key will be given to. */
  private listeningFor?: Action;
  private coarsePointer?: MediaQueryList;

  constructor(
    private readonly cabinet: Cabinet<TetrisGame>,
    private readonly settings: HandlingSettings,
  ) {}

  get showsMarks(): boolean {
    return this.cabinet.preferences.get('tetris.marks', this.cabinet.director.setup.theme === 'contrast');
  }

  /** A host that lists `touch` by name wants the buttons, whatever the screen says of itself. */
  get showsPad(): boolean {
    const { preferences, director } = this.cabinet;
    const isNamed = director.setup.controls !== CONTROL_GROUPS;
    return (
      this.cabinet.shows('touch') &&
      preferences.get(
        'tetris.pad',
        isNamed || (this.coarsePointer ??= matchMedia('(any-pointer: coarse)')).matches,
      )
    );
  }

  renderKeys(): TemplateResult {
    const { t } = this.cabinet.wording;
    return keyList(ACTIONS.map((action) => [t(action), keyNames(t, this.settings.keysOf(action))]));
  }

  render(): TemplateResult {
    const { preferences } = this.cabinet;
    const { t } = this.cabinet.wording;
    return html`${toggle(t('marks'), this.showsMarks, (on) => preferences.set({ 'tetris.marks': on }))}
      ${this.cabinet.shows('touch') ? toggle(t('touchButtons'), this.showsPad, (on) => preferences.set({ 'tetris.pad': on })) : nothing}
      ${this.renderSlider('das')} ${this.renderSlider('arr')} ${this.renderSlider('softDrop')}
      <p class="section">${t('keys')}</p>
      ${keyList(ACTIONS.map((action) => [t(action), this.renderBinding(action)]))}
      ${button('defaults', t('defaults'), () => this.settings.restoreDefaults())}`;
  }

  private renderSlider(name: keyof Handling): TemplateResult {
    const { t } = this.cabinet.wording;
    const count = this.settings.value(name);
    const isSpeed = name === 'softDrop';
    const isInstant = isSpeed ? count === RANGES.softDrop[1] : name === 'arr' && !count;
    const shown = isInstant ? t('instant') : t(isSpeed ? 'rowsPerSecond' : 'milliseconds', { count });
    return slider(t(isSpeed ? 'softDropSpeed' : name), count, RANGES[name], shown, (value) =>
      this.cabinet.preferences.set({ [`tetris.${name}`]: value }),
    );
  }

  private listenFor(action?: Action): void {
    this.listeningFor = action;
    this.cabinet.host.requestUpdate();
  }

  private renderBinding(action: Action): TemplateResult {
    const { t } = this.cabinet.wording;
    const isListening = this.listeningFor === action;
    const text = isListening ? t('pressKey') : keyNames(t, this.settings.keysOf(action));
    const take = (event: KeyboardEvent): void => {
      const code = codeOf(event);
      if (this.listeningFor !== action || RESERVED_KEYS.test(code)) return;
      event.preventDefault();
      if (code !== 'Escape' || action === 'pause') this.settings.bind(action, code);
      // Firefox clicks a button when Space comes up, even after this.
      const button = event.currentTarget as Element;
      if (code === 'Space') button.addEventListener('keyup', (up) => up.preventDefault(), { once: true });
      this.listenFor();
    };
    const listen = (event: Event): void => {
      (event.currentTarget as HTMLElement).focus();
      this.listenFor(action);
    };
    return html`<button
      class="binding ${isListening ? 'primary' : ''}"
      part="button key"
      aria-label="${t(action)}: ${text}"
      @click=${listen}
      @keydown=${take}
      @blur=${() => isListening && this.listenFor()}
    >
      ${text}
    </button>`;
  }
}
