// Where the owner is, as the address's hash: `#card/KEY`, and then `/preview` or `/desk`. `#card` is the last card, and `#card/new` a new one.
import { KINDS, type Kind } from './design.js';
import type { Entry } from './designs/storage.js';

export interface Place {
  kind?: Kind;
  key?: string;
  isPreview: boolean;
  isDesk: boolean;
}

export function placeInAddress(): Place {
  const [kind, key, pane] = location.hash.slice(1).split('/');
  return {
    kind: KINDS.find((name) => name === kind),
    key,
    isPreview: pane === 'preview',
    isDesk: kind === 'contest' && pane === 'desk',
  };
}

export function addressOf({ kind, key }: Pick<Entry, 'kind' | 'key'>): string {
  return `#${kind}/${key}`;
}
