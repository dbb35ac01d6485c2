// A contest's game, how its entries arrive, its terms, and the way to its desk.
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../../src/browser/files.js';
import { MODES } from '../../../src/engine/tetris/modes.js';
import { addressOf } from '../address.js';
import { entryUrlOf, MARKER } from '../contest/addresses.js';
import { listNameOf } from '../contest/leaderboard.js';
import { closingProblem, entryProblem, lengthWarnings } from '../contest/problems.js';
import { LONGEST_TERMS, type Design } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { entriesFile } from '../output/entries-file.js';
import { choices, field, hint, step, warningBox, type Choice } from './fields.js';
import { MODE_CHOICES } from './game-choices.js';
import { timeZoneMenu } from './time-zone.js';

/** Where a piece can be taken back, points mean nothing. */
const GOALS: Choice<Design['mode']>[] = MODE_CHOICES.filter(([mode]) => !MODES[mode].allowsUndo);
const PUZZLES: Choice<Design['puzzles']>[] = [
  ['new', t('A new game for each try')],
  ['same', t('One game for all')],
];
const WAYS: Choice<Design['entryWay']>[] = [
  ['link', t('A hosted form')],
  ['post', t('A form’s address')],
  ['wordpress', 'WordPress'],
];
const PLACES: Choice<Design['resultsIn']>[] = [
  ['page', t('Inside the page')],
  ['file', t('In a file beside the page')],
];

export function renderContestGameStep(
  { design, change }: Editor,
  games: Choice<Design['game']>[],
): TemplateResult {
  return step(
    t('The game'),
    choices(t('Game'), games, design.game, (game) => change({ game })),
    design.game === 'tetris' ? choices(t('Goal'), GOALS, design.mode, (mode) => change({ mode })) : nothing,
    warningBox(lengthWarnings(design)),
    choices(t('Visitors get'), PUZZLES, design.puzzles, (puzzles) => change({ puzzles })),
    warningBox(
      design.puzzles === 'same'
        ? [
            t(
              'One game for all can be learnt by heart or passed on, and the published entries show how it goes.',
            ),
          ]
        : [],
    ),
    hint(t('Hints and AutoPlay are off.')),
  );
}

function renderWay({ design, change }: Editor): unknown {
  const { entryWay, formLink, formAction } = design;
  if (entryWay === 'wordpress')
    return hint(t('In WordPress the plugin takes the entries, keeps the list, and has the desk.'));
  const problemWith = (typed: string): string | undefined =>
    typed.trim() ? entryProblem(design) : undefined;
  if (entryWay === 'post')
    return field(t('The address that takes the post'), formAction, (formAction) => change({ formAction }), {
      problem: problemWith(formAction),
      hint: t(
        'From a service such as Formspree, or your own server. It gets the fields name, email and replay, and must accept them from your page.',
      ),
    });
  const tryOut = entryUrlOf(design).replaceAll('{replay}', 'TEST');
  return html`<ol>
      <li>
        ${t('In Google Forms or a tool like it, ask for a name, a mail address and, as a long answer, the replay.')}
      </li>
      <li>
        ${t('Choose to prefill the form, type {marker} as the replay’s answer, and copy the link.', { marker: MARKER })}
      </li>
      <li>
        ${t('Paste it here. After a game, a button takes the player to your form with their replay filled in.')}
      </li>
    </ol>
    ${field(t('The prefilled link'), formLink, (formLink) => change({ formLink }), { problem: problemWith(formLink) })}
    ${tryOut ? hint(html`<a href=${tryOut} target="_blank" rel="noreferrer">${t('Try it: the replay’s answer should say TEST.')}</a>`) : nothing}`;
}

export function renderEntriesStep(editor: Editor): TemplateResult {
  const { design, change } = editor;
  return step(
    t('The entries'),
    choices(t('They arrive by'), WAYS, design.entryWay, (entryWay) => change({ entryWay })),
    renderWay(editor),
  );
}

export function renderTermsStep(editor: Editor): TemplateResult {
  const { design, change } = editor;
  return step(
    t('Terms and closing date'),
    warningBox([
      t(
        'A replay proves that its moves give its result. It doesn’t prove that a person made them, or how long they really took. So give any prize of value by a draw.',
      ),
    ]),
    field(t('Terms'), design.terms, (terms) => change({ terms }), {
      type: 'lines',
      longest: LONGEST_TERMS,
      hint: t(
        'Say who may enter, what can be won, how winners are chosen, that names are shown, and what you do with mail addresses.',
      ),
    }),
    field(t('Last day for entries'), design.closes, (closes) => change({ closes }), {
      type: 'date',
      problem: closingProblem(design),
    }),
    design.closes ? timeZoneMenu(t('That day ends at midnight in'), editor) : nothing,
  );
}

export function renderResultsPlace({ design, change }: Editor): unknown[] {
  const name = listNameOf(design);
  const save = ({ detail }: MouseEvent): unknown =>
    detail < 2 && download(name, entriesFile(design.results), 'application/json');
  return [
    choices(t('The leaderboard’s list is kept'), PLACES, design.resultsIn, (resultsIn) =>
      change({ resultsIn }),
    ),
    design.resultsIn === 'page'
      ? hint(t('To update the list, add the results at the desk and replace the page.'))
      : html`${hint(t('Put {file} beside the page on your web host. To update the list, replace it with the desk’s.', { file: name }))}
          <div class="row"><button @click=${save}>${t('Save the leaderboard’s file')}</button></div>`,
  ];
}

export function renderDeskStep(editor: Editor): unknown {
  const { design, replace } = editor;
  if (design.entryWay === 'wordpress') return nothing;
  const count = design.results.length;
  return step(
    t('Once entries come in'),
    html`<p>
        ${t('Bring your form’s answers to the desk. It checks and ranks them, draws winners, and fills the leaderboard.')}
      </p>
      <div class="row">
        <a class="button main" href="${addressOf(editor)}/desk">${t('Open the desk')}</a>
      </div>`,
    count
      ? html`<div class="row">
          ${hint(t('Entries in this design’s leaderboard: {count}', { count }))}
          <button @click=${() => replace({ results: [] }, t('The leaderboard is empty again.'))}>
            ${t('Remove')}
          </button>
        </div>`
      : nothing,
  );
}
