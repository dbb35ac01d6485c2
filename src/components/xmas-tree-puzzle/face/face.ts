// The host's picture inside the shape. It is a chunk, which only a puzzle with a face fetches.
import { html, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { placeOf, type Grid } from '../../../engine/tree/grid.js';
import type { TreeGame } from '../../../engine/tree/types.js';
import type { Scene } from '../../../scenes/scene.js';
import type { BoardPorts } from '../../../shell/game-definition.js';
import { adoptStyles } from '../../../shell/ui/adopt-styles.js';
import { outlineOf } from '../facts.js';
import type { TilesView } from '../view/tiles-view.js';
import { faceStyles } from './face.styles.js';
import { markIn } from './mark.js';
import { placeLogo, tileBox } from './placement.js';
import { revealStyles } from './reveal.styles.js';
import { Shade } from './shade.js';
import { silhouetteOf, TILE, type Box, type Silhouette } from './silhouette.js';

function setBox({ style }: HTMLElement, [x, y, width, height]: Box, [left, top]: Box): void {
  const lengths = { left: x - left, top: y - top, width, height };
  for (const [name, tiles] of Object.entries(lengths)) style.setProperty(name, `${tiles * TILE}px`);
}

/** Whether the page has styled the picture's fit or position itself. */
function isFittedByHost(slot: HTMLElement, image: HTMLImageElement): boolean {
  slot.style.setProperty('--_fit', 'none');
  const { objectFit, objectPosition } = getComputedStyle(image);
  return objectFit !== 'none' || objectPosition !== '50% 50%';
}

export default class Face implements ReactiveController {
  private shade?: Shade;
  private measured?: { scene: Scene; board: string; silhouette: Silhouette };
  /** All that the layout on screen was made from. */
  private laidOut: unknown[] = [];

  constructor(
    private readonly ports: Pick<BoardPorts<TreeGame>, 'host' | 'state' | 'look'>,
    private readonly tiles: TilesView,
  ) {
    ports.host.addController(this);
    tiles.relit = () => this.paint();
    ports.host.addEventListener('load', () => this.hostUpdated(), { capture: true });
  }

  /** The picture's description would give it away too, so it is read out only when the picture is whole. */
  render(isWhole: boolean): TemplateResult {
    const [{ art }, { scene }] = [this.tiles, this.ports.look()];
    const { width, height } = this.ports.state().session.game.grid;
    return html`<div class="face" aria-hidden=${!isWhole}>
        <div class="mount"></div>
        <div class="print"><slot name="face"></slot></div>
        <div class="shade" aria-hidden="true"><div class="patches"></div></div>
      </div>
      <svg class="scenery art front" viewBox="0 0 ${width} ${height}" aria-hidden="true">
        ${guard([art, scene], () => art.renderFront(scene))}
      </svg>`;
  }

  hostConnected(): void {
    adoptStyles(this.ports.host.renderRoot as ShadowRoot, [faceStyles, revealStyles]);
    this.laidOut = [];
  }

  hostUpdated(): void {
    const face = this.ports.host.renderRoot.querySelector<HTMLElement>('.faced > .face');
    if (!face) return this.stop();
    const slot = face.querySelector('slot') as HTMLSlotElement;
    const content = slot.assignedElements({ flatten: true }).at(0);
    const image = content?.matches('img') ? content : content?.querySelector('img');
    const sources = [
      face,
      this.tiles.cells,
      this.tiles.art,
      this.ports.look().scene,
      image,
      image?.complete && image.currentSrc,
    ];
    if (sources.every((source, index) => source === this.laidOut[index])) return;
    this.laidOut = sources;
    const { grid } = this.ports.state().session.game;
    this.layOut(face, slot, grid, image);
    this.timeFinish(grid);
    this.paint();
  }

  private stop(): void {
    this.shade = undefined;
    this.laidOut = [];
  }

  private paint(): void {
    this.shade?.paint(this.tiles.cells.map((cell) => cell.classList.contains('lit')));
  }

  /** Measuring a leafy tree takes a while, so it is not done again after a pause or for the next game. */
  private silhouette(face: HTMLElement, grid: Grid): Silhouette {
    const { scene } = this.ports.look();
    const board = [this.ports.state().session.game.options.shape, ...outlineOf(grid)].join();
    if (this.measured?.scene !== scene || this.measured.board !== board) {
      const body = face.parentElement?.querySelector('.shape') as Element;
      this.measured = { scene, board, silhouette: silhouetteOf(body, grid, this.tiles.art.body.loops) };
    }
    return this.measured.silhouette;
  }

  private layOut(face: HTMLElement, slot: HTMLElement, grid: Grid, image?: HTMLImageElement | null): void {
    const { loops } = this.tiles.art.body;
    const { box, bounds, path } = this.silhouette(face, grid);
    const isOwnFit = image && isFittedByHost(slot, image);
    const mark = image ? markIn(image) : undefined;
    const aspect = (image && image.naturalWidth / image.naturalHeight) || 1;
    const logo = mark && !isOwnFit ? placeLogo(grid, Boolean(loops), aspect, mark.box) : undefined;

    face.style.cssText = `--_face-tile:${TILE};--_x:${box[0]};--_y:${box[1]};--_mount:${mark?.ground ?? '#fff'};width:${box[2] * TILE}px;height:${box[3] * TILE}px`;
    for (const layer of face.children) (layer as HTMLElement).style.clipPath = `path('${path}')`;
    face.classList.toggle('traced', Boolean(logo?.isTraced && mark?.isClear));
    slot.style.setProperty('--_fit', logo ? 'fill' : 'cover');
    setBox(slot, logo?.box ?? (mark && loops ? tileBox(grid) : bounds), box);
    this.shade = new Shade(face.querySelector('.patches') as HTMLElement, grid, box);
  }

  /** At the win the wires go in a ripple, from the source outwards. */
  private timeFinish(grid: Grid): void {
    const source = placeOf(grid, grid.source);
    const distances = grid.tiles.map((tile) => {
      const { x, y } = placeOf(grid, tile);
      return Math.hypot(x - source.x, y - source.y);
    });
    const farthest = Math.max(...distances);
    grid.tiles.forEach((tile, index) =>
      this.tiles.cells[tile].style.setProperty('--_far', String(distances[index] / farthest)),
    );
  }
}
