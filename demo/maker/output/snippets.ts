// A design as code to paste, each kind with the files that it needs.
import { strToU8 } from 'fflate';
import { hashText } from '../../../src/engine/random.js';
import { unwrap } from '../../../src/engine/typed-text.js';
import { LEADERBOARD } from '../../games.js';
import { listNameOf } from '../contest/leaderboard.js';
import type { Design, PageKind } from '../design.js';
import { attributeList, escape, escapeSigns, leaderboardTags, tagOf, toHtml } from '../markup.js';
import type { Phrase } from '../phrase.js';
import { subjectOf, type Content, type Subject } from '../subject.js';
import { entriesFile } from './entries-file.js';
import type { Files } from './kit.js';
import { finishedPage, scriptsFor, titleOf } from './page.js';
import { bytesOfPicture, extensionOf } from './picture-files.js';

export interface Snippet {
  code: string;
  steps: Phrase[];
  files: (kit: Files) => Files;
}

const FOLDER = 'tinsel';
const PLUGIN = 'tinsel-arcade-wordpress.zip';

function addressOf({ folder }: Design, path: string): string {
  const typed = unwrap(folder).replace(/^(?=www\.)/, 'https://');
  return `${(typed || FOLDER).replace(/\/+$/, '')}/${path}`;
}

function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}

const hashes = new Map<string, string>();

/** The code is written again at every key, and a calendar can have megabytes of pictures. */
function hashOf(picture: string): string {
  const hash = hashes.get(picture) ?? hashText(picture.split(',')[1]).toString(36);
  hashes.set(picture, hash);
  return hash;
}

/** Moves the pictures out into files. Each is named by its content, so that a changed one is never mistaken for the old. */
function withPictureFiles(subject: Subject, placeOf: (name: string) => string): [Subject, () => Files] {
  const pictures = new Map<string, string>();
  const filed = <T extends { src: string }>(picture: T): T => {
    const name = `tinsel-${hashOf(picture.src)}.${extensionOf(picture.src)}`;
    pictures.set(name, picture.src);
    return { ...picture, src: placeOf(name) };
  };
  const contents = subject.contents.map((content) => ({
    ...content,
    picture: content.picture && filed(content.picture),
  }));
  return [
    {
      ...subject,
      logo: subject.logo && filed(subject.logo),
      pictures: subject.pictures.map(filed),
      contents,
    },
    () => Object.fromEntries([...pictures].map(([name, picture]) => [name, bytesOfPicture(picture)])),
  ];
}

function uploadStep({ folder }: Design): Phrase {
  return unwrap(folder)
    ? ['Upload what is in the folder “{folder}” to {address}.', { folder: FOLDER, address: unwrap(folder) }]
    : ['Put the folder “{folder}” beside your page.', { folder: FOLDER }];
}

/** A contest's results, as the file that its leaderboard fetches. */
function listFiles(design: Design, kind: PageKind): Files {
  return kind === 'contest' ? { [listNameOf(design)]: strToU8(entriesFile(design.results)) } : {};
}

function html(design: Design, kind: PageKind): Snippet {
  const [subject, pictures] = withPictureFiles(subjectOf(design, kind), (name) => addressOf(design, name));
  const scripts = scriptsFor(subject);
  const tags = [tagOf(subject), ...leaderboardTags(subject, { src: addressOf(design, listNameOf(design)) })];
  const code = [
    toHtml({ name: 'link', attributes: { rel: 'stylesheet', href: addressOf(design, 'placeholder.css') } }),
    ...scripts.map((name) => `<script src="${escape(addressOf(design, name))}" defer></script>`),
    // In Markdown, only a block keeps the prizes inside the element.
    `<div style="display: contents">\n${tags.map(toHtml).join('\n')}\n</div>`,
  ].join('\n');
  const needed = (kit: Files): Files =>
    Object.fromEntries([...scripts, 'placeholder.css', 'LICENSES.txt'].map((name) => [name, kit[name]]));
  const example = (): string =>
    `<!doctype html>\n<meta name="viewport" content="width=device-width">\n<title>Example</title>\n${html({ ...design, folder: '' }, kind).code}\n`;
  return {
    code,
    steps: [
      uploadStep(design),
      ['Paste the code into your page’s HTML. The file example.html shows it at work.'],
    ],
    files: (kit) => ({
      ...inFolder(FOLDER, { ...needed(kit), ...pictures(), ...listFiles(design, kind) }),
      'example.html': strToU8(example()),
    }),
  };
}

