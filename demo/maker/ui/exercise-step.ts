// A position of the falling blocks.
import { html, nothing, type TemplateResult } from 'lit';
import { PIECE_TYPES } from '../../../src/engine/tetris/pieces.js';
import { LONGEST_PASTE, LONGEST_QUEUE, type Design } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { movedTo } from '../drill/targets.js';
import { boardOptionsOf, exerciseIn, followsFumen, needsSearch } from '../position.js';
import { pastedProblem } from '../problems.js';
import type { Rows } from '../shape/bitmap.js';
import { checkbox, choices, field, hint, menu, step, type Choice } from './fields.js';
import './fumen-search.js';
import './grid.js';
import { renderQueueFields } from './queue-fields.js';
import './targets.js';
import './verdict.js';
import { t } from '../language.js';

const SOURCES: Choice<Design['source']>[] = [
  ['drawing', t('Draw a field')],
  ['fumen', t('Paste a fumen')],
];
const FORMS: Choice<Design['shownAs']>[] = [
  ['exercise', t('An exercise')],
  ['practice', t('A diagram to try')],
  ['diagram', t('A diagram')],
];
const GOALS: [Design['goal'], string][] = [
  ['t-spin-single', t('A T-spin single')],
  ['t-spin-double', t('A T-spin double')],
  ['t-spin-triple', t('A T-spin triple')],
  ['perfect-clear', t('A perfect clear')],
  ['quad', t('Four lines at once')],
  ['lines', t('A number of lines')],
  ['build', t('A stack to build')],
];
const LINE_COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 20, 40];

function renderSource({ design, change }: Editor): unknown {
  if (design.source === 'fumen')
    return field(t('Fumen'), design.fumen, (fumen) => change({ fumen }), {
      longest: LONGEST_PASTE,
      hint: t('A string that starts with v115@, or a link that holds one.'),
    });
  return [
    html`<maker-grid
      label=${t('The field')}
      .source=${{ field: design.field, targets: design.targets }}
      .restore=${change}
      .rows=${design.field}
      .change=${(field: Rows) => change({ field, targets: design.targets?.map((rows) => movedTo(rows, design.field, field)) })}
    ></maker-grid>`,
    hint(t('Drag to add or remove blocks.')),
  ];
}

function renderTask(editor: Editor): unknown {
  const { design, change } = editor;
  const { goal } = design;
  return [
    menu(t('Goal'), GOALS, goal, (goal) => change({ goal })),
    goal === 'lines'
      ? menu(
          t('Lines'),
          LINE_COUNTS.map((count) => [`${count}`, `${count}`]),
          `${design.lineCount}`,
          (count) => change({ lineCount: +count }),
        )
      : nothing,
    goal === 'perfect-clear' ? nothing : html`<maker-targets .editor=${editor}></maker-targets>`,
    renderQueueFields(editor),
    menu<Design['hold']>(
      t('Held piece'),
      [['', t('None')], ...PIECE_TYPES.map((type): [typeof type, string] => [type, type])],
      design.hold,
      (hold) => change({ hold }),
    ),
  ];
}

function renderPlay(editor: Editor): unknown {
  const { design, change } = editor;
  if (design.shownAs === 'diagram' || pastedProblem(design)) return nothing;
  if (needsSearch(design))
    return html`<maker-fumen-search .fumen=${design.fumen} .change=${change}></maker-fumen-search
      >${hint(t('Looking for a solution…'))}`;
  const pasted = exerciseIn(design);
  if (design.shownAs === 'practice' && !pasted)
    return html`<p class="flag">
      ${t('Its first page has nothing that can be solved, so it has no Try it button.')}
    </p>`;
  return [
    pasted && design.shownAs === 'exercise'
      ? checkbox(t('Choose the goal myself'), design.hasOwnTask, (hasOwnTask) =>
          change({
            hasOwnTask,
            ...(hasOwnTask && {
              queue: design.fumenQueue || (pasted.hold + pasted.queue).slice(0, LONGEST_QUEUE),
              hold: '',
            }),
          }),
        )
      : nothing,
    followsFumen(design)
      ? [
          design.fumenQueue.trim() ? nothing : hint(t('The pieces and the goal come from the fumen.')),
          renderQueueFields(editor, pasted?.queue),
        ]
      : renderTask(editor),
    html`<maker-verdict .options=${boardOptionsOf(design)}></maker-verdict>`,
  ];
}

export function renderExerciseStep(editor: Editor): TemplateResult {
  const { design, change } = editor;
  const forms = FORMS.filter(([form]) => form !== 'practice' || design.source === 'fumen');
  const chooseSource = (source: Design['source']): void =>
    change({
      source,
      shownAs: design.shownAs === 'practice' ? 'diagram' : design.shownAs,
    });
  return step(
    t('The position'),
    choices(t('Start from'), SOURCES, design.source, chooseSource),
    renderSource(editor),
    choices(t('Make'), forms, design.shownAs, (shownAs) => change({ shownAs })),
    renderPlay(editor),
    // The lesson is on the demo site, and a maker on a disk has none beside it.
    location.protocol === 'file:'
      ? nothing
      : hint(
          html`<a href="lesson.html" target="_blank">${t('See a whole lesson, to copy (in English)')}</a>`,
        ),
  );
}
