// Keeps the tiles on screen in step with the game: their light, the cursor, the zoom, and the opening.
import type { ReactiveController } from 'lit';
import { timer, type Subscription } from 'rxjs';
import { prefersStillness, sizes } from '../../../browser/presence.js';
import type { TreeGame, TreeState } from '../../../engine/tree/types.js';
import type { BoardPorts } from '../../../shell/game-definition.js';
import { hasMouse } from '../../../shell/inputs/devices.js';
import { setting } from '../../../shell/state/settings.js';
import { screenOf } from '../../../shell/state/state.js';
import type { PatchableSubject } from '../../../shell/ui/patchable-subject.js';
import type { ViewState } from './view-state.js';
import { shownState, puzzleArtOf, type PuzzleArt } from './puzzle-art.js';
import { TilePainter } from './tile-painter.js';
import { Viewport, type Player } from './viewport.js';

const ZOOM_SETTING = 'tree.zoom';
const GROW_MS = 620;
const SCRAMBLE_MS = 380;

export class TilesView implements ReactiveController {
  viewport?: Viewport;
  /** Called when tiles have been lit or have gone dark. */
  relit?: () => void;
  /** The tile that has the tab stop. */
  private tabStop?: { puzzle: TreeState['start']; tile: number };
  private painter?: TilePainter;
  /** The wiring that the tiles on screen were drawn from. */
  private drawn?: Uint8Array;
  private painted?: TreeState;
  private openingTimer?: Subscription;
  private resizing?: Subscription;
  private box?: { width: number; height: number };
  private fitted?: PuzzleArt;
  private isFaceWhole = false;

  constructor(
    private readonly ports: Pick<BoardPorts<TreeGame>, 'host' | 'state' | 'post' | 'translator'>,
    private readonly viewState: PatchableSubject<ViewState>,
  ) {
    ports.host.addController(this);
  }

  get cursor(): number {
    const { start, grid } = this.game;
    return this.tabStop?.puzzle === start ? this.tabStop.tile : grid.source;
  }

  get cursorCell(): HTMLElement | undefined {
    return this.painter?.cells[this.cursor];
  }

  /** The element of each place that has a tile. */
  get cells(): readonly HTMLElement[] {
    return this.painter?.cells ?? [];
  }

  get art(): PuzzleArt {
    return puzzleArtOf(this.ports.host, this.ports.state());
  }

  private get game(): TreeState {
    return this.ports.state().session.game;
  }

  hostConnected(): void {
    if (this.viewport) this.watchSize();
  }

  hostDisconnected(): void {
    this.resizing?.unsubscribe();
    this.resizing = undefined;
    this.painter?.finish();
    this.skipOpening();
  }

  hostUpdated(): void {
    const shown = shownState(this.ports.state().session);
    this.viewport ??= new Viewport(
      this.find('.scroller'),
      this.find('.board'),
      (zoom) => this.viewState.patch(zoom),
      (tile) => this.ports.post({ kind: 'settings', values: { [ZOOM_SETTING]: tile } }),
    );
    if (this.drawn !== shown.start) {
      this.painter?.finish();
      this.painter = new TilePainter(shown.grid, this.find('[role=grid]'), () => this.relit?.());
      this.drawn = shown.start;
      this.painted = undefined;
      this.moveCursor(this.cursor);
    }
    this.paint(false);
    this.viewport.setPlayer(this.player());
    const wasFaceWhole = this.isFaceWhole;
    this.isFaceWhole = this.find('.board').matches('.faced.celebrating');
    if (this.fitted !== this.art) this.fit(false);
    else if (this.isFaceWhole !== wasFaceWhole) {
      // A card has just come or gone, and one glide must take in both changes.
      const { clientWidth: width, clientHeight: height } = this.find('.stage');
      this.box = { width, height };
      this.fit(true);
    }
    if (this.ports.host.isConnected) this.watchSize();
    this.placeNote();
  }

