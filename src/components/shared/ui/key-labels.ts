import { keyName } from '../../../browser/key-names.js';
import type { Wording } from '../i18n/wording.js';
import { setting, type Settings } from '../play/settings.js';

export function keyLabels({ t }: Wording, settings: Settings, codes: readonly string[]): string {
  const names = codes.map((code) =>
    code === 'Space' ? t('space') : keyName(code, setting<string>(settings, `sign.${code}`, '')),
  );
  return [...new Set(names)].join(', ') || '–';
}
