// A position of the falling blocks.
import { html, type TemplateResult } from 'lit';
import type { Editor } from '../draft.js';
import type { Rows } from '../shape/bitmap.js';
import { field, hint, step } from './fields.js';
import './grid.js';

export function renderExerciseStep({ design, change }: Editor): TemplateResult {
  return step(
    'The position',
    html`<maker-grid
      label="The field"
      .rows=${design.field}
      .change=${(field: Rows) => change({ field })}
    ></maker-grid>`,
    hint('Drag to add or remove blocks.'),
    field('Pieces', design.queue, (queue) => change({ queue }), {
      longest: 100,
      hint: 'In order, as letters: I, O, T, S, Z, J and L.',
    }),
  );
}
