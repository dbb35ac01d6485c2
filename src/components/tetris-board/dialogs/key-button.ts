// A button that shows an action's keys, and takes the next key pressed as its new one.
import { html, type TemplateResult } from 'lit';
import { learnKey, legendOf } from '../../../browser/key-names.js';
import { codeOf } from '../../../browser/keyboard.js';
import type { SettingValues } from '../../../shell/state/settings.js';
import { replaceText } from '../../../shell/ui/widgets.js';

/** These belong to the browser, or can't be pressed alone in a game. */
const RESERVED_KEYS = /^(Tab$|F\d|Control|Alt|Meta|$)/;

interface KeyButton {
  label: string;
  text: string;
  isListening: boolean;
  /** Otherwise Escape only stops the listening. */
  takesEscape?: boolean;
  setListening: (isListening: boolean) => void;
  /** `sign` is the setting that remembers what is printed on the key. */
  bind: (code: string, sign: SettingValues) => void;
}

export function keyButton({
  label,
  text,
  isListening,
  takesEscape,
  setListening,
  bind,
}: KeyButton): TemplateResult {
  const take = (event: KeyboardEvent): void => {
    const code = codeOf(event);
    // Shift counts when it comes up, because it may be the start of Shift+Tab.
    const isDue = (event.key === 'Shift') === (event.type === 'keyup');
    if (!isListening || !isDue || event.repeat || RESERVED_KEYS.test(code)) return;
    event.preventDefault();
    if (code !== 'Escape' || takesEscape) {
      learnKey(event);
      bind(code, { [`sign.${code}`]: legendOf(event) ?? false });
    }
    // Firefox clicks a button when Space comes up, even after this.
    const button = event.currentTarget as Element;
    if (code === 'Space') button.addEventListener('keyup', (up) => up.preventDefault(), { once: true });
    setListening(false);
  };
  const listen = (event: Event): void => {
    (event.currentTarget as HTMLElement).focus();
    setListening(true);
  };
  return html`<button
    class="binding ${isListening ? 'primary' : ''}"
    part="button key"
    aria-label="${label}: ${text}"
    @click=${listen}
    @keydown=${take}
    @keyup=${take}
    @blur=${() => isListening && setListening(false)}
  >
    ${replaceText(text)}
  </button>`;
}
