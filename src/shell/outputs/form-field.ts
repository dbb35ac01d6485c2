// A game as a field of the form that it is in.
import type { ReactiveElement } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import type { Translator } from '../i18n/translator.js';
import type { ElementState } from '../state/state.js';

export function showInForm(
  host: ReactiveElement & { required?: boolean },
  internals: ElementInternals,
  { entry }: ElementState<GameTypes>,
  { t }: Translator,
): void {
  // The browser points at this, and gives it the focus, when it refuses to send the form.
  const frame = host.shadowRoot?.querySelector<HTMLElement>('.frame') ?? undefined;
  internals.setFormValue(entry?.replay ?? '');
  internals.setValidity({ valueMissing: Boolean(host.required) && !entry }, t('finishFirst'), frame);
}
