// Changes to what a shape is made from. The tiles change with them, in one step.
import type { Design } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { tracedFace } from './face.js';
import { traceShape } from './sources.js';

let lastTracing: Promise<unknown> = Promise.resolve();

/** Each waits for the one before it, so that none is traced from a design that is about to change. */
function inTurn({ attempt }: Editor, work: () => Promise<void>): void {
  const tracing = lastTracing.then(work);
  lastTracing = tracing.catch(() => {});
  attempt(() => tracing);
}

/** A picture or an emoji brings its colour and takes it away again. Any other change leaves the owner's choice. */
function keepsColour({ shape }: Design, changes: Partial<Design>): boolean {
  return 'size' in changes || [shape, changes.shape].every((one) => one !== 'picture' && one !== 'emoji');
}

export function reshape(editor: Editor, changes: Partial<Design>, undoText?: string): void {
  inTurn(editor, async () => {
    const shaped = { ...changes, ...(await traceShape({ ...editor.design, ...changes })) };
    if (keepsColour(editor.design, changes)) shaped.foliage = editor.design.foliage;
    const design = { ...editor.design, ...shaped };
    const all = { ...shaped, ...(design.isFaceTraced && { face: await tracedFace(design) }) };
    if (undoText) editor.replace(all, undoText);
    else editor.change(all);
  });
}

/** The change shows at once, and a face that goes with the tiles follows them. */
export function changeTiles(editor: Editor, changes: Partial<Design>): void {
  editor.change(changes);
  const { drawing } = editor.design;
  const isWanted = (): boolean => editor.design.isFaceTraced && editor.design.drawing === drawing;
  inTurn(editor, async () => {
    const face = isWanted() ? await tracedFace(editor.design) : '';
    if (isWanted()) editor.change({ face });
  });
}

/** A shape that was traced from the logo follows it, and so does a face that is the logo. */
export function changeBrand(
  editor: Editor,
  changes: Partial<Design> & Pick<Design, 'logo'>,
  undoText: string,
): void {
  const { logo, shape, shapePicture, face } = editor.design;
  const follows = logo !== '' && shapePicture === logo;
  const all = {
    ...changes,
    ...(follows && { shapePicture: changes.logo }),
    ...(logo !== '' && face === logo && { face: changes.logo }),
  };
  if (follows && shape === 'picture')
    reshape(editor, { ...all, shape: changes.logo ? shape : 'fir' }, undoText);
  else editor.replace(all, undoText);
}
