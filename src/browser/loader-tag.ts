/** The loader registers itself as this element, so that a script which ran before it can wait for it too. */
export const LOADER_TAG = 'tinsel-arcade-loader';

export interface Loader {
  fetchTag(tag: string): void;
}
