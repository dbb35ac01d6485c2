// Fits the board to its box, and zooms and pans it when its tiles would be too small to touch.
import { prefersStillness } from '../../../browser/presence.js';
import type { Grid } from '../../../engine/tree/grid.js';
import type { Scenery } from './picture.js';

const SMALLEST_TOUCHABLE_TILE = 32;
const SMALLEST_CLICKABLE_TILE = 24;
/** Below this, even a mouse misses. */
const SMALLEST_POINTABLE_TILE = 14;
const OPENING_ZOOMED_TILE = 36;
const LARGEST_ZOOMED_TILE = 56;
/** Below this size, the picture's edges are given up to make the tiles larger. */
const COMFORTABLE_TILE = 44;
const LEAST_MARGIN = 6;
const GLIDE_MS = 260;

export interface ZoomState {
  canZoom: boolean;
  isTiny: boolean;
  isZoomed: boolean;
  opensZoomed: boolean;
}

/** The person who is playing. A board that is only watched is shown whole. */
export interface Player {
  hasTouch: boolean;
  /** The size of tile that they last chose, where 0 is the whole board. */
  chosenTile?: number;
  /** Where their work is. */
  cell?: Element;
}

export class Viewport {
  /** The size of a tile in pixels. It is whole, so that wires meet exactly. */
  tile = 0;
  private fittedTile = 0;
  /** Set once this board has been zoomed by hand. */
  private zoomedTile?: number;
  private player?: Player;
  private lastPlace?: { x: number; y: number; width: number };

  constructor(
    private readonly scroller: HTMLElement,
    private readonly board: HTMLElement,
    private readonly changed: (zoom: ZoomState) => void,
    private readonly chosen: (tile: number) => void,
  ) {}

  get canZoom(): boolean {
    return this.fittedTile > 0 && this.fittedTile < SMALLEST_TOUCHABLE_TILE;
  }

  get isZoomed(): boolean {
    return this.tile > this.fittedTile;
  }

  private get opensZoomed(): boolean {
    const least = this.player?.hasTouch ? SMALLEST_TOUCHABLE_TILE : SMALLEST_POINTABLE_TILE;
    return this.player !== undefined && this.canZoom && this.fittedTile < least;
  }

  setPlayer(player: Player | undefined): void {
    const isSame =
      player?.hasTouch === this.player?.hasTouch && player?.chosenTile === this.player?.chosenTile;
    this.player = player;
    if (!isSame) this.applyAroundPlayer();
  }

  fit(
    box: { width: number; height: number },
    { width, height }: Grid,
    { side, top, bottom }: Scenery,
    glide: boolean,
    /** The picture matters more than the size of its tiles. */
    isShownWhole: boolean,
  ): void {
    const byWidth = Math.max(
      box.width / (width + 2 * side),
      Math.min(COMFORTABLE_TILE, (box.width - 2 * LEAST_MARGIN) / width),
      box.width / width < SMALLEST_TOUCHABLE_TILE ? 0 : SMALLEST_TOUCHABLE_TILE,
    );
    // The ground is given up too, where that is enough to make the tiles touchable.
    const fitsWithoutGround = box.height / (height + top) >= SMALLEST_TOUCHABLE_TILE;
    const byHeight = Math.max(
      box.height / (height + top + bottom),
      fitsWithoutGround ? SMALLEST_TOUCHABLE_TILE : 0,
    );
    const whole = Math.min(box.width / (width + 2 * side), box.height / (height + top + bottom));
    this.fittedTile = Math.max(2, Math.floor(isShownWhole ? whole : Math.min(byWidth, byHeight)));
    const ground = Math.min(bottom, box.height / this.fittedTile - height - top);
    this.scroller.style.setProperty('--_sink', `${Math.round((this.fittedTile * (top - ground)) / 2)}px`);
    if (!this.canZoom) this.zoomedTile = undefined;
    this.applyAroundPlayer();
    this.glideFromLastPlace(glide);
  }

