// Brings the tiles up to date by touching only those that changed, so a turn costs the same on any board.
import { timer, type Subscription } from 'rxjs';
import { durationOn, isMotionLight } from '../../../browser/motion.js';
import { circuitOf, findLoops } from '../../../engine/tree/circuit.js';
import { NO_TILE, tileAt, type Grid } from '../../../engine/tree/grid.js';
import type { TreeState } from '../../../engine/tree/types.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { cluesOf, wallsOf } from '../facts.js';
import { describeTile } from '../speech.js';
import { rotation, showTurns, type Turn } from './turns.js';

/** A tile's look is one number: its arms, and these. */
const LIT = 16;
const LOCKED = 32;
const IN_LOOP = 64;
const STRAY = 128;
const HINTED = 256;
const CLUE = 512;
const CLASSES = { locked: LOCKED, loop: IN_LOOP, stray: STRAY, hinted: HINTED, clue: CLUE };
/** The light waits for the tile to turn, and then runs outwards in a few steps. */
const WAVE_START_MS = 70;
const FULL_WAVE = { stepMs: 34, mostSteps: 9 };
const LIGHT_WAVE = { stepMs: 80, mostSteps: 2 };
/** A face is dear to repaint, so it follows only every so many steps. */
const STEPS_TO_RELIGHT = 4;
/** With this share of the tiles still dark, they are ringed. */
const STRAY_SHARE = 0.08;

export class TilePainter {
  /** The element of each place that has a tile. */
  readonly cells: HTMLElement[] = [];
  private readonly looks: Int16Array;
  private readonly angles: Int16Array;
  /** The translator of the labels on screen. */
  translator?: Translator;
  private readonly labels = new Map<number, string>();
  private turning?: Subscription;
  private wave?: Subscription;
  private unlitYet: number[] = [];

  constructor(
    readonly grid: Grid,
    private readonly board: Element,
    /** Called when the light has changed: once for a move, and for some of the steps in which it spreads. */
    private readonly relit: () => void,
  ) {
    board
      .querySelectorAll<HTMLElement>('.tile')
      .forEach((cell, index) => (this.cells[grid.tiles[index]] = cell));
    this.looks = new Int16Array(grid.filled.length).fill(-1);
    this.angles = new Int16Array(grid.filled.length);
  }

  paint(game: TreeState, translator: Translator, animate: boolean): void {
    const { grid, cells, looks, angles } = this;
    // First, while reading a style costs nothing.
    const duration = animate ? durationOn(this.board) : 0;
    const { arms, power } = circuitOf(game);
    const loops = findLoops(grid, arms);
    const dark = grid.tiles.length - power.order.length;
    const ringsStrays =
      game.moves > 0 && dark <= Math.max(3, STRAY_SHARE * grid.tiles.length) && dark < power.order.length;
    const { hint } = game;
    const hinted = hint ? tileAt(grid, hint.x, hint.y) : NO_TILE;
    const clues = cluesOf(game);
    if (translator !== this.translator) {
      this.translator = translator;
      this.labels.clear();
      looks.fill(-1);
    }
    this.finish();

    const turns: Turn[] = [];
    const newlyLit: number[] = [];
    for (const tile of grid.tiles) {
      if (angles[tile] !== game.turns[tile]) {
        const art = cells[tile].firstElementChild as SVGElement;
        turns.push([art, angles[tile], game.turns[tile]]);
        angles[tile] = game.turns[tile];
        art.style.transform = rotation(angles[tile]);
      }
      const isLit = power.distance[tile] >= 0;
      const viewState =
        arms[tile] |
        (isLit ? LIT : ringsStrays ? STRAY : 0) |
        (game.locks[tile] ? LOCKED : 0) |
        (loops[tile] ? IN_LOOP : 0) |
        (tile === hinted ? HINTED : clues.has(tile) ? CLUE : 0);
      if (viewState === looks[tile]) continue;
      const { classList } = cells[tile];
      for (const [name, flag] of Object.entries(CLASSES)) classList.toggle(name, (viewState & flag) !== 0);
      if (animate && isLit && !(looks[tile] & LIT)) newlyLit.push(tile);
      else classList.toggle('lit', isLit);
      cells[tile].setAttribute('aria-label', this.labelOf(tile, viewState, translator));
      looks[tile] = viewState;
    }
    if (duration && turns.length) this.turning = showTurns(turns, duration);
    if (newlyLit.length) this.startWave(newlyLit, power.distance);
    this.relit();
  }

  /** Ends whatever is moving. */
  finish(): void {
    this.turning?.unsubscribe();
    this.finishWave();
  }

  private finishWave(): void {
    this.wave?.unsubscribe();
    for (const tile of this.unlitYet.splice(0)) this.cells[tile].classList.add('lit');
    this.relit();
  }

  private startWave(tiles: number[], distance: Int16Array): void {
    this.unlitYet = tiles.sort((a, b) => distance[b] - distance[a]);
    const { stepMs, mostSteps } = isMotionLight() ? LIGHT_WAVE : FULL_WAVE;
    const nearest = distance[tiles[tiles.length - 1]];
    const stride = Math.ceil((distance[tiles[0]] - nearest + 1) / mostSteps);
    this.wave = timer(WAVE_START_MS, stepMs).subscribe((step) => {
      const reached = tiles.findIndex((tile) => distance[tile] < nearest + (step + 1) * stride);
      if (reached >= 0) for (const tile of tiles.splice(reached)) this.cells[tile].classList.add('lit');
      if (!tiles.length) this.finishWave();
      else if (step % STEPS_TO_RELIGHT === 1) this.relit();
    });
  }

  private labelOf(tile: number, viewState: number, translator: Translator): string {
    const isSource = tile === this.grid.source;
    const walls = wallsOf(this.grid, tile);
    const key = (viewState * 16 + walls) * 2 + Number(isSource);
    const label =
      this.labels.get(key) ??
      describeTile(translator, {
        arms: viewState & 15,
        walls,
        isSource,
        isLit: !!(viewState & LIT),
        isLocked: !!(viewState & LOCKED),
        isInLoop: !!(viewState & IN_LOOP),
      });
    this.labels.set(key, label);
    return label;
  }
}
