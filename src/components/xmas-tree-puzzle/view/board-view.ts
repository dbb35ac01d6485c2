// The board on screen: its picture, its tiles, the cursor, and the opening.
import { html, nothing, svg, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { timer, type Subscription } from 'rxjs';
import { prefersStillness, sizes } from '../../../browser/presence.js';
import { countArms, DIRECTIONS, hasArm, placeOf, spread, type Grid } from '../../../engine/tree/grid.js';
import type { ShapeName } from '../../../engine/tree/shapes.js';
import type { TreeGame, TreeState } from '../../../engine/tree/types.js';
import type { Cabinet } from '../../shared/cabinet.js';
import { scenery, shapeOf, STAR, type Scenery } from './backdrop.js';
import type { BoardPointer } from '../input/pointer.js';
import { showcaseOf } from './showcase.js';
import { tileArt } from './tile-art.js';
import { TilePainter, wallsOf } from './tile-painter.js';
import { Viewport } from './viewport.js';

const GROW_MS = 620;
const SCRAMBLE_MS = 380;
/** Beyond this, animating every tile at once would stutter on a small computer. */
const MOST_ANIMATED_TILES = 300;
const BULB_COLOURS = 5;
const WALL_CLASSES = ['wall-right', 'wall-up', 'wall-left', 'wall-down'];

/** All that stays the same for one puzzle. */
interface Scene extends Scenery {
  grid: Grid;
  start: Uint8Array;
  shape?: ShapeName;
  showcase: TreeState;
}

/** A decoy is the wiring that grows in the opening. It is only a picture, and never the answer. */
function renderRows({ grid, start }: TreeState, isDecoy: boolean = false): unknown[] {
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
        <svg viewBox="-20 -20 40 40" aria-hidden="true">${tileArt(start[tile], isSource)}</svg>
      </div>`,
    );
  }
  return rows.map((cells, y) =>
    cells.length
      ? html`<div class="row" role=${isDecoy ? nothing : 'row'} .style=${`grid-row:${y + 1}`}>${cells}</div>`
      : nothing,
  );
}

export class BoardView implements ReactiveController {
  viewport?: Viewport;
  /** The tile that has the tab stop. */
  cursor = 0;
  private knownScene?: Scene;
  private painter?: TilePainter;
  /** The wiring that the tiles on screen were drawn from. */
  private drawn?: Uint8Array;
  private painted?: TreeState;
  private opening?: 'growing' | 'scrambling';
  private openingTimer?: Subscription;
  private resizing?: Subscription;
  private box?: DOMRectReadOnly;
  private fitted?: Scene;

  constructor(
    private readonly cabinet: Cabinet<TreeGame>,
    private readonly pointer: BoardPointer,
  ) {
    cabinet.host.addController(this);
  }

  get scene(): Scene {
    const { state } = this.cabinet.game;
    const { grid, start } = state;
    if (this.knownScene?.start !== start) {
      const shape = shapeOf(grid);
      this.knownScene = { grid, start, shape, showcase: showcaseOf(state), ...scenery(shape, grid) };
      this.cursor = grid.source;
    }
    return this.knownScene;
  }

  get cursorCell(): HTMLElement | undefined {
    return this.painter?.cells[this.cursor];
  }

  private get shown(): TreeState {
    const { game } = this.cabinet;
    return game.status === 'ready' ? this.scene.showcase : game.state;
  }

  hostConnected(): void {
    // The stage does not exist until the first drawing.
    this.cabinet.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.resizing?.unsubscribe();
    this.resizing = undefined;
    this.painter?.finishWave();
    this.pointer.cancel();
    this.skipOpening();
  }

  hostUpdated(): void {
    const { screen, host } = this.cabinet;
    const [stage, scroller, board] = ['.stage', '.scroller', '.board'].map(
      (selector) => screen.find(selector) as HTMLElement,
    );
    const { shown, scene } = this;
    this.viewport ??= new Viewport(scroller, board);
    if (this.drawn !== shown.start) {
      this.painter?.finishWave();
      this.painter = new TilePainter(scene.grid, screen.find('[role=grid]') as HTMLElement);
      this.drawn = shown.start;
      this.painted = undefined;
      this.moveCursor(this.cursor);
    }
    this.paint(false);
    if (this.fitted !== scene) this.fit(false);
    if (!host.isConnected) return;
    this.resizing ??= sizes(stage).subscribe((box) => {
      this.box = box;
      this.fit(true);
    });
  }

  /** Draws at once if the tiles on screen are this game's. If not, the redraw that is coming will. */
  paint(animate: boolean): void {
    const { shown, painter, painted } = this;
    const { wording } = this.cabinet;
    if (!painter || this.drawn !== shown.start) return;
    const isSame =
      painted?.turns === shown.turns && painted.locks === shown.locks && painted.hint === shown.hint;
    if (isSame && painter.wording === wording) return;
    this.painted = shown;
    painter.paint(shown, wording, animate && !prefersStillness() && this.cabinet.attention.isVisible);
  }

  tileOf(cell: Element): number {
    return this.painter?.cells.indexOf(cell as HTMLElement) ?? -1;
  }

  moveCursor(tile: number): void {
    this.cursorCell?.setAttribute('tabindex', '-1');
    this.cursor = tile;
    this.cursorCell?.setAttribute('tabindex', '0');
  }

  playOpening(): void {
    this.skipOpening();
    this.viewport?.zoomOutFully();
    if (
      prefersStillness() ||
      this.scene.grid.tiles.length > MOST_ANIMATED_TILES ||
      !this.cabinet.attention.isVisible
    )
      return;
    this.opening = 'growing';
    this.openingTimer = timer(GROW_MS, SCRAMBLE_MS).subscribe(() => {
      if (this.opening === 'scrambling') return this.skipOpening();
      this.opening = 'scrambling';
      this.cabinet.host.requestUpdate();
    });
  }

  skipOpening(): void {
    if (!this.opening) return;
    this.opening = undefined;
    this.openingTimer?.unsubscribe();
    this.cabinet.host.requestUpdate();
  }

  render(overlay: unknown): TemplateResult {
    const { game, title } = this.cabinet;
    const { scene, shown, pointer } = this;
    const { width, height } = scene.grid;
    const isHidden = game.status === 'paused' && !game.timeline;
    const isLit = game.status === 'ready' || (!game.state.looseArms && game.isOver);
    const starAt = `translate(${width / 2} ${-scene.starRise}) scale(${scene.starRadius})`;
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
          class="board ${this.opening ?? ''} ${isLit ? 'shining' : ''} ${scene.grid.wrap ? 'wrapping' : ''} ${scene.grid.tiles.length > MOST_ANIMATED_TILES ? '' : 'lively'} ${game.status === 'won' ? 'celebrating' : ''}"
          part="board"
          .style=${`--_columns:${width};--_rows:${height};--_top:${scene.top};--_bottom:${scene.bottom};--_star-rise:${scene.starRise};--_star-radius:${scene.starRadius}`}
        >
          <svg class="scenery" viewBox="0 0 ${width} ${height}" aria-hidden="true">
            ${guard([scene], () => svg`${scene.art}<g transform=${starAt}>${STAR}</g>`)}
          </svg>
          <div class="blaze"></div>
          <div
            class="tiles ${isHidden ? 'hidden' : ''}"
            role="grid"
            aria-label=${title}
            aria-rowcount=${height}
            aria-colcount=${width}
            ?inert=${isHidden || game.status === 'ready'}
          >
            ${guard([shown.start], () => keyed(shown.start, renderRows(shown)))}
          </div>
          ${this.opening === 'growing' ? html`<div class="tiles decoy" inert>${renderRows(scene.showcase, true)}</div>` : nothing}
        </div>
      </div>
      ${overlay}
    </div>`;
  }

  private fit(glide: boolean): void {
    const { box, viewport, scene } = this;
    if (!box || !viewport) return;
    const couldZoom = viewport.canZoom;
    this.fitted = scene;
    viewport.fit(box, scene.grid, scene, glide);
    if (viewport.canZoom !== couldZoom) queueMicrotask(() => this.cabinet.host.requestUpdate());
  }
}
