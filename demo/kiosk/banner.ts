// The strip above the demonstration: what to do, and whatever the operator should mend.
import { html, type TemplateResult } from 'lit';
import { captionedButton } from './buttons.js';
import type { KioskText } from './text.js';

interface Banner {
  isAttract: boolean;
  /** What is wrong in the settings. */
  faults: string[];
  cannotSave: boolean;
  isLogoMissing: boolean;
  /** Leads back to the game that Home left, if there is one. */
  goOn?: () => unknown;
}

/** The maker shows this page in a frame that may store nothing. */
const isPreview = location.protocol === 'blob:';

export function renderBanner(text: KioskText, banner: Banner): TemplateResult {
  const { isAttract, goOn } = banner;
  const faults = [
    ...(banner.cannotSave && !isPreview ? [text.cannotSave] : []),
    ...banner.faults,
    ...(banner.isLogoMissing ? ['The logo is not in the kiosk’s folder, or is no picture.'] : []),
  ];
  const prompt = html`<p class=${isAttract ? 'invitation' : ''}>${isAttract ? text.touch : text.choose}</p>`;
  return html`<div class="banner" .style=${`--faults: ${faults.length}`}>
    ${goOn ? captionedButton('continue main', 'play', text.goOn, goOn) : prompt}
    ${faults.map((fault) => html`<p class="fault" role="alert">${fault}</p>`)}
  </div>`;
}
