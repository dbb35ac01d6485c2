// A picture that the host has put in a slot, and whether it can be shown.
import type { ReactiveElement } from 'lit';
import { distinctUntilChanged, fromEvent, merge, of, startWith, switchMap, type Observable } from 'rxjs';
import { contentChanges } from '../../browser/presence.js';

/** A picture that has failed counts as none. */
export type PictureStatus = 'none' | 'loading' | 'ready';

/** No style of ours reaches a picture inside the host's own wrapper, such as `<picture>` or `<figure>`. */
const FILL = {
  position: 'absolute',
  inset: '0',
  width: '100%',
  height: '100%',
  maxWidth: 'none',
  margin: '0',
};

function statusOf(content: Element | undefined): Observable<PictureStatus> | Promise<PictureStatus> {
  const image = content?.matches('img') ? content : content?.querySelector('img');
  if (!image) return of(content && !(content as Partial<HTMLVideoElement>).error ? 'ready' : 'none');
  if (image !== content) {
    Object.assign(image.style, FILL);
    // A fit that the page has chosen stands.
    if (getComputedStyle(image).objectFit === 'fill') image.style.objectFit = 'var(--_fit)';
  }
  if (!image.complete) return of('loading');
  // In Firefox, a sound SVG may have no width of its own.
  return image.naturalWidth
    ? of('ready')
    : image.decode().then(
        () => 'ready',
        () => 'none',
      );
}

/** The status now, and after each change. Style the slot with `--_fit`, which is the picture's `object-fit`. */
export function slottedPicture(host: ReactiveElement, name: string): Observable<PictureStatus> {
  const contentOf = (): Element | undefined => {
    const child = [...host.children].find(({ slot }) => slot === name);
    return child?.matches('slot') ? child.assignedElements({ flatten: true })[0] : child;
  };
  return merge(
    contentChanges(host),
    fromEvent(host.renderRoot, 'slotchange'),
    fromEvent(host, 'load', { capture: true }),
    fromEvent(host, 'error', { capture: true }),
  ).pipe(
    startWith(null),
    switchMap(() => statusOf(contentOf())),
    distinctUntilChanged(),
  );
}
