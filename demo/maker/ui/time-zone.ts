import type { TemplateResult } from 'lit';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { menu, type Choice } from './fields.js';

const TIME_ZONES = Intl.supportedValuesOf('timeZone');

export function timeZoneMenu(label: string, { design, change }: Editor): TemplateResult {
  const zones = [...new Set([design.timeZone, ...TIME_ZONES])].filter(Boolean).sort();
  return menu(
    label,
    [
      ['', t('Each visitor’s own time zone')],
      ...zones.map((zone): Choice<string> => [zone, zone.replaceAll('_', ' ')]),
    ],
    design.timeZone,
    (timeZone) => change({ timeZone }),
  );
}
