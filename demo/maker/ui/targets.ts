// The stacks that an exercise may leave, drawn one at a time or pasted.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { attempt, GameError } from '../../../src/engine/errors.js';
import { LONGEST_PASTE, MOST_TARGETS } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { readPastedTargets, targetsOf } from '../drill/targets.js';
import { messageOf, t } from '../language.js';
import { startOf } from '../position.js';
import type { Rows } from '../shape/bitmap.js';
import { choices, field, hint, type Choice } from './fields.js';
import './grid.js';

/** `height` rows from the floor. */
function thumbnail(whole: Rows, height: number): TemplateResult {
  const rows = whole.slice(-height);
  const cells = rows.flatMap((row, y) =>
    [...row].map((sign, x) => (sign === '#' ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg class="stack" viewBox="0 ${rows.length - height} 10 ${height}" aria-hidden="true">
    <path d=${cells.join('')} />
  </svg>`;
}

class MakerTargets extends LitElement {
  @property({ attribute: false }) editor!: Editor;

  @state() private chosen = 0;
  @state() private pasted = '';
  @state() private problem?: string;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private add(kept: Rows[], added: Rows[]): void {
    const targets = [...kept, ...added];
    if (targets.length > MOST_TARGETS) {
      this.problem = t('The limit is {count} stacks.', { count: MOST_TARGETS });
      return;
    }
    [this.chosen, this.pasted, this.problem] = [kept.length, '', undefined];
    this.editor.change({ targets });
  }

  private addPasted(): void {
    const { design } = this.editor;
    const added = attempt(() => readPastedTargets(this.pasted));
    // A stack that is still only the field has nothing of the owner's in it.
    const kept = targetsOf(design).filter((rows) => rows.join() !== startOf(design).join());
    if (added instanceof GameError) this.problem = messageOf(added);
    else if (added.length) this.add(kept, added);
    else this.problem = t('Paste a fumen or some rows first.');
  }

  private renderGrid(targets: Rows[], chosen: number): unknown[] {
    const { design, change } = this.editor;
    const height = Math.max(4, ...targets.map((rows) => rows.filter((row) => row.includes('#')).length));
    const all = targets.map((rows, index): Choice<number> => [
      index,
      `${index + 1}`,
      thumbnail(rows, height),
    ]);
    return [
      all.length > 1
        ? choices(t('Any one of these counts'), all, chosen, (index) => (this.chosen = index))
        : nothing,
      hint(t('Draw the stack as it should end up. Full rows are cleared from it.')),
      // Each stack has its own Undo.
      keyed(
        `${chosen}/${all.length}`,
        html`<maker-grid
          name="target"
          label=${t('The stack to build')}
          .source=${{ field: design.field, target: design.target, targets: design.targets }}
          .restore=${change}
          .rows=${targets[chosen]}
          .change=${(rows: Rows) => change({ targets: targets.map((one, index) => (index === chosen ? rows : one)) })}
        ></maker-grid>`,
      ),
    ];
  }

  protected override render(): TemplateResult {
    const { design, replace } = this.editor;
    const targets = targetsOf(design);
    const chosen = Math.min(this.chosen, targets.length - 1);
    const remove = (): void =>
      replace(
        { targets: targets.filter((_, index) => index !== chosen), target: [] },
        t('The stack is removed.'),
      );
    return html`${targets.length ? this.renderGrid(targets, chosen) : nothing}
      <div class="row">
        <button @click=${() => this.add(targets, [startOf(design)])}>
          ${t(targets.length ? 'Add another form' : 'Draw the stack that it must leave')}
        </button>
        ${targets.length > (design.goal === 'build' ? 1 : 0) ? html`<button @click=${remove}>${t('Remove this stack')}</button>` : nothing}
      </div>
      <details>
        <summary>${t('Paste stacks')}</summary>
        ${field(t('A fumen with a stack on each page, or rows of . and #'), this.pasted, (pasted) => ([this.pasted, this.problem] = [pasted, undefined]), { type: 'lines', longest: LONGEST_PASTE, hint: t('Leave an empty line between two stacks.') })}
        <div class="row"><button @click=${() => this.addPasted()}>${t('Add them')}</button></div>
      </details>
      <div role="status">${this.problem ? html`<p class="flag">${this.problem}</p>` : nothing}</div>`;
  }
}

customElements.define('maker-targets', MakerTargets);
