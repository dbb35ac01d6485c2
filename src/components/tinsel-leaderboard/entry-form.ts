// The entry form: what it shows, and what Send does.
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { ContestEntry } from '../../browser/storage/contest-entry.js';
import { fire, reportError } from '../../shell/fire.js';
import type { TextKey } from '../../shell/i18n/messages.js';
import type { Translator } from '../../shell/i18n/translator.js';
import { replaceText } from '../../shell/ui/widgets.js';
import { LONGEST_EMAIL, LONGEST_ENTRY_NAME, readEmail, readName, sendEntry, type Answer } from './sending.js';

export interface FormView {
  translator: Translator;
  action: string;
  entry?: ContestEntry;
  hasTerms: boolean;
  helpAdvice: TextKey;
}

export interface FormPorts {
  host: ReactiveElement;
  taken: (replay: string) => void;
  closed: () => void;
}

type Field = 'name' | 'email' | 'terms';

const FIELD_AT_FAULT: Partial<Record<TextKey, Field>> = {
  needsName: 'name',
  needsEmail: 'email',
  needsTerms: 'terms',
};

function fieldOf(form: HTMLFormElement, name: Field): HTMLInputElement | null {
  return form.querySelector(`input[name=${name}]`);
}

/** A page's own shortcuts can't tell that a field in here has the keys. */
function keepKey(event: KeyboardEvent): void {
  if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
}

export class EntryForm {
  private isSending = false;
  /** What is said of one game. A later game makes it old. */
  private answer?: Answer & { replay?: string };

  constructor(private readonly ports: FormPorts) {}

  render(view: FormView): TemplateResult {
    const { translator, entry, hasTerms } = view;
    const { t } = translator;
    const answer = this.answer?.replay === entry?.replay ? this.answer : undefined;
    const isSent = entry?.isSent === true;
    const isReady = entry && !entry.assisted && !isSent && !this.isSending;
    const text = answer?.text ?? (isSent ? 'entrySent' : undefined);
    const isWrong = (field: Field): unknown => (text && FIELD_AT_FAULT[text] === field ? 'true' : nothing);
    const label = this.isSending ? 'sendingEntry' : answer?.error ? 'sendAgain' : 'sendEntry';
    return html`<form
      part="form"
      class=${isSent ? 'sent' : ''}
      novalidate
      @submit=${(event: Event) => this.submit(event, view)}
      @keydown=${keepKey}
      @keypress=${keepKey}
      @keyup=${keepKey}
    >
      <div class="fields" ?inert=${isSent}>
        <label
          >${t('entryName')}<input
            type="text"
            name="name"
            autocomplete="nickname"
            required
            maxlength=${LONGEST_ENTRY_NAME}
            aria-invalid=${isWrong('name')}
        /></label>
        <label
          >${t('entryEmail')}<input
            type="email"
            name="email"
            autocomplete="email"
            required
            maxlength=${LONGEST_EMAIL}
            aria-invalid=${isWrong('email')}
        /></label>
        ${
          hasTerms
            ? html`<div class="terms" id="terms"><slot name="terms"></slot></div>
                <label class="agreement"
                  ><input
                    type="checkbox"
                    name="terms"
                    required
                    aria-describedby="terms"
                    aria-invalid=${isWrong('terms')}
                  />${t('agreeToTerms')}</label
                >`
            : nothing
        }
        <button class="primary" part="button send" aria-disabled=${isReady ? nothing : 'true'}>
          <span>${replaceText(t(label))}</span>
        </button>
      </div>
      <p class="answer" part="note" role="status" tabindex="-1">
        ${replaceText([text && t(text), answer?.reason].filter(Boolean).join(' '))}
      </p>
    </form>`;
  }

  private async submit(event: Event, { action, entry, helpAdvice }: FormView): Promise<void> {
    event.preventDefault();
    if (this.isSending || entry?.isSent) return;
    const form = event.target as HTMLFormElement;
    const name = readName(fieldOf(form, 'name')?.value ?? '');
    const email = readEmail(fieldOf(form, 'email')?.value ?? '');
    const refuse = (text: TextKey): void => this.show(form, { isTaken: false, text }, entry?.replay);
    if (!entry) return refuse('playToEnter');
    if (entry.assisted) return refuse(helpAdvice);
    if (!name) return refuse('needsName');
    if (!email) return refuse('needsEmail');
    if (fieldOf(form, 'terms')?.checked === false) return refuse('needsTerms');

    const { host, taken, closed } = this.ports;
    const { replay } = entry;
    [this.isSending, this.answer] = [true, undefined];
    host.requestUpdate();
    const answer = await sendEntry(action, { name, email, replay });
    this.isSending = false;
    this.show(form, answer, replay);
    if (answer.error) reportError(host, answer.error);
    if (answer.text === 'contestClosed') closed();
    if (!answer.isTaken) return;
    // The fields go, and the next entrant on this device may be someone else.
    if (form.matches(':focus-within'))
      form.querySelector<HTMLElement>('.answer')?.focus({ preventScroll: true });
    form.reset();
    taken(replay);
    fire(host, 'entry-sent', { name, replay });
  }

  private show(form: HTMLFormElement, answer: Answer, replay?: string): void {
    const field = FIELD_AT_FAULT[answer.text];
    this.answer = { ...answer, replay };
    this.ports.host.requestUpdate();
    if (field) fieldOf(form, field)?.focus();
  }
}
