// The picture behind the tiles. It is drawn in tiles, from the top left of the board.
import { svg, type TemplateResult } from 'lit';
import { placeOf, type Grid } from '../../../engine/tree/grid.js';
import type { Scene } from '../../../scenes/scene.js';
import { renderArt } from '../../../shell/ui/landscape.js';
import type { Body } from './slab.js';

function plug(rise: number, curls?: boolean): TemplateResult {
  const fall = curls ? `V${-rise * 0.6}C.7 ${-rise * 0.3} 0 ${-rise * 0.3} 0-.1` : 'V-.1';
  return svg`<path class="lead" d="M0 ${-rise}${fall}q0 .42.5.42H1.2" />
    <path class="prongs" d="M1.6.24h.3m-.3.16h.3" />
    <path class="socket" d="M1.15.23l.15-.08h.3v.34h-.3l-.15-.08z" />
    <rect class="outlet" x="1.78" y=".04" width=".5" height=".56" rx=".12" /><circle class="pilot" cx="2.03" cy=".32" r=".08" />`;
}

export interface Scenery {
  /** Tiles of room that the picture needs beside, above and below the board. */
  side: number;
  top: number;
  bottom: number;
  /** The height of the star's centre above the board, and its radius. */
  starRise: number;
  starRadius: number;
  render: (scene: Scene) => TemplateResult;
  /** What stands in front of the body, to be drawn again over a face. */
  renderFront: (scene: Scene) => TemplateResult[];
}

export function scenery(body: Body, grid: Grid): Scenery {
  const { width, height } = grid;
  const scale = Math.max(1, height / 13);
  const source = placeOf(grid, grid.source);
  // A drawing can have empty rows above and below it. The star and the ground keep to its tiles.
  const [emptyAbove, emptyBelow] = [placeOf(grid, grid.tiles[0]).y, height - 1 - source.y];
  const { side, clearance, rise, shift = 0, foliage, rim } = body;
  const colours = `${foliage ? `--_foliage:var(--tree-foliage,${foliage});` : ''}--_own-rim:${rim ?? 'var(--_edge)'}`;
  const starRadius = 0.85 * scale;
  const starRise = rise + starRadius - 0.85 - emptyAbove;
  const ground = `translate(${source.x + 0.5} ${source.y + 1 + clearance + (scale - 1) / 2}) scale(${scale})`;
  const props = (scene: Scene): TemplateResult =>
    svg`<g class="land" transform=${ground}>${renderArt(scene.props)}</g>`;
  const topper = (scene: Scene): TemplateResult =>
    svg`<g class="topper" transform="translate(${width / 2 + shift} ${-starRise}) scale(${starRadius})">${renderArt(scene.topper ?? [])}</g>`;
  const render = (scene: Scene): TemplateResult =>
    svg`<g class="land" transform=${ground}>${renderArt(scene.land)}</g>
    <g class="shape" .style=${colours}>${renderArt(body.draw(scene))}</g>
    ${props(scene)}
    <g transform=${ground}>${plug((clearance + 0.1 + (scale - 1) / 2) / scale, body.floats)}</g>
    ${topper(scene)}`;
  return {
    side: Math.max(side, 3.6 - width / 2),
    top: starRise + starRadius + 0.25,
    bottom: clearance + 1.2 * scale - 0.4 - emptyBelow,
    starRise,
    starRadius,
    render,
    renderFront: (scene) => [props(scene), topper(scene)],
  };
}
