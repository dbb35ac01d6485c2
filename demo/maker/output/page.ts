// The finished page: one file with the game, its language and its design in it.
import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import { LEADERBOARD } from '../../games.js';
import { PREFERS_DARK } from '../../scenes.js';
import { paletteOf } from '../colours.js';
import { KINDS, readDesign, type Design, type Kind, type PageKind } from '../design.js';
import { escape } from '../markup.js';
import { publishedPart } from '../parts.js';
import { addressedTo } from '../people/placeholder.js';
import { MakerError } from '../phrase.js';
import { kindName } from '../scene-words.js';
import { seal, SEAL_ID, unseal } from '../sealed.js';
import { subjectOf, type Subject } from '../subject.js';
import { textIn } from '../texts/index.js';
import type { Files } from './kit.js';

export interface Sealed {
  kind: PageKind;
  design: Partial<Design>;
  /** The one person whose card this file is. */
  name?: string;
}

/** Version 1 put no limit on a picture's weight, and its heaviest page is about 90 MB. */
export const LARGEST_PAGE_MB = 128;
const PAGE_SCRIPT = 'finished-page.js';
/** The game leaves room for the top of the leaderboard, so that visitors know to scroll. */
const CONTEST_STYLE = `main { height: auto; padding-bottom: 24px }
main > :first-child { height: clamp(min(100svh, 480px), 100svh - 72px, 720px) }
main > ${LEADERBOARD} { width: min(640px, 100% - 16px); margin: 12px auto 0 }
`;

export function scriptsFor({ tag, attributes: { lang, practice }, leaderboard }: Subject): string[] {
  return [
    `${tag}.js`,
    ...(practice ? ['tetris-board.js'] : []),
    ...(leaderboard ? [`${LEADERBOARD}.js`] : []),
    ...(lang === 'en' ? [] : [`locales/${lang}.js`]),
  ];
}

export function titleOf(design: Design, kind: Kind, name?: string): string {
  const { title, language } = kind === 'card' ? addressedTo(design, name) : design;
  return title.trim() || textIn(language, kindName(kind, design));
}

/** About how many bytes the page has. Pictures are most of a design, and deflating gains nothing on them. */
export function weightOf(design: Design, kind: PageKind, sizes: Record<string, number>): number {
  const {
    logo,
    backdrop,
    face,
    shapePicture,
    greeting,
    doors = [],
    results = [],
  } = publishedPart(design, kind);
  const lengths = [
    ...[...scriptsFor(subjectOf(design, kind)), PAGE_SCRIPT].map((name) => sizes[name]),
    ...[logo, backdrop, face, shapePicture, greeting?.picture, ...doors.map(({ picture }) => picture)].map(
      (picture = '') => picture.length,
    ),
    ...results.map(({ replay }) => replay.length),
  ];
  return lengths.reduce((sum, length) => sum + length);
}

export function finishedPage(design: Design, kind: PageKind, kit: Files, name?: string): string {
  const subject = subjectOf(design, kind);
  const [light, dark] = [paletteOf(design, false), paletteOf(design, true)];
  const title = escape(titleOf(design, kind, name));
  const scripts = [...scriptsFor(subject), PAGE_SCRIPT].map((path) =>
    strFromU8(kit[path]).replace(/<(?=\/script|!--)/gi, '\\x3c'),
  );
  // A mail program's preview runs no script.
  const advice = escape(textIn(design.language, 'To play, open this file in a web browser.'));
  return `<!doctype html>
<html lang="${design.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" media="${PREFERS_DARK}" content="${dark.background}">
<meta name="theme-color" content="${light.background}">
<meta property="og:title" content="${title}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>
html, body, main { height: 100%; margin: 0 }
html { background: ${light.background}; color: ${light.text}; font-family: system-ui, sans-serif }
@media ${PREFERS_DARK} { html { background: ${dark.background}; color: ${dark.text} } }
main > :first-child:not(tetris-diagram)::part(frame) { border-radius: 0 }
main > tetris-diagram { display: block; width: min(360px, 100% - 32px); margin: auto; padding-block: 16px }
main > p { margin: 0; padding: 3em 1em; text-align: center }
${subject.leaderboard ? CONTEST_STYLE : ''}</style>
<main><noscript><p>${advice}</p></noscript></main>
<script type="text/plain" id="${SEAL_ID}">${seal({ kind, design: publishedPart(design, kind), name })}</script>
${scripts.map((code) => `<script>${code}</script>`).join('\n')}
</html>
`;
}

/** The design in a finished page, whatever a host or a mail program has added to it. */
export function readPage(page: string): { kind: PageKind; design: Design } {
  const sealed = new DOMParser().parseFromString(page, 'text/html').getElementById(SEAL_ID)?.textContent;
  if (!sealed) throw new MakerError('bad-data', 'That file is not a page from this maker.');
  let data: unknown;
  try {
    data = unseal(sealed);
  } catch {
    // It is named below.
  }
  if (!v.is(v.object({ kind: v.string(), design: v.unknown() }), data))
    throw new MakerError('bad-data', 'That page is damaged or cut off.');
  const design = readDesign(data.design);
  const kind = KINDS.find((name) => name === data.kind);
  if (!kind || kind === 'kiosk')
    throw new MakerError('newer-version', 'That design is from a later version of the maker.');
  return { kind, design };
}
