// A design's form, and the preview beside it.
import { html, nothing } from 'lit';
import { paletteOf } from '../colours.js';
import { closingProblem } from '../contest/problems.js';
import type { Editor } from '../designs/editor.js';
import type { Entry } from '../designs/storage.js';
import { peopleOf } from '../people/recipients.js';
import { dateProblem, gameProblem, linkProblems, warningsOf } from '../problems.js';
import { contestOf, subjectOf } from '../subject.js';
import { renderBrandStep } from './brand-step.js';
import { renderDeskStep } from './contest-steps.js';
import './finish.js';
import './kiosk-preview.js';
import { renderKioskSteps } from './kiosk-steps.js';
import { renderPersonMenu, type PersonChoice } from './people-step.js';
import './preview.js';
import { renderSceneStep } from './scene-step.js';
import { renderSteps } from './steps.js';

interface Surroundings {
  fileName: string;
  /** Another design whose logo and colours this one can take. */
  lastBranded?: Entry;
  door: number;
  chooseDoor: (door: number) => void;
  personChoice: PersonChoice;
}

export function renderPanes(
  editor: Editor,
  { fileName, lastBranded, door, chooseDoor, personChoice }: Surroundings,
): [steps: unknown, preview: unknown] {
  const { kind, design } = editor;
  const brand = renderBrandStep(editor, lastBranded);
  if (kind === 'kiosk')
    return [
      [renderSceneStep(editor), brand, renderKioskSteps(editor)],
      html`<maker-kiosk-preview class="preview" .design=${design}></maker-kiosk-preview>`,
    ];
  const people = peopleOf(design);
  const person = Math.min(personChoice.person, people.length - 1);
  const subject = subjectOf(design, kind, people[person]?.name);
  const problem = gameProblem(design, kind, subject);
  return [
    html`${renderSteps(editor, kind, brand, { door, choose: chooseDoor })}
      <maker-finish
        .editor=${editor}
        .kind=${kind}
        .fileName=${fileName}
        .problems=${[problem ?? dateProblem(design, kind) ?? closingProblem(design) ?? [], linkProblems(design, kind)].flat()}
        .warnings=${warningsOf(design, kind)}
      ></maker-finish>
      ${kind === 'contest' ? renderDeskStep(editor) : nothing}`,
    html`<maker-preview
      class="preview"
      .subject=${subject}
      .contest=${kind === 'contest' ? contestOf(design) : undefined}
      .hasForm=${design.entryWay !== 'link'}
      .background=${kind === 'contest' ? paletteOf(design).background : ''}
      .problem=${problem}
      .door=${door}
      .personMenu=${renderPersonMenu(people, { ...personChoice, person })}
    ></maker-preview>`,
  ];
}
