// Finds a leaderboard's game, and follows what the leaderboard needs to know of it.
import {
  distinctUntilChanged,
  filter,
  finalize,
  from,
  map,
  Observable,
  of,
  startWith,
  switchMap,
} from 'rxjs';
import { calendarDate } from '../../browser/clock.js';
import { LOADER_TAG, type Loader } from '../../browser/loader-tag.js';
import type { ContestEntry } from '../../browser/storage/contest-entry.js';
import { optionError, type GameError } from '../../engine/errors.js';
import type { Contest } from '../../engine/contest/judge.js';
import type { GameTypes } from '../../engine/rules.js';
import { LINK, type GameLink } from '../../shell/game-link.js';
import type { TextKey } from '../../shell/i18n/messages.js';
import { isDaily } from '../../shell/state/game-request.js';
import { problemOf, screenOf, type ElementState } from '../../shell/state/state.js';
import type { LookConfig } from '../../shell/ui/look.js';

/** It is plain data, and is compared as JSON. */
export interface GameFacts {
  /** Undefined while an attribute of the game is wrong. */
  contest?: Contest;
  look: LookConfig;
  timeZone?: string;
  entry?: ContestEntry;
  /** The game that has just ended was a race of another's game, and so is no entry. */
  hasRacedGuest: boolean;
}

export interface FollowedGame extends GameFacts {
  element: HTMLElement;
  link: GameLink;
}

function factsOf(game: string, state: ElementState<GameTypes>): GameFacts {
  const { request, config, entry, identity } = state;
  const { theme, scene, timeZone } = config;
  const options = isDaily(request)
    ? { ...request.options, seed: calendarDate(Date.now(), timeZone) }
    : request.options;
  return {
    contest: problemOf(state) ? undefined : ({ game, options } as Contest),
    look: { theme, scene },
    timeZone,
    entry: entry?.day && entry.day !== options.seed ? undefined : entry,
    hasRacedGuest: identity.isGuest && screenOf(state) === 'ended',
  };
}

/** The element with that ID, now and whenever a framework puts another in its place. Null is none. */
function elementsNamed(host: Element, id: string): Observable<HTMLElement | null> {
  const root = host.getRootNode() as Document | ShadowRoot;
  const page = host.ownerDocument;
  const changes = new Observable<void>((subscriber) => {
    const next = (): void => subscriber.next();
    const observer = new MutationObserver(next);
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ['id'] });
    page.addEventListener('readystatechange', next);
    return () => {
      observer.disconnect();
      page.removeEventListener('readystatechange', next);
    };
  });
  return changes.pipe(
    startWith(undefined),
    map(() => root.getElementById(id)),
    // The game may be further down a page that is still being read.
    filter((element) => element !== null || page.readyState !== 'loading'),
    distinctUntilChanged(),
  );
}

function follow(element: HTMLElement, id: string): Observable<FollowedGame | GameError> {
  const link = (element as { [LINK]?: GameLink })[LINK];
  if (!link) return of(optionError('for', id, 'it must be the id of an xmas-tree-puzzle or a tetris-board'));
  link.setContest('open');
  return link.states.pipe(
    filter(({ attributes }) => attributes !== undefined),
    // A move changes none of these.
    distinctUntilChanged(
      (one, other) =>
        screenOf(one) === screenOf(other) &&
        (['request', 'config', 'entry', 'identity'] as const).every((name) => one[name] === other[name]),
    ),
    map((state) => factsOf(link.name, state)),
    distinctUntilChanged((one, other) => JSON.stringify(one) === JSON.stringify(other)),
    map((facts) => ({ ...facts, element, link })),
    finalize(() => link.setContest(undefined)),
  );
}

export function gameOf(host: Element, id: string): Observable<FollowedGame | GameError> {
  return elementsNamed(host, id).pipe(
    switchMap((element) => {
      if (!element) return of(optionError('for', id, 'no element of the page has that id'));
      const tag = element.localName;
      if (!tag.includes('-')) return follow(element, id);
      // A game that loads lazily is needed now.
      if (/^(xmas-tree-puzzle|tetris-board)$/.test(tag))
        (customElements.get(LOADER_TAG) as Loader | undefined)?.fetchTag(tag);
      return from(customElements.whenDefined(tag)).pipe(switchMap(() => follow(element, id)));
    }),
  );
}

/** Everyone has the same puzzle, so one entry's moves would solve it for all. */
export function hasOneSolution(game?: GameFacts): boolean {
  const contest = game?.contest;
  const options = contest?.options ?? {};
  return contest?.game === 'tree' ? 'seed' in options || 'puzzle' in options : 'goal' in options;
}

/** Help stays with a puzzle, so where all have the same one, playing again is no cure. */
export function helpAdviceFor(game?: GameFacts): TextKey {
  return hasOneSolution(game) ? 'helpedPuzzle' : 'helpedEntry';
}
