// A game as a field of the form that it is in.
import type { ReactiveElement } from 'lit';
import type { Translator } from '../i18n/translator.js';

export function showInForm(
  host: ReactiveElement & { required?: boolean },
  internals: ElementInternals,
  value: string | undefined,
  { t }: Translator,
): void {
  // The browser points at this, and gives it the focus, when it refuses to send the form.
  const frame = host.shadowRoot?.querySelector<HTMLElement>('.frame') ?? undefined;
  internals.setFormValue(value ?? '');
  internals.setValidity({ valueMissing: Boolean(host.required) && !value }, t('finishFirst'), frame);
}
