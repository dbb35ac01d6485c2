// A design as code to paste. Whatever a person typed stays text in each of them.
import placeholderCss from '../../src/placeholder.css?raw';
import { TAGS, type Game } from '../games.js';

export interface Design {
  game: Game;
  attributes: Record<string, string>;
  colours: Record<string, string>;
  greeting: string;
  /** The address of the folder that holds the files. */
  folder: string;
}

/** Brackets and backslashes mean something in a shortcode, so they are escaped along with what does in HTML. */
function escape(text: string): string {
  return text.replace(/[&<>"[\]\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function attributeList(attributes: Record<string, string>): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');
}

function fileIn(folder: string, name: string): string {
  return folder.trim().replace(/([^/])$/, '$1/') + name;
}

export function styleOf({ colours }: Design): string {
  return Object.entries(colours)
    .map(([name, value]) => `--tinsel-${name}: ${value}`)
    .join('; ');
}

export const SNIPPETS = {
  HTML(design: Design): string {
    const { game, attributes, greeting, folder } = design;
    const style = styleOf(design);
    const { lang = 'en' } = attributes;
    const scripts = [`${TAGS[game]}.js`, ...(lang === 'en' ? [] : [`locales/${lang}.js`])];
    return [
      `<style>${placeholderCss.replace(/\s+/g, ' ').trim()}</style>`,
      ...scripts.map((name) => `<script src="${escape(fileIn(folder, name))}" defer></script>`),
      `<${TAGS[game]}${attributeList({ ...attributes, ...(style && { style }) })}>${greeting && `<p slot="won">${escape(greeting)}</p>`}</${TAGS[game]}>`,
    ].join('\n');
  },

  WordPress({ game, attributes, colours, greeting }: Design): string {
    return `[${TAGS[game]}${attributeList({ ...attributes, ...colours })}]${escape(greeting)}[/${TAGS[game]}]`;
  },

  iframe({ game, attributes, colours, greeting, folder }: Design): string {
    const options = new URLSearchParams({ game, ...attributes, ...colours, ...(greeting && { greeting }) });
    const frame = {
      src: `${fileIn(folder, 'embed.html')}?${options.toString()}`,
      title: attributes.label ?? 'Game',
      allow: 'gamepad; clipboard-write',
      style: 'width: 100%; height: 600px; border: 0',
    };
    return `<iframe${attributeList(frame).replaceAll('&#38;', '&amp;')}></iframe>`;
  },
};