  /** Draws at once if the tiles on screen are this game's. If not, the redraw that is coming will. */
  paint(animate: boolean): void {
    const { painter, painted } = this;
    const { session, isVisible } = this.ports.state();
    const translator = this.ports.translator();
    const shown = painter && shownState(session);
    if (!painter || !shown || this.drawn !== shown.start) return;
    const isSame =
      painted?.turns === shown.turns && painted.locks === shown.locks && painted.hint === shown.hint;
    if (isSame && painter.translator === translator) return;
    this.painted = shown;
    painter.paint(shown, translator, animate && !prefersStillness() && isVisible);
  }

  tileOf(cell: Element): number {
    return this.painter?.cells.indexOf(cell as HTMLElement) ?? -1;
  }

  moveCursor(tile: number): void {
    this.cursorCell?.setAttribute('tabindex', '-1');
    this.tabStop = { puzzle: this.game.start, tile };
    this.cursorCell?.setAttribute('tabindex', '0');
  }

  /** Moves the cursor, and with it the focus if the board has that. */
  pointAt(tile: number): void {
    const hadFocus = this.cursorCell?.matches(':focus');
    this.moveCursor(tile);
    if (hadFocus) this.cursorCell?.focus({ preventScroll: true });
    this.reveal(tile);
  }

  reveal(tile: number): void {
    const cell = this.painter?.cells[tile];
    if (cell) this.viewport?.reveal(cell);
  }

  /** The cursor is drawn while keys or a pad steer it, and not under a finger. */
  showCursor(shows: boolean): void {
    this.ports.host.shadowRoot?.querySelector('.tiles')?.classList.toggle('steered', shows);
  }

  playOpening(): void {
    this.skipOpening();
    this.viewport?.resetZoom();
    if (prefersStillness() || !this.art.isLively || !this.ports.state().isVisible) return;
    this.viewState.patch({ opening: 'growing' });
    this.openingTimer = timer(GROW_MS, SCRAMBLE_MS).subscribe((step) =>
      step ? this.skipOpening() : this.viewState.patch({ opening: 'scrambling' }),
    );
  }

  skipOpening(): void {
    this.openingTimer?.unsubscribe();
    this.viewState.patch({ opening: undefined });
  }

  private player(): Player | undefined {
    const state = this.ports.state();
    const { game, isRobotOn } = state.session;
    if (isRobotOn || !['playing', 'paused'].includes(screenOf(state))) return undefined;
    const chosenTile = setting<number>(state.settings, ZOOM_SETTING, -1);
    return {
      hasTouch: !hasMouse(state.config),
      chosenTile: chosenTile < 0 ? undefined : chosenTile,
      cell: this.painter?.cells[game.past?.changes[0].tile ?? game.grid.source],
    };
  }

  private find(selector: string): HTMLElement {
    return this.ports.host.renderRoot.querySelector(selector) as HTMLElement;
  }

  /** A hint's words go below its tiles, or above them where they would cover less. */
  private placeNote(): void {
    const root = this.ports.host.renderRoot;
    const note = this.game.hint && root.querySelector<HTMLElement>('.layout > .note');
    if (!note) return;
    note.classList.toggle('beside-zoom', root.querySelector('.zoom') !== null);
    for (const glide of this.find('.board').getAnimations()) glide.finish();
    const stage = this.find('.stage').getBoundingClientRect();
    const { height } = note.getBoundingClientRect();
    const covered = (depthOf: (box: DOMRect) => number): number =>
      [...root.querySelectorAll('.hinted, .clue')].reduce(
        (sum, tile) =>
          sum +
          Math.max(0, height - depthOf(tile.getBoundingClientRect())) * (tile.matches('.hinted') ? 20 : 1),
        0,
      );
    note.classList.toggle(
      'above',
      covered(({ top }) => top - stage.top - 8) < covered(({ bottom }) => stage.bottom - bottom - 8),
    );
  }

  private watchSize(): void {
    this.resizing ??= sizes(this.find('.stage')).subscribe((box) => {
      this.box = box;
      this.fit(true);
      this.placeNote();
    });
  }

  private fit(glide: boolean): void {
    if (!this.box) return;
    this.fitted = this.art;
    this.viewport?.fit(this.box, this.game.grid, this.fitted, glide, this.isFaceWhole);
  }
}
