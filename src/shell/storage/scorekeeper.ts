// How a game's results are named, listed and shared.
import type { GameTypes, Rules } from '../../engine/rules.js';
import type { TextKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';

/** Before the name of a list of daily games. */
export const DAILY = 'daily/';

export type Figures = Record<string, number>;

export interface Result {
  /** The list that the game belongs in, such as `modern/sprint`. */
  listId: string;
  /** Lower is better. Null can't be ranked. */
  rank: number | null;
  figures: Figures;
  /** Whether it adds one to the wins that are counted for its list. */
  isCountedWin?: boolean;
}

export interface Scorekeeper<G extends GameTypes> {
  resultOf(game: G['state']): Result;
  /** Whether an earlier release put games of other options in this list too. */
  wasMixed?(listId: string): boolean;
  /** The heading over a finished game. */
  outcome(translator: Translator, game: G['state']): string;
  listName(translator: Translator, listId: string): string;
  /** Whether a list is of a host's own drawing, and the shape of such a game in rows of `#` and `.`. */
  isDrawn?(listId: string): boolean;
  outlineOf?(game: G['state']): string[] | undefined;
  /** The figure that ranks a game, and then the lesser ones. */
  describe(translator: Translator, listId: string, figures: Figures): string[];
  /** What a game that is not the host's is called, and whether it can be ranked. */
  guests: { name: TextKey; areRanked: boolean };
  /** Whether the last card sets the game against the player's best. */
  comparesWithBest?(game: G['state']): boolean;
  /** The words of the button that starts afresh, if not the usual ones. */
  againAfter?(game: G['state']): TextKey | undefined;
  /** Whether winning the daily game on days in a row is counted. */
  keepsStreak: boolean;
  /** What a friend needs: options for a link, or text for the element to load. */
  invitation(game: G['state'], replay: string | null): { link: Record<string, string>; text: string };
  /** How far an unfinished game has come. */
  progress(translator: Translator, game: G['state']): string;
}

export interface Scoring<G extends GameTypes> {
  rules: Rules<G>;
  scorekeeper: Scorekeeper<G>;
  /** A round that another follows keeps its save, and has no record. */
  nextRound?(game: G['state']): G['state'] | undefined;
}

/** What the key of each of a game's records starts with. */
export function recordsPrefix<G extends GameTypes>({ name }: Rules<G>): string {
  return `record/${name}/`;
}

export function figuresOf<G extends GameTypes>(
  scorekeeper: Scorekeeper<G>,
  translator: Translator,
  game: G['state'],
): string[] {
  const { listId, figures } = scorekeeper.resultOf(game);
  return [
    ...scorekeeper.describe(translator, listId, figures),
    ...(game.assisted ? [translator.t('assisted')] : []),
  ];
}
