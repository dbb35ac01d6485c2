// The leaderboard that a contest's design describes.
import type { Design } from '../design.js';
import { actionOf } from './addresses.js';

export interface Leaderboard {
  attributes: Record<string, string>;
  terms: string;
}

/** Two contests can share a folder. */
export function listNameOf({ id }: Design): string {
  return `entries-${id}.json`;
}

export function leaderboardOf(design: Design, gameId: string): Leaderboard {
  const { closes, language, terms } = design;
  const attributes = {
    for: gameId,
    src: listNameOf(design),
    action: actionOf(design),
    closes,
    rows: '10',
    lang: language,
  };
  return {
    attributes: Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)),
    terms: terms.trim(),
  };
}
