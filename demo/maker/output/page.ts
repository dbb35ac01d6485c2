// The finished page: one file with the game, its language and its design in it.
import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import { GameError } from '../../../src/engine/errors.js';
import type { Language } from '../../games.js';
import { paletteOf } from '../colours.js';
import { KINDS, partOf, readDesign, type Design, type Kind, type PageKind } from '../design.js';
import { escape } from '../markup.js';
import { seal, SEAL_ID, unseal } from '../sealed.js';
import { subjectOf, type Subject } from '../subject.js';
import type { Files } from './kit.js';

export interface Sealed {
  kind: PageKind;
  design: Partial<Design>;
}

/** A mail program's preview runs no script. Model-translated. */
const OPEN_IN_BROWSER: Record<Language, string> = {
  en: 'To play, open this file in a web browser.',
  de: 'Öffne diese Datei zum Spielen in einem Webbrowser.',
  es: 'Para jugar, abre este archivo en un navegador.',
  fr: 'Pour jouer, ouvrez ce fichier dans un navigateur.',
  ja: '遊ぶには、このファイルをウェブブラウザで開いてください。',
  zh: '请用浏览器打开此文件来玩。',
};
export const KIND_NAMES: Record<Kind, string> = {
  card: 'Card',
  calendar: 'Advent calendar',
  game: 'Game',
  exercise: 'Exercise',
  kiosk: 'Kiosk',
};

export function scriptsFor({ tag, attributes: { lang, practice } }: Subject): string[] {
  return [
    `${tag}.js`,
    ...(practice ? ['tetris-board.js'] : []),
    ...(lang === 'en' ? [] : [`locales/${lang}.js`]),
  ];
}

export function fileNameOf({ title }: Design, kind: Kind): string {
  const words = title
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ß', 'ss')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 40) ?? kind;
}

export function finishedPage(design: Design, kind: PageKind, kit: Files): string {
  const subject = subjectOf(design, kind);
  const { background, text } = paletteOf(design);
  const title = escape(design.title.trim() || KIND_NAMES[kind]);
  const scripts = [...scriptsFor(subject), 'finished-page.js'].map((name) =>
    strFromU8(kit[name]).replace(/<(?=\/script|!--)/gi, '\\x3c'),
  );
  return `<!doctype html>
<html lang="${design.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="${background}">
<meta property="og:title" content="${title}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>
html, body, main { height: 100%; margin: 0 }
html { background: ${background}; color: ${text}; font-family: system-ui, sans-serif }
main > :not(tetris-diagram)::part(frame) { border-radius: 0 }
main > tetris-diagram { display: block; width: min(360px, 100% - 32px); margin: auto; padding-block: 16px }
main > p { margin: 0; padding: 3em 1em; text-align: center }
</style>
<main><noscript><p>${escape(OPEN_IN_BROWSER[design.language])}</p></noscript></main>
<script type="text/plain" id="${SEAL_ID}">${seal({ kind, design: partOf(design, kind) })}</script>
${scripts.map((code) => `<script>${code}</script>`).join('\n')}
</html>
`;
}

/** The design in a finished page, whatever a host or a mail program has added to it. */
export function readPage(page: string): { kind: Kind; design: Partial<Design> } {
  const sealed = new DOMParser().parseFromString(page, 'text/html').getElementById(SEAL_ID)?.textContent;
  if (!sealed) throw new GameError('bad-data', 'That file is not a page from this maker.');
  let data: unknown;
  try {
    data = unseal(sealed);
  } catch {
    // It is named below.
  }
  if (!v.is(v.object({ kind: v.string(), design: v.unknown() }), data))
    throw new GameError('bad-data', 'That page is damaged or cut off.');
  const design = readDesign(data.design);
  const kind = KINDS.find((name) => name === data.kind);
  if (!kind) throw new GameError('newer-version', 'That page is from a later version of the maker.');
  return { kind, design: partOf(design, kind) };
}
