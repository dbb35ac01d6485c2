// The picture behind the tiles. It is drawn in tiles, from the top left of the board.
import { svg, type TemplateResult } from 'lit';
import { placeOf, type Grid } from '../../../engine/tree/grid.js';
import type { ShapeName } from '../../../engine/tree/shapes.js';
import type { Scene } from '../../../scenes/scene.js';
import { renderArt } from '../../../shell/ui/landscape.js';
import { isFir } from '../facts.js';
import { renderBody } from './body.js';

function plug(rise: number): TemplateResult {
  return svg`<path class="lead" d="M0 ${-rise}V-.1q0 .42.5.42H1.2" />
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
}

export function scenery(shape: ShapeName | undefined, grid: Grid, joints: Set<number>): Scenery {
  const { width, height } = grid;
  const scale = Math.max(1, height / 13);
  const source = placeOf(grid, grid.source);
  // A drawing can have empty rows above and below it. The star and the ground keep to its tiles.
  const [emptyAbove, emptyBelow] = [placeOf(grid, grid.tiles[0]).y, height - 1 - source.y];
  const clearance = isFir(shape) ? 0.4 : shape ? 1.45 : 0.9;
  const starRadius = 0.85 * scale;
  const starRise =
    ({ tree: 0.9, fir: 0.9, star: 1.75, heart: 0.6, snowman: 0.6 + height / 5 }[shape as 'tree'] ?? 1.2) +
    starRadius -
    0.85 -
    emptyAbove;
  const ground = `translate(${source.x + 0.5} ${source.y + 1 + clearance + (scale - 1) / 2}) scale(${scale})`;
  const render = (scene: Scene): TemplateResult =>
    svg`<g class="land" transform=${ground}>${renderArt(scene.land)}</g>
    <g class=${shape ?? ''}>${renderBody(scene, shape, grid, joints)}</g>
    <g transform=${ground}>
      <g class="land">${renderArt(scene.props)}</g>
      ${plug((clearance + 0.1 + (scale - 1) / 2) / scale)}
    </g>
    <g class="topper" transform="translate(${width / 2} ${-starRise}) scale(${starRadius})">${renderArt(scene.topper ?? [])}</g>`;
  const side = isFir(shape) ? 1.1 : shape === 'snowman' ? 0.8 + height / 4 : shape ? 1.4 : 0.5;
  return {
    side: Math.max(side, 3.6 - width / 2),
    top: starRise + starRadius + 0.25,
    bottom: clearance + 1.2 * scale - 0.4 - emptyBelow,
    starRise,
    starRadius,
    render,
  };
}
