import type { Wording } from '../../shared/i18n/wording.js';
import type { Help } from '../../shared/ui/scene.js';
import { renderLesson } from '../view/teaching.js';

export function helpOf({ t }: Wording, hasHints: boolean): Help {
  const keys: Help['keys'] = [
    [t('moveCursor'), ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']],
    [t('turnTile'), ['Space', 'KeyD']],
    [t('reverseMode'), ['KeyS']],
    [t('lockTile'), ['KeyL']],
    [t('undo'), ['KeyU']],
    [t('redo'), ['KeyR']],
    [t('pause'), ['KeyP', 'Escape']],
  ];
  if (hasHints) keys.push([t('hint'), ['KeyH']]);
  return {
    lesson: renderLesson(),
    rules: t('treeRules'),
    touch: t('treeTouch'),
    mouse: t('treePointer'),
    keys,
    pad: t('treePad'),
  };
}
