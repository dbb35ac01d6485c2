// The people who each get the card with their own name in it.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { GameError, quote } from '../../../src/engine/errors.js';
import { LONGEST_NAME, type Design } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { MOST_PEOPLE, type PeopleList, type Person } from '../people/people-list.js';
import { addressedTo, hasPlaceholder, wordsOf } from '../people/placeholder.js';
import { listOf, listProblem, nameWarnings, peopleOf } from '../people/recipients.js';
import { COMMAS, type Commas } from '../people/rows.js';
import { turnedRound } from '../people/surname-first.js';
import { checkbox, choices, field, menu, select, step, warningBox, type Choice } from './fields.js';
import { listField } from './list-field.js';

export interface PersonChoice {
  /** A place in the list, or `NOBODY`. */
  person: number;
  choose: (person: number) => void;
}

const NOBODY = -1;

/** Each answer shows what it would give. */
function describe(reading: Commas, words: string): string {
  const parts = words.split(COMMAS).map((part) => part.trim());
  if (reading === 'surname') return t('One person, surname first: {text}', { text: turnedRound(words) });
  if (reading === 'name') return t('One name, as it is written: {text}', { text: words });
  if (reading === 'people') return t('Several people: {text}', { text: parts.slice(0, 3).join(' + ') });
  return t('Columns of a table: {text}', { text: parts.slice(0, 3).join(' | ') });
}

function renderAnswers(
  { design, change }: Editor,
  { doubtful, top, namings, naming }: PeopleList,
): unknown[] {
  const answer = (answers: Design['peopleRead']): void =>
    change({ peopleRead: { ...design.peopleRead, ...answers } });
  const columns = namings.map(({ columns, heading, example }): Choice<string> => [
    columns.join(),
    heading ? `${heading}: ${example}` : example,
  ]);
  return [
    doubtful
      ? html`<div class="answers">
          ${choices<Commas | undefined>(
            t('What is {text}?', { text: quote(doubtful.words) }),
            doubtful.readings.map((reading) => [reading, describe(reading, doubtful.words)]),
            design.peopleRead.commas,
            (commas) => answer({ commas }),
          )}
        </div>`
      : nothing,
    namings.length > (naming ? 1 : 0)
      ? menu(
          t('The names are in'),
          naming ? columns : [['', '?'], ...columns],
          naming?.columns.join() ?? '',
          (chosen) => answer({ columns: chosen.split(',').map(Number) }),
        )
      : nothing,
    top
      ? checkbox(t('{text} is a heading', { text: quote(top.words) }), top.isHeading, (hasHeading) =>
          answer({ hasHeading }),
        )
      : nothing,
  ];
}

function renderNames(people: Person[]): unknown {
  if (!people.length) return nothing;
  return html`<b>${t('Cards: {count}.', { count: people.length })}</b>
    <ul class="names" tabindex="0" aria-label=${t('The list as it was read')}>
      ${people.map(({ name }) => html`<li dir="auto">${name}</li>`)}
    </ul>`;
}

/** The owner sees what a bare address or a broken link shows, and can choose a word for it. */
function renderAnyone({ design, change }: Editor): unknown {
  const forAnyone = wordsOf(addressedTo(design));
  const changed = wordsOf(design).flatMap((words, index) =>
    hasPlaceholder(words) ? forAnyone[index].trim() : [],
  );
  if (!changed.length) return nothing;
  return field(
    t('A word for someone with no name, such as “friend”'),
    design.anyone,
    (anyone) => change({ anyone }),
    {
      longest: LONGEST_NAME,
      hint: t('Without a name, or from a damaged link, the card reads: {text}', {
        text: changed.map((words) => `“${words}”`).join(' '),
      }),
    },
  );
}

export function renderPeopleStep(editor: Editor): TemplateResult {
  const { design, change } = editor;
  const [list, problem] = [listOf(design), listProblem(design)];
  return step(
    t('Cards for a list'),
    html`<p>
      ${t('To give everyone a card of their own, write {name} in the title or the message, and list the people here.')}
    </p>`,
    listField(editor, {
      label: t('The people'),
      advice: t('One a line, cells from a spreadsheet, or a mail’s recipients. Up to {count}.', {
        count: MOST_PEOPLE,
      }),
      list: design.people,
      take: (people, isNew) => change({ people, ...(isNew && { peopleRead: {} }) }),
    }),
    html`<div role="status">
      ${problem ? html`<p class="flag">${problem}</p>` : nothing}${warningBox(nameWarnings(design))}
    </div>`,
    list instanceof GameError ? nothing : renderAnswers(editor, list),
    guard([list], () => renderNames(peopleOf(design))),
    renderAnyone(editor),
  );
}

/** The menu above the preview. */
export function renderPersonMenu(people: Person[], { person, choose }: PersonChoice): unknown {
  if (!people.length) return nothing;
  return html`${guard([people, person], () =>
    select(
      [
        ...people.map(({ name }, index): Choice<string> => [`${index}`, name]),
        [`${NOBODY}`, t('Without a name')],
      ],
      `${person}`,
      (chosen) => choose(Number(chosen)),
      t('Whose card to show'),
    ),
  )}`;
}
