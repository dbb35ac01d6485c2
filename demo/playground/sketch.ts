// A small grid for drawing a board's shape.
import { html, type TemplateResult } from 'lit';

const WIDTH = 11;

const FIRST_SKETCH = [
  '.....#.....',
  '....###....',
  '...#####...',
  '...#####...',
  '...#####...',
  '..#######..',
  '..#######..',
  '.#########.',
  '.....#.....',
].join('');

/** The sketch as a `shape`, without its empty margins. */
export function shapeOf(sketch: string): string {
  const rows = (sketch.match(new RegExp(`.{${WIDTH}}`, 'g')) ?? [])
    .join('/')
    .replace(/^(\.+\/)+|(\/\.+)+$/g, '')
    .split('/');
  const drawn = rows.filter((row) => row.includes('#'));
  const left = Math.min(...drawn.map((row) => row.indexOf('#')));
  const right = Math.max(...drawn.map((row) => row.lastIndexOf('#')));
  return drawn.length ? rows.map((row) => row.slice(left, right + 1)).join('/') : '.';
}

export class Sketch {
  cells = FIRST_SKETCH;
  /** What a drag is painting. */
  private ink = '#';
  private isDragging = false;

  constructor(private readonly changed: () => void) {}

  render(): TemplateResult {
    return html`<div class="sketch" role="group" aria-label="Draw a shape">
      ${[...this.cells].map(
        (cell, index) =>
          html`<button
            type="button"
            aria-label="Row ${Math.floor(index / WIDTH) + 1}, column ${(index % WIDTH) + 1}"
            aria-pressed=${cell === '#'}
            @pointerdown=${(event: PointerEvent) => {
              // A touch is captured by the cell that it began on, and would never enter another.
              (event.target as Element).releasePointerCapture(event.pointerId);
              this.flip(index);
              this.isDragging = true;
              addEventListener('pointerup', () => (this.isDragging = false), { once: true });
            }}
            @pointerenter=${(event: PointerEvent) => event.buttons && this.isDragging && this.paint(index)}
            @click=${(event: PointerEvent) => event.detail || this.flip(index)}
          ></button>`,
      )}
    </div>`;
  }

  private flip(index: number): void {
    this.ink = this.cells[index] === '#' ? '.' : '#';
    this.paint(index);
  }

  private paint(index: number): void {
    this.cells = this.cells.slice(0, index) + this.ink + this.cells.slice(index + 1);
    this.changed();
  }
}
