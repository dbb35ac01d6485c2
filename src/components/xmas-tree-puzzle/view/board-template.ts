// The picture and the tiles, as they are before the painter lights and turns them.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { statusOf } from '../../../engine/session.js';
import { countArms, DIRECTIONS, hasArm, placeOf, spread } from '../../../engine/tree/grid.js';
import type { TreeGame, TreeState } from '../../../engine/tree/types.js';
import type { Lamp } from '../../../scenes/scene.js';
import type { ViewData } from '../../../shell/ui/view-data.js';
import { wallsOf } from '../facts.js';
import type { ViewState } from './view-state.js';
import { showcaseFor, shownState, type PuzzleArt } from './puzzle-art.js';
import { tileArt } from './tile-art.js';

const BULB_COLOURS = 5;
const WALL_CLASSES = ['wall-right', 'wall-up', 'wall-left', 'wall-down'];

/** A decoy is the wiring that grows in the opening. It is only a picture, and never the answer. */
function renderRows(
  { grid, start }: TreeState,
  joints: Set<number>,
  lamp: Lamp,
  isDecoy: boolean = false,
): unknown[] {
  const { distance, order } = spread(grid, grid.source, start);
  const farthest = distance[order[order.length - 1]] || 1;
  const rows = Array.from({ length: grid.height }, (): TemplateResult[] => []);
  for (const tile of grid.tiles) {
    const { x, y } = placeOf(grid, tile);
    const walls = wallsOf(grid, tile);
    const isSource = tile === grid.source;
    const classes = [
      isSource
        ? 'source'
        : countArms(start[tile]) === 1 && `bulb c${1 + ((x * 2 + y * 3 + (x >> 2)) % BULB_COLOURS)}`,
      (x + y) % 2 && 'odd',
      joints.has(tile) && 'joining',
      isDecoy && 'lit',
      ...DIRECTIONS.map((side) => hasArm(walls, side) && WALL_CLASSES[side]),
    ];
    rows[y].push(
      html`<div
        class="tile ${classes.filter(Boolean).join(' ')}"
        part="tile"
        role=${isDecoy ? nothing : 'gridcell'}
        tabindex="-1"
        aria-rowindex=${isDecoy ? nothing : y + 1}
        aria-colindex=${isDecoy ? nothing : x + 1}
        .style=${`grid-column:${x + 1};--_along:${distance[tile] / farthest}`}
      >
        <svg viewBox="-20 -20 40 40" aria-hidden="true">${tileArt(start[tile], isSource, lamp)}</svg>
      </div>`,
    );
  }
  return rows.map((cells, y) =>
    cells.length
      ? html`<div class="row" role=${isDecoy ? nothing : 'row'} .style=${`grid-row:${y + 1}`}>${cells}</div>`
      : nothing,
  );
}

export function renderBoard(
  { state: { session }, title, look: { scene } }: ViewData<TreeGame>,
  { opening, face: faceStatus }: ViewState,
  puzzleArt: PuzzleArt,
  pointer: EventListenerObject,
  /** What lies under the tiles, on them, and over the board. */
  { face, marks, zoom }: { face: unknown; marks: unknown; zoom: unknown },
): TemplateResult {
  const { game, playback } = session;
  const { width, height, wrap } = game.grid;
  const status = statusOf(session);
  const shown = shownState(session);
  const isHidden = status === 'paused' && !playback;
  const showsFace = face && faceStatus === 'ready' && status !== 'ready' && !isHidden;
  const isLit = status === 'ready' || (game.status !== 'playing' && !game.looseArms);
  return html`<div class="stage">
    <div
      class="scroller"
      @pointerdown=${pointer}
      @pointermove=${pointer}
      @pointerup=${pointer}
      @pointercancel=${pointer}
      @pointerleave=${pointer}
      @click=${pointer}
      @contextmenu=${pointer}
    >
      <div
        class="board ${opening ?? ''} ${isLit ? 'shining' : ''} ${showsFace ? 'faced' : ''} ${wrap ? 'wrapping' : ''} ${puzzleArt.isLively ? 'lively' : ''} ${status === 'won' ? 'celebrating' : ''}"
        part="board"
        .style=${`--_columns:${width};--_rows:${height};--_top:${puzzleArt.top};--_bottom:${puzzleArt.bottom};--_star-rise:${puzzleArt.starRise};--_star-radius:${puzzleArt.starRadius}`}
      >
        <svg class="scenery art" viewBox="0 0 ${width} ${height}" aria-hidden="true">
          ${guard([puzzleArt, scene], () => puzzleArt.render(scene))}
        </svg>
        ${scene.topper ? html`<div class="blaze" .style=${`margin-left:calc(var(--_tile) * ${puzzleArt.body.shift ?? 0})`}></div>` : nothing}
        ${face}
        <div
          class="tiles ${isHidden ? 'hidden' : ''}"
          role="grid"
          aria-label=${title}
          aria-rowcount=${height}
          aria-colcount=${width}
          ?inert=${isHidden || status === 'ready'}
        >
          ${guard([shown.start, scene], () => keyed(shown.start, renderRows(shown, puzzleArt.joints, scene.lamp)))}
        </div>
        ${opening === 'growing' ? html`<div class="tiles decoy" inert>${renderRows(showcaseFor(game), puzzleArt.joints, scene.lamp, true)}</div>` : nothing}
        ${marks}
      </div>
    </div>
    ${zoom}
  </div>`;
}