  /** Zooms about a point of the screen, or about the middle. */
  zoomTo(tile: number, clientX?: number, clientY?: number): void {
    if (!this.canZoom) return;
    const { scroller, board } = this;
    const view = scroller.getBoundingClientRect();
    const [x, y] = [clientX ?? view.x + view.width / 2, clientY ?? view.y + view.height / 2];
    const before = board.getBoundingClientRect();
    this.zoomedTile = Math.round(tile);
    this.apply();
    const after = board.getBoundingClientRect();
    const growth = after.width / before.width;
    this.panBy(x - after.x - (x - before.x) * growth, y - after.y - (y - before.y) * growth);
  }

  zoomBy(factor: number): void {
    this.zoomTo(this.tile * factor);
    this.keepZoom();
  }

  /** Call it when a zoom by hand is over. */
  keepZoom(): void {
    if (this.player && this.canZoom) this.chosen(this.isZoomed ? this.tile : 0);
  }

  /** Forgets a zoom by hand. */
  resetZoom(): void {
    this.zoomedTile = undefined;
    this.applyAroundPlayer();
  }

  panBy(dx: number, dy: number): void {
    this.scroller.scrollBy(-dx, -dy);
  }

  /** Pans a tile into view. `scrollIntoView` would scroll the page too. */
  reveal(cell: Element): void {
    if (!this.isZoomed) return;
    const view = this.scroller.getBoundingClientRect();
    const { left, right, top, bottom, width } = cell.getBoundingClientRect();
    const shift = (start: number, end: number): number =>
      Math.max(0, start + width) + Math.min(0, end - width);
    this.panBy(shift(view.left - left, view.right - right), shift(view.top - top, view.bottom - bottom));
  }

  private applyAroundPlayer(): void {
    const { tile, player } = this;
    this.apply();
    if (this.tile === tile || !this.isZoomed || !player?.cell) return;
    const [view, cell] = [this.scroller, player.cell].map((node) => node.getBoundingClientRect());
    this.panBy(
      view.x - cell.x + (view.width - cell.width) / 2,
      view.y - cell.y + (view.height - cell.height) / 2,
    );
  }

  private apply(): void {
    const usual = this.player?.chosenTile ?? (this.opensZoomed ? OPENING_ZOOMED_TILE : 0);
    const zoomed = this.canZoom ? Math.min(LARGEST_ZOOMED_TILE, this.zoomedTile ?? usual) : 0;
    this.tile = Math.max(this.fittedTile, zoomed);
    this.scroller.style.setProperty('--_tile', `${this.tile}px`);
    this.scroller.style.setProperty('--_tile-pixels', String(this.tile));
    this.scroller.classList.toggle('zoomed', this.isZoomed);
    this.scroller.classList.toggle('zoomable', this.canZoom);
    this.changed({
      canZoom: this.canZoom,
      isTiny: this.canZoom && this.fittedTile < SMALLEST_CLICKABLE_TILE,
      isZoomed: this.isZoomed,
      opensZoomed: this.opensZoomed,
    });
  }

  /** A card that comes or goes changes the room for the board, which then moves there smoothly. */
  private glideFromLastPlace(glide: boolean): void {
    const { board, scroller, lastPlace: from } = this;
    const stage = scroller.parentElement as HTMLElement;
    const to = {
      x: stage.offsetLeft + board.offsetLeft,
      y: stage.offsetTop + board.offsetTop,
      width: board.offsetWidth,
    };
    this.lastPlace = to;
    if (!glide || !from || !to.width || this.isZoomed || prefersStillness()) return;
    if (from.x === to.x && from.y === to.y && from.width === to.width) return;
    const transform = [
      `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`,
      'none',
    ];
    board.animate({ transform }, { duration: GLIDE_MS, easing: 'ease-out' });
  }
}
