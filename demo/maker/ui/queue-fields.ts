// An exercise's pieces, as letters or as a pattern, and the streak that makes a drill of it.
import { html, nothing } from 'lit';
import { attempt, GameError } from '../../../src/engine/errors.js';
import { isPattern, readQueue } from '../../../src/engine/tetris/queue.js';
import { readText } from '../../../src/engine/typed-text.js';
import { LONGEST_QUEUE } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t, withGist } from '../language.js';
import { field, menu, type Choice } from './fields.js';

const EXAMPLES = [
  ['*p7', t('A whole bag')],
  ['I,[^I]!', t('A bag that starts with I')],
  ['*p4', t('Any four pieces')],
  ['[^T]p2,T', t('Two others, then a T')],
];
const STREAKS = [1, 2, 3, 5, 10, 20];

/** The queue with a mark where the engine says that it goes wrong. */
function renderPlace(queue: string, { message }: GameError): unknown {
  const [, wrong, place] = /: "([^"]+)" at character (\d+)/.exec(message) ?? [];
  if (!wrong) return nothing;
  const text = readText('queue', queue);
  const [start, end] = [+place - 1, +place - 1 + wrong.length];
  return html`<code class="place" aria-hidden="true"
    >${text.slice(0, start)}<mark>${text.slice(start, end)}</mark>${text.slice(end)}</code
  >`;
}

/** Without the attribute that the engine names first, since the owner has written none. */
function describe({ message }: GameError): string {
  return withGist(
    message.replace(/^queue=".*?": /, ''),
    'The pieces can’t be read from the marked place on.',
  );
}

/** `own` is a fumen's pieces, which stand while nothing is typed. */
export function renderQueueFields({ design, change }: Editor, own?: string): unknown[] {
  const name = own === undefined ? 'queue' : 'fumenQueue';
  const set = (queue: string): void => change({ [name]: queue });
  const read = attempt(() => readQueue(design[name]));
  const isWrong = read instanceof GameError;
  return [
    field(t('Pieces'), design[name], set, {
      longest: LONGEST_QUEUE,
      placeholder: own,
      problem: isWrong ? describe(read) : undefined,
      hint: t('In order, as letters: I, O, T, S, Z, J and L. For a new deal each time, use a pattern:'),
    }),
    isWrong ? renderPlace(design[name], read) : nothing,
    html`<div class="examples">
      ${EXAMPLES.map(([pattern, words]) => html`<button aria-pressed=${read === readQueue(pattern)} @click=${() => set(pattern)}><code>${pattern}</code> ${words}</button>`)}
    </div>`,
    !isWrong && isPattern(read)
      ? menu(
          t('Deals to solve in a row'),
          STREAKS.map((count): Choice<string> => [`${count}`, `${count}`]),
          `${design.streak}`,
          (count) => change({ streak: +count }),
        )
      : nothing,
  ];
}
