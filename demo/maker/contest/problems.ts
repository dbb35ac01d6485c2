// What a contest must have before it leaves the maker, and what its owner should know first.
import { calendarDate } from '../../../src/browser/clock.js';
import { attempt, GameError } from '../../../src/engine/errors.js';
import { MODES } from '../../../src/engine/tetris/modes.js';
import type { Design } from '../design.js';
import { messageOf, t } from '../language.js';
import { readFormAction, readFormLink } from './addresses.js';

export function entryProblem({ entryWay, formLink, formAction }: Design): string | undefined {
  if (entryWay === 'wordpress') return undefined;
  const address = attempt(() => (entryWay === 'link' ? readFormLink(formLink) : readFormAction(formAction)));
  return address instanceof GameError ? messageOf(address) : undefined;
}

/** A date field gives years such as 0027 while one is being typed. */
export function closingProblem({ closes }: Design): string | undefined {
  return !closes || /^2\d{3}-\d\d-\d\d$/.test(closes) ? undefined : t('Check the last day for entries.');
}

export function lengthWarnings({ game, mode, entryWay }: Design): string[] {
  const isLong = game === 'tetris' && entryWay === 'link' && !(mode && MODES[mode].isRace);
  return isLong
    ? [t('A long game may not fit in a link. With a hosted form, choose “Two minutes” or “40-row race”.')]
    : [];
}

export function contestWarnings(design: Design): string[] {
  const { terms, closes, results } = design;
  return [
    ...lengthWarnings(design),
    ...(terms.trim() ? [] : [t('The contest has no terms.')]),
    ...(closes && closes < calendarDate() && !results.length ? [t('The last day for entries is over.')] : []),
  ];
}
