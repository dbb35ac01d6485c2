// A subject as HTML, either live or written out. What an owner typed only ever becomes text or an attribute's value.
import { COLOUR_VARIABLES, LEADERBOARD } from '../games.js';
import type { Content, Subject } from './subject.js';

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children?: (Tag | string)[];
}

const EMPTY_TAGS = ['img', 'br', 'link', 'meta'];

function contentTags({ slot, text, picture, link }: Content): Tag[] {
  const lines = text
    .split('\n')
    .flatMap((line, index) => (index ? [{ name: 'br', attributes: {} }, line] : line));
  return [
    ...(picture ? [{ name: 'img', attributes: { slot, ...picture } }] : []),
    ...(text ? [{ name: 'p', attributes: { slot }, children: lines }] : []),
    ...(link
      ? [{ name: 'a', attributes: { slot, href: link.href, target: '_blank' }, children: [link.words] }]
      : []),
  ];
}

function styleOf(colours: Subject['colours']): { style?: string } {
  const style = colours.map(([name, colour]) => `${COLOUR_VARIABLES[name]}: ${colour}`).join('; ');
  return style ? { style } : {};
}

/** `changes` are to its attributes, since each output has its own place for the list. */
export function leaderboardTags({ leaderboard, colours }: Subject, changes: Tag['attributes'] = {}): Tag[] {
  if (!leaderboard) return [];
  const attributes = {
    ...leaderboard.attributes,
    ...changes,
    ...styleOf(colours.filter(([name]) => name !== 'foliage')),
  };
  return [
    { name: LEADERBOARD, attributes, children: contentTags({ slot: 'terms', text: leaderboard.terms }) },
  ];
}

export function tagOf({ tag, attributes, colours, logo, pictures, contents }: Subject): Tag {
  const plate =
    logo?.ground &&
    `background: ${logo.ground}; box-sizing: border-box; padding: 3px 8px; border-radius: 6px`;
  const logoTags = logo
    ? [{ name: 'img', attributes: { slot: 'logo', src: logo.src, alt: '', ...(plate && { style: plate }) } }]
    : [];
  return {
    name: tag,
    attributes: { ...attributes, ...styleOf(colours) },
    children: [
      ...logoTags,
      ...pictures.map((picture) => ({ name: 'img', attributes: { ...picture, alt: '' } })),
      ...contents.flatMap(contentTags),
    ],
  };
}

/** A style is set by script, which a strict policy allows. */
function setAttributes(element: HTMLElement, { style, ...attributes }: Tag['attributes']): void {
  for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  if (style) element.style.cssText = style;
}

export function toElement({ name, attributes, children = [] }: Tag): HTMLElement {
  const element = document.createElement(name);
  setAttributes(element, attributes);
  element.append(...children.map((child) => (typeof child === 'string' ? child : toElement(child))));
  return element;
}

export function isSameTag(one: Tag | string, other: Tag | string | undefined): boolean {
  if (typeof one === 'string' || typeof other !== 'object') return one === other;
  const [children, others] = [one.children ?? [], other.children ?? []];
  return (
    one.name === other.name &&
    Object.keys({ ...one.attributes, ...other.attributes }).every(
      (name) => one.attributes[name] === other.attributes[name],
    ) &&
    children.length === others.length &&
    children.every((child, index) => isSameTag(child, others[index]))
  );
}

/** Children that are the same stay, so that no picture is decoded again. */
export function updateElement(element: HTMLElement, before: Tag, after: Tag): void {
  setAttributes(element, after.attributes);
  const kept = new Map((before.children as Tag[]).map((tag, index) => [tag, element.children[index]]));
  const children = (after.children as Tag[]).map((tag) => {
    const [same, child] = [...kept].find(([old]) => isSameTag(tag, old)) ?? [tag, toElement(tag)];
    kept.delete(same);
    return child;
  });
  for (const gone of kept.values()) gone.remove();
  children.forEach(
    (child, index) =>
      child === element.children[index] || element.insertBefore(child, element.children.item(index)),
  );
}

/** All ASCII, so that it reads the same in any encoding. Brackets and backslashes mean something in a shortcode. */
export function escape(text: string): string {
  return text.replace(/[&<>"[\]\\]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** For WordPress, which is UTF-8, and whose owners edit the code. Letters stay, and what it would retype does not. */
export function escapeSigns(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{Nd}\p{Sc}、。「」！？，：¡¿]+/gu, escape);
}

export function attributeList(
  attributes: Record<string, string>,
  escaped: (text: string) => string = escape,
): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join('');
}

export function toHtml({ name, attributes, children = [] }: Tag): string {
  const opening = `<${name}${attributeList(attributes)}>`;
  const parts = children.map((child) => (typeof child === 'string' ? escape(child) : toHtml(child)));
  const content = name.includes('-') && parts.length ? `\n  ${parts.join('\n  ')}\n` : parts.join('');
  return EMPTY_TAGS.includes(name) ? opening : `${opening}${content}</${name}>`;
}