function iframe(design: Design, kind: PageKind, fileName: string): Snippet {
  const name = `${fileName}.html`;
  const attributes = {
    src: addressOf(design, encodeURIComponent(name)),
    title: titleOf(design, kind),
    allow: 'gamepad; clipboard-write',
    style: `width: 100%; height: ${kind === 'contest' ? '1400px' : 'min(640px, 100vh)'}; border: 0`,
  };
  return {
    code: toHtml({ name: 'iframe', attributes }),
    steps: [uploadStep(design), ['Paste the code where your site builder takes embed code.']],
    files: (kit) =>
      inFolder(FOLDER, {
        [name]: strToU8(finishedPage(design, kind, kit)),
        ...(design.resultsIn === 'file' && listFiles(design, kind)),
        'LICENSES.txt': kit['LICENSES.txt'],
      }),
  };
}

function shortcode(name: string, attributes: Record<string, string | undefined>, content: string): string {
  const given = Object.entries(attributes).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return `[${name}${attributeList(Object.fromEntries(given), escapeSigns)}]${content}[/${name}]`;
}

function wordpress(design: Design, kind: PageKind): Snippet {
  const [{ tag, attributes, colours, logo, pictures, contents, leaderboard }, pictureFiles] =
    withPictureFiles(subjectOf({ ...design, entryWay: 'wordpress' }, kind), (name) => name);
  const extras = ({ picture, link }: Partial<Content> = {}): Record<string, string | undefined> => ({
    picture: picture?.src,
    alt: picture?.alt,
    link: link?.href,
    'link-text': link?.words,
  });
  const words = (content?: Pick<Content, 'text'>): string =>
    content?.text.split('\n').map(escapeSigns).join('<br>') ?? '';
  const brand = {
    ...attributes,
    // The plugin takes round brackets, which no editor turns into the end of a shortcode.
    queue: attributes.queue?.replaceAll('[', '(').replaceAll(']', ')'),
    ...Object.fromEntries(colours),
    logo: logo?.src,
    'logo-background': logo?.ground,
    ...Object.fromEntries(pictures.map(({ slot, src }) => [slot, src])),
  };
  const doors = contents.map((content) =>
    shortcode(
      'tinsel-door',
      { number: content.slot.replace('door-', ''), ...extras(content) },
      words(content),
    ),
  );
  const hasPictures = Boolean(logo) || pictures.length > 0 || contents.some(({ picture }) => picture);
  const game =
    kind === 'calendar'
      ? shortcode(tag, brand, `\n${doors.join('\n')}\n`)
      : shortcode(tag, { ...brand, ...extras(contents[0]) }, words(contents[0]));
  // The plugin supplies the list and takes the entries.
  const { closes, rows } = leaderboard?.attributes ?? {};
  return {
    code: leaderboard
      ? `${game}\n${shortcode(LEADERBOARD, { for: attributes.id, closes, rows }, words({ text: leaderboard.terms }))}`
      : game,
    steps: [
      ['Have an administrator upload {file} under Plugins, Add New, and activate it.', { file: PLUGIN }],
      ...(hasPictures
        ? [
            [
              'Add the files in the folder “pictures” to the Media Library, without renaming them.',
            ] satisfies Phrase,
          ]
        : []),
      ['Paste the code into a Shortcode block.'],
    ],
    files: (kit) => ({ [PLUGIN]: kit[PLUGIN], ...inFolder('pictures', pictureFiles()) }),
  };
}

export const SNIPPETS = { html, iframe, wordpress };

/** With the steps and the code beside the files. */
export function downloadOf({ code, files }: Snippet, steps: string[], kit: Files): Files {
  const guide = [...steps.map((step, index) => `${index + 1}. ${step}`), '', code, ''].join('\n');
  return { ...files(kit), 'read me.txt': strToU8(guide) };
}
