// A grid to draw on, by drag or by keys.
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Design } from '../design.js';
import { t } from '../language.js';
import { bitmap, cellsBetween, countTiles, widthOf, type Rows } from '../shape/bitmap.js';

const KEY_STEPS: Partial<Record<string, number[]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

class MakerGrid extends LitElement {
  @property({ attribute: false }) rows: Rows = [];
  @property() label = '';
  /** Starts each cell's `id`, so that a form can have two grids. */
  @property() name = 'cell';
  /** Adds what follows from a drawing, such as the tiles that join its parts. */
  @property({ attribute: false }) adorn = (rows: Rows): Rows => rows;
  @property({ attribute: false }) change: (rows: Rows) => void = () => {};
  /** The part of the design that gives these rows, so that an undo brings back a word with its tiles. */
  @property({ attribute: false }) source: Partial<Design> = {};
  @property({ attribute: false }) restore: (source: Partial<Design>) => void = () => {};

  @state() private stroke?: { pointer: number; ink: string; last: number[]; rows: Rows };
  @state() private cursor = [0, 0];
  private readonly past: Partial<Design>[] = [];
  private isUndoing = false;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** A new tracing can be undone like a stroke, since it replaces whatever was drawn. */
  protected override willUpdate(changes: PropertyValues<this>): void {
    const before = changes.get('rows');
    if (!before?.length || before.join() === this.rows.join()) return;
    if (!this.isUndoing) this.past.push(changes.get('source') ?? {});
    this.isUndoing = false;
    if (!this.rows[this.cursor[1]]?.[this.cursor[0]]) this.cursor = [0, 0];
  }

  private cellAt({ clientX, clientY, currentTarget }: PointerEvent): number[] {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    return [
      Math.floor(((clientX - x) / width) * widthOf(this.rows)),
      Math.floor(((clientY - y) / height) * this.rows.length),
    ];
  }

  private inkAt([x, y]: number[]): string {
    return this.rows[y]?.[x] === '.' ? '#' : '.';
  }

  private onDown(event: PointerEvent): void {
    if (this.stroke || event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const last = this.cellAt(event);
    this.stroke = { pointer: event.pointerId, ink: this.inkAt(last), last, rows: this.rows };
    this.onMove(event);
  }

  private onMove(event: PointerEvent): void {
    if (this.stroke?.pointer !== event.pointerId) return;
    const { ink, last, rows } = this.stroke;
    const cell = this.cellAt(event);
    this.stroke = { ...this.stroke, last: cell, rows: painted(rows, cellsBetween(last, cell), ink) };
  }

  private onRelease({ pointerId }: PointerEvent): void {
    if (this.stroke?.pointer !== pointerId) return;
    this.change(this.stroke.rows);
    this.stroke = undefined;
  }

  /** The browser has taken the finger, to scroll. */
  private onCancel({ pointerId }: PointerEvent): void {
    if (this.stroke?.pointer === pointerId) this.stroke = undefined;
  }

  private onKey(event: KeyboardEvent): void {
    const { cursor, rows } = this;
    const next = KEY_STEPS[event.key]?.map((step, axis) => cursor[axis] + step);
    if (next) this.cursor = rows[next[1]]?.[next[0]] ? next : cursor;
    else if (event.key === ' ' || event.key === 'Enter')
      this.change(painted(rows, [cursor], this.inkAt(cursor)));
    else return;
    event.preventDefault();
  }

  private undo(): void {
    const source = this.past.pop();
    this.isUndoing = Boolean(source);
    if (source) this.restore(source);
  }

  protected override render(): TemplateResult {
    const rows = this.adorn(this.stroke?.rows ?? this.rows);
    const width = widthOf(rows);
    const kinds: Record<string, string> = { '#': 'tile', '+': 'joint', '.': '' };
    return html`<div
        class="grid"
        role="grid"
        tabindex="0"
        aria-label=${this.label}
        aria-multiselectable="true"
        aria-activedescendant="${this.name}-${this.cursor.join('-')}"
        .style=${`--columns: ${width}; --rows: ${rows.length}`}
        @pointerdown=${(event: PointerEvent) => this.onDown(event)}
        @pointermove=${(event: PointerEvent) => this.onMove(event)}
        @pointercancel=${(event: PointerEvent) => this.onCancel(event)}
        @lostpointercapture=${(event: PointerEvent) => this.onRelease(event)}
        @keydown=${(event: KeyboardEvent) => this.onKey(event)}
      >
        ${rows.map(
          (row, y) =>
            html`<div role="row">
              ${[...row].map((sign, x) => html`<i id="${this.name}-${x}-${y}" role="gridcell" aria-label=${t('Row {row}, column {column}', { row: y + 1, column: x + 1 })} aria-selected=${sign === '#'} class="${kinds[sign]} ${x === this.cursor[0] && y === this.cursor[1] ? 'cursor' : ''}"></i>`)}
            </div>`,
        )}
      </div>
      <div class="row centred">
        <button aria-disabled=${!this.past.length} @click=${() => this.undo()}>${t('Undo')}</button>
        <button
          aria-disabled=${!countTiles(rows)}
          @click=${() => this.change(bitmap(width, rows.length, () => '.'))}
        >
          ${t('Clear')}
        </button>
      </div>`;
  }
}

function painted(rows: Rows, cells: number[][], ink: string): Rows {
  const places = new Set(cells.map(String));
  return bitmap(widthOf(rows), rows.length, (x, y) => (places.has(`${x},${y}`) ? ink : rows[y][x]));
}

customElements.define('maker-grid', MakerGrid);
