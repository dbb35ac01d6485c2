import type { LitElement } from 'lit';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

type Own<Element> = {
  [
    Name in Exclude<keyof Element, keyof LitElement> as Element[Name] extends (...values: never[]) => unknown
      ? never
      : Name
  ]?: Element[Name] extends number | undefined ? number | `${number}` : Element[Name];
};

/** What a template can set on one of our tags: each property, by its own name or its attribute's. */
export type TagProps<Element> = Own<Element> & {
  [Name in keyof Own<Element> as Kebab<Name>]?: Own<Element>[Name];
};
