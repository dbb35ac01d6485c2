// Which steps each kind of design has. A field that would do nothing is left out.
import { html, nothing, type TemplateResult } from 'lit';
import { MODES } from '../../../src/engine/tetris/modes.js';
import { shapePicture } from '../../shape-pictures.js';
import { helpOf, isDiagram, type Design, type PageKind } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { t } from '../language.js';
import { canBeWon } from '../subject.js';
import { renderDatesStep, renderDoorsStep, type DoorChoice } from './calendar-steps.js';
import { renderContestGameStep, renderEntriesStep, renderTermsStep } from './contest-steps.js';
import { renderExerciseStep } from './exercise-step.js';
import { choices, hint, icon, step, type Choice } from './fields.js';
import { MODE_CHOICES } from './game-choices.js';
import { renderMatchFields } from './match-fields.js';
import { renderPeopleStep } from './people-step.js';
import { renderPrize } from './prize-fields.js';
import { renderSceneStep } from './scene-step.js';
import { renderShapeStep } from './shape-step.js';

const gamesIn = ({ scene }: Design): Choice<Design['game']>[] => [
  ['tree', t('Tree puzzle'), icon(shapePicture('fir', scene))],
  ['tetris', t('Falling blocks'), icon('M9 5h6v6H9zM2 12h6v6H2zM9 12h6v6H9zM16 12h6v6h-6z')],
  [
    'match',
    t('Block duel'),
    icon('M1 7h4v4H1zM1 12h4v4H1zM6 12h4v4H6zM19 7h4v4h-4zM19 12h4v4h-4zM14 12h4v4h-4z'),
  ],
];
const GOALS: Choice<Design['mode']>[] = [['', t('Visitor’s choice')], ...MODE_CHOICES];
const PUZZLES: Choice<Design['puzzles']>[] = [
  ['new', t('A new game each time')],
  ['daily', t('A game of the day')],
  ['same', t('Always the same game')],
];

const HELP: Choice<NonNullable<Design['help']>>[] = [
  ['none', t('No help')],
  ['hints', t('Hints')],
  ['all', t('Hints and AutoPlay')],
];
const HELP_MEANS = {
  none: t('Visitors have to win by themselves.'),
  hints: t('Visitors who are stuck can ask for one step at a time.'),
  all: t('Anyone can let the game play itself.'),
};

function renderHelp({ kind, design, change }: Editor): unknown[] {
  if (kind === 'game' && design.game === 'match') return [];
  const help = helpOf(design, kind);
  const isWonByWaiting =
    kind === 'game' && design.game === 'tetris' && (!design.mode || MODES[design.mode].timeLimit < Infinity);
  return [
    choices(t('Help for visitors'), HELP, help, (help) => change({ help })),
    hint(HELP_MEANS[help]),
    isWonByWaiting && help !== 'all'
      ? html`<p class="flag warning">
          ${t('“Two minutes” (Ultra) is won by lasting that long, whatever the score. For a prize that has to be earned, choose a goal with a number of rows.')}
        </p>`
      : nothing,
  ];
}

function renderGameStep(editor: Editor): TemplateResult {
  const { design, change } = editor;
  return step(
    t('The game'),
    choices(t('Game'), gamesIn(design), design.game, (game) => change({ game })),
    design.game === 'tetris' ? choices(t('Goal'), GOALS, design.mode, (mode) => change({ mode })) : nothing,
    design.game === 'match' ? renderMatchFields(editor) : nothing,
    choices(t('Visitors get'), PUZZLES, design.puzzles, (puzzles) => change({ puzzles })),
  );
}

export function renderSteps(
  editor: Editor,
  kind: PageKind,
  brand: TemplateResult,
  doorChoice: DoorChoice,
): unknown[] {
  const { design } = editor;
  const help = renderHelp(editor);
  const scene = isDiagram(design, kind) ? nothing : renderSceneStep(editor);
  if (kind === 'calendar')
    return [
      scene,
      brand,
      renderDatesStep(editor),
      renderDoorsStep(editor, doorChoice),
      step(t('The puzzles'), help),
    ];
  const prize = renderPrize(editor, design.greeting, (changes) => ({
    greeting: { ...editor.design.greeting, ...changes },
  }));
  const greeting = canBeWon(design, kind)
    ? step(t(kind === 'card' ? 'Your greeting' : 'For the winner'), prize, help)
    : kind === 'game'
      ? step(t('Help'), help)
      : nothing;
  if (kind === 'card') return [scene, brand, renderShapeStep(editor), greeting, renderPeopleStep(editor)];
  if (kind === 'contest')
    return [
      renderContestGameStep(
        editor,
        gamesIn(design).filter(([game]) => game !== 'match'),
      ),
      renderEntriesStep(editor),
      renderTermsStep(editor),
      scene,
      design.game === 'tree' ? renderShapeStep(editor) : nothing,
      brand,
      canBeWon(design, kind) ? step(t('After a finished game'), prize) : nothing,
    ];
  if (kind === 'exercise') return [renderExerciseStep(editor), scene, brand, greeting];
  return [
    renderGameStep(editor),
    scene,
    design.game === 'tree' ? renderShapeStep(editor) : nothing,
    brand,
    greeting,
  ];
}
