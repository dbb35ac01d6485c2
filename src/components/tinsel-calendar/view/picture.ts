// The scene's picture around a calendar's doors: a strip of ground for each row, and a thing around each door.
import { html, nothing, type TemplateResult } from 'lit';
import type { Art } from '../../../scenes/art.js';
import type { Band } from '../../../scenes/scene.js';
import { renderArt } from '../../../shell/ui/landscape.js';
import type { Place, Places } from './places.js';

const CRESTS = ['M0 1Q18-2 42 1T100 0V999H0z', 'M0 0Q30 4 58 1T100 1V999H0z'];
const FILLER_SCALE = 0.5;
/** Between smaller things than this, a filler is only clutter. */
const CROWDED_PX = 105;

export function styleOf({ x, y, size }: Place): string {
  return `--_x:${100 * x}%;--_y:${100 * y}%;--_size:${size}px`;
}

function renderThing(art: Art, place: Place, isLit: boolean): TemplateResult {
  return html`<svg
    class="art thing ${isLit ? 'lit' : ''}"
    viewBox="-1.25 -1.95 2.5 2.5"
    .style=${styleOf(place)}
  >
    ${renderArt(art)}
  </svg>`;
}

/** `lit` has the places whose doors are won. */
export function renderPicture(
  bands: Band[],
  { places, rows, rowHeight }: Places,
  lit: Set<Place>,
): TemplateResult {
  const renderRow = (row: number): unknown => {
    // The last row always has the nearest band.
    const { ground, things, fillers } = bands[Math.ceil(((row + 1) * bands.length) / rows) - 1];
    const own = places.filter((place) => place.row === row);
    const y = 1 - (rows - row - 0.5) * rowHeight;
    const size = own.reduce((sum, place) => sum + place.size, 0) / own.length;
    const step = row === 0 ? 1 : size < CROWDED_PX ? 4 : 2;
    const edges = [0, ...own.slice(1).map((place, index) => (place.x + own[index].x) / 2), 1];
    const between = edges
      .filter((_, index) => (index + row) % step === 0)
      .map((x) => ({
        row,
        x: Math.min(0.985, Math.max(0.015, x)),
        y: y - 0.1 * rowHeight,
        size: FILLER_SCALE * size,
      }));
    const strip = html`<svg
      class="ground"
      viewBox="0 0 100 10"
      preserveAspectRatio="none"
      .style=${`top:${100 * (y - 0.16 * rowHeight)}%;height:${100 * rowHeight}%;--_ground:${ground};--_depth:${(rows - 1 - row) / rows}`}
    >
      <path d=${CRESTS[row % 2]} />
    </svg>`;
    return html`${ground ? strip : nothing}
    ${between.map((place, index) => renderThing(fillers[(index + row) % fillers.length], place, lit.size === places.length))}
    ${own.map((place, column) => renderThing(things[(column + 2 * row + (row >> 2)) % things.length], place, lit.has(place)))}`;
  };
  return html`<div class="picture" aria-hidden="true">
    ${Array.from({ length: rows }, (_, row) => renderRow(row))}
  </div>`;
}
