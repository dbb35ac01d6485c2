// The ways in which a design can leave the maker, and what each keeps secret.
import type { PageKind } from '../design.js';
import { t } from '../language.js';
import type { SNIPPETS } from '../output/snippets.js';
import { icon, type Choice } from './fields.js';

export type Format = 'page' | 'links' | 'files' | keyof typeof SNIPPETS;

/** For a card with a list of people. */
export const LIST_FORMATS: Choice<Format>[] = [
  [
    'links',
    t('A link for each'),
    icon('M2 4h4v4H2zM8 5h14v2H8zM2 10h4v4H2zM8 11h14v2H8zM2 16h4v4H2zM8 17h14v2H8z'),
  ],
  ['files', t('A file for each'), icon('M8 1h8v5h5v12H8zM3 6h3v14h11v3H3z')],
];

export const FORMATS: Choice<Format>[] = [
  ['page', t('A finished page'), icon('M5 2h9v6h6v14H5zM15.5 2L20 6.5h-4.5z')],
  [
    'html',
    t('HTML for my page'),
    icon('M8 6l1.6 1.6L5.2 12l4.4 4.4L8 18l-6-6zM16 6l6 6-6 6-1.6-1.6 4.4-4.4-4.4-4.4z'),
  ],
  ['iframe', t('An iframe'), icon('M2 4h20v16H2V4m2 4v10h16V8zM6 10h12v6H6z')],
  ['wordpress', 'WordPress', icon('M3 4h5v2H5v12h3v2H3zM21 4v16h-5v-2h3V6h-3V4zM8 9h8v2H8zM8 13h8v2H8z')],
];
const SEALED = t(
  'What a win reveals doesn’t show in View Source. Still, a static page can’t keep a secret from a programmer, so don’t put anything of real value in it.',
);
const SECRECY: Record<Format, string> = {
  page: SEALED,
  links: SEALED,
  files: SEALED,
  iframe: SEALED,
  html: t('What a win reveals can be read in your page’s source, so don’t put anything of real value in it.'),
  wordpress: t(
    'A calendar’s doors are kept on your server until their day. Anything else can be read in the page’s source.',
  ),
};
const FRAME_FORGETS = t(
  'If the file is on another site than your page, Safari forgets a visitor’s doors each time it quits. Keep the file on your own site, or link to it instead.',
);
const BROWSERS_FORGET = t(
  'Safari may forget a visitor’s doors after seven days away. The calendar’s link button gives them a link that brings their doors back, so mention it when you announce the calendar.',
);

export function adviceOn(format: Format, kind: PageKind): string[] {
  if (kind === 'contest')
    return [
      format === 'wordpress'
        ? t('In WordPress the plugin takes the entries, keeps the list, and has the desk.')
        : t(
            'Once people have entered, leave the game, its shape and its difficulty as they are, or their entries won’t count.',
          ),
    ];
  const forgetting = format === 'iframe' ? `${FRAME_FORGETS} ${BROWSERS_FORGET}` : BROWSERS_FORGET;
  return [SECRECY[format], ...(kind === 'calendar' ? [forgetting] : [])];
}
