/** The loader registers itself as this element, so that a script which ran before it can wait for it too. */
export const LOADER_TAG = 'tinsel-arcade-loader';

export interface Loader {
  /** The scenes that it has fetched, by name. */
  scenes: Record<string, unknown>;
  /** If the code fails to arrive, that is shown in the `element`. */
  fetchTag(tag: string, element?: Element | null): void;
}
