// A card's list as the form, the preview and the downloads all see it, and what the owner should know of it.
import { attempt, GameError } from '../../../src/engine/errors.js';
import type { Design } from '../design.js';
import { messageOf, t } from '../language.js';
import { readPeople, type PeopleList, type Person } from './people-list.js';
import { hasPlaceholder, strayPlaceholders, wordsOf } from './placeholder.js';

let last: { people: string; peopleRead: Design['peopleRead']; list: PeopleList | GameError } | undefined;

/** The list is read again only when it has changed, and not at every key in another field. */
export function listOf({ people, peopleRead }: Design): PeopleList | GameError {
  if (last?.people !== people || last.peopleRead !== peopleRead)
    last = { people, peopleRead, list: attempt(() => readPeople(people, peopleRead)) };
  return last.list;
}

export function peopleOf(design: Design): Person[] {
  const list = listOf(design);
  return list instanceof GameError ? [] : list.people;
}

/** What keeps the cards from being made. */
export function listProblem(design: Design): string | undefined {
  const list = listOf(design);
  return list instanceof GameError ? messageOf(list) : list.question && t(...list.question);
}

export function nameWarnings(design: Design): string[] {
  const list = listOf(design);
  const hasList = Boolean(design.people.trim());
  const hasName = wordsOf(design).some(hasPlaceholder);
  const isMisplaced = [design.greeting.link, design.shape === 'word' ? design.word : ''].some(hasPlaceholder);
  const stray = hasList || hasName ? strayPlaceholders(design) : [];
  const warnings = [
    hasName && !hasList && t('The card has {name} in it, but no list of people, so it shows no name.'),
    hasList && !hasName && t('Every card is the same. Write {name} in the title or the message.'),
    isMisplaced && t('{name} is not replaced in the puzzle’s word or in a link’s address.'),
    stray.length > 0 && t('Only {name} is replaced. This stays as it is: {text}', { text: stray.join(' ') }),
    ...(list instanceof GameError ? [] : list.notes.map((note) => t(...note))),
  ];
  return warnings.filter((warning): warning is string => Boolean(warning));
}
