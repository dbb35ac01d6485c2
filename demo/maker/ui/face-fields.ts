// The owner's picture inside the puzzle.
import { html, nothing } from 'lit';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { ROOM } from '../pictures/upload.js';
import { changeTiles } from '../shape/changes.js';
import { checkbox, hint, pictureField } from './fields.js';

export function renderFace(editor: Editor): unknown[] {
  const { shape, shapePicture, logo, face, isFaceTraced } = editor.design;
  const canBeTraced = shape === 'picture' && Boolean(shapePicture);
  const take = (picture: string): void => editor.change({ face: picture, isFaceTraced: false });
  const trace = (isOn: boolean): void => {
    if (face && !isFaceTraced) editor.replace({ face: '' }, t('The picture is removed.'));
    changeTiles(editor, isOn ? { isFaceTraced: true } : { isFaceTraced: false, face: '' });
  };
  return [
    canBeTraced ? checkbox(t('Show this picture inside the shape'), isFaceTraced, trace) : nothing,
    canBeTraced && isFaceTraced
      ? nothing
      : pictureField(editor, {
          words: {
            add: t('Put a picture inside'),
            change: t('Change the picture inside'),
            remove: t('Remove the picture inside'),
          },
          picture: face,
          room: ROOM.face,
          take,
          remove: () => editor.replace({ face: '' }, t('The picture is removed.')),
        }),
    logo && !face && !canBeTraced
      ? html`<div class="row"><button @click=${() => take(logo)}>${t('Put my logo inside')}</button></div>`
      : nothing,
    hint(t('It comes to light as the power spreads, and shows whole at the win.')),
  ];
}
