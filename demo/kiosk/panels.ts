// What stands beside a visitor's game, during it and after it.
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../src/shell/ui/widgets.js';
import { captionedButton, PICTURES } from './buttons.js';
import type { Initials } from './initials.js';
import type { KioskText } from './text.js';
import type { Ending } from './visit.js';

export interface FinishedVisit {
  figure: string;
  ending: Ending;
  /** For a score that made a list. */
  initials?: Initials;
}

/** The cup of the lists, struck through. */
const UNLISTED = `${PICTURES.records}M3 21L21 3`;

function renderUnlisted(text: KioskText): TemplateResult {
  return html`<p class="unlisted" role="status">${icon(UNLISTED)}<span>${text.unlisted}</span></p>`;
}

export function renderRail(text: KioskText, isHelped: boolean, goHome: () => unknown): unknown {
  return [isHelped ? renderUnlisted(text) : nothing, captionedButton('home', 'home', text.home, goHome)];
}

export function renderFinishedVisit(
  text: KioskText,
  { figure, ending, initials }: FinishedVisit,
  forWinners: string,
  goHome: () => unknown,
): TemplateResult {
  const message = ending.status === 'won' ? forWinners : '';
  return html`<p class="result">${figure}</p>
    ${message ? html`<p class="message" dir="auto" .style=${`--signs: ${message.length}`}>${message}</p>` : nothing}
    ${ending.assisted ? renderUnlisted(text) : nothing}
    ${initials?.render(text) ?? captionedButton('home main', 'home', text.home, goHome)}`;
}

export function renderHintQuestion(
  text: KioskText,
  takeHint: () => unknown,
  goOn: () => unknown,
): TemplateResult {
  return html`<p class="equation" aria-hidden="true">
      ${icon(PICTURES.hint)}${icon(PICTURES.next)}${icon(UNLISTED)}
    </p>
    <h2>${text.hintWarning}</h2>
    <div class="row">
      ${captionedButton('take-hint', 'hint', text.hint, takeHint)}
      ${captionedButton('cancel main', 'play', text.goOn, goOn)}
    </div>`;
}
