// The themes, and which of them `auto` stands for at the moment.
import type { ReactiveElement } from 'lit';
import { distinctUntilChanged, fromEvent, map, merge, Observable, of, startWith } from 'rxjs';
import { windowOf } from '../../browser/presence.js';

export const FIXED_THEMES = ['night', 'daylight', 'retro', 'contrast'] as const;
export const THEMES = [...FIXED_THEMES, 'auto'] as const;

export type FixedTheme = (typeof FIXED_THEMES)[number];
export type Theme = (typeof THEMES)[number];

/** The page's colour scheme changes this colour, and the transition is how that is heard of. */
const PROBE_STYLE = 'position:absolute;visibility:hidden;color:CanvasText;transition:color 1ms!important';

/** A page that is only light or only dark decides. Otherwise the visitor does. */
function isDark(host: Element, prefersDark: boolean): boolean {
  const { colorScheme } = getComputedStyle(host);
  const meta = host.ownerDocument.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
  const schemes = colorScheme === 'normal' ? (meta?.content ?? '') : colorScheme;
  return /light/i.test(schemes) === /dark/i.test(schemes) ? prefersDark : /dark/i.test(schemes);
}

/** The theme to draw now, and after each change. The element must be in a document. */
export function themesOf(host: ReactiveElement, theme: Theme): Observable<FixedTheme> {
  if (theme !== 'auto') return of(theme);
  return new Observable<FixedTheme>((subscriber) => {
    const preference = windowOf(host).matchMedia('(prefers-color-scheme: dark)');
    const probe = host.ownerDocument.createElement('i');
    probe.style.cssText = PROBE_STYLE;
    host.renderRoot.prepend(probe);
    subscriber.add(() => probe.remove());
    return merge(fromEvent(preference, 'change'), fromEvent(probe, 'transitionend'))
      .pipe(
        startWith(null),
        map((): FixedTheme => (isDark(host, preference.matches) ? 'night' : 'daylight')),
        distinctUntilChanged(),
      )
      .subscribe(subscriber);
  });
}
