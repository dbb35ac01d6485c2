// The picture behind the tiles. It is drawn in tiles, from the top left of the board.
import { nothing, svg, type TemplateResult } from 'lit';
import { placeOf, type Grid } from '../../../engine/tree/grid.js';
import { boughs, FIGURES, type Figure, type ShapeName } from '../../../engine/tree/shapes.js';
import { isFir } from '../facts.js';

/** Wide enough that every tile whose centre is inside a figure lies on it. */
const FIGURE_MARGIN = 0.62;

/** One tier: sides that sweep out to a tip, and a hem of soft points between the tips. */
function tierPath(middle: number, top: number, topReach: number, bottom: number, reach: number): string {
  const points = Math.max(3, Math.round(reach * 1.5));
  const step = (2 * reach) / points;
  const sag = (index: number): number => 0.34 * (1 - ((2 * index) / points - 1) ** 2);
  let hem = '';
  for (let index = 1; index <= points; index++) {
    const x = middle + reach - index * step;
    hem += `Q${x + step / 2} ${bottom + sag(index) + 0.42} ${x} ${bottom + sag(index)}`;
  }
  const waistX = topReach + (reach - topReach) * 0.5;
  const waistY = top + (bottom - top) * 0.76;
  return `M${middle + topReach} ${top}Q${middle + waistX} ${waistY} ${middle + reach} ${bottom}${hem}Q${middle - waistX} ${waistY} ${middle - topReach} ${top}z`;
}

function fir(shape: 'tree' | 'fir', { width, height }: Grid): TemplateResult {
  const reaches = boughs(shape, height);
  const middle = width / 2;
  const last = reaches.length - 1;
  const ends = [...reaches.keys()].filter((row) =>
    shape === 'tree'
      ? (last - row) % Math.max(2, Math.round(height / 5)) === 0 && (row > 0 || last === 0)
      : row === last || reaches[row + 1] <= reaches[row],
  );
  const tiers = ends.map((end, index) => {
    const first = index ? ends[index - 1] + 1 : 0;
    const [top, topReach] = index ? [first - 0.7, reaches[first] - 0.2] : [-0.85, 0];
    // An upper tier overhangs the next, which is what makes a fir of a triangle.
    const overhang = shape === 'tree' && end < last ? 2.15 : 1.5;
    const path = tierPath(middle, top, topReach, end + 0.82, reaches[end] + overhang);
    return svg`<path class="bough-shadow" d=${path} transform="translate(0 .2)" />
      <path class="frost" d=${path} transform="translate(0 -.1)" />
      <path class="bough" d=${path} /><path class="bough-light" d=${path} opacity=${0.04 + 0.5 * (1 - (index + 1) / ends.length)} />`;
  });
  return svg`<path class="trunk" d="M${middle - 0.55} ${height - 1.5}h1.1v1.3q0 .45.3.6h-1.7q.3-.15.3-.6z" />${tiers.reverse()}`;
}

function figurePath({ polygon, discs }: Figure, { width, height }: Grid): string {
  const at = (x: number, y: number): string => `${width / 2 + x * height} ${y * height}`;
  const rounds = discs.map(([x, y, r]) => `M${at(x, y - r)}a${r * height} ${r * height} 0 1 1 -.01 0z`);
  return (polygon.length ? `M${polygon.map(([x, y]) => at(x, y)).join('L')}z` : '') + rounds.join('');
}

function slab(path: string, margin: number): TemplateResult {
  return svg`<path class="slab-rim" d=${path} stroke-width=${2 * margin + 0.24} /><path class="slab" d=${path} stroke-width=${2 * margin} />`;
}

function snowmanTrimmings({ width, height }: Grid): [behind: TemplateResult, inFront: TemplateResult] {
  const place = `translate(${width / 2}) scale(${height / 9})`;
  return [
    svg`<path class="twig" transform=${place} d="M3 5.2l2.3-1.5.2-.8m-.2.8l.8.1M-3 5.2l-2.3-1.5-.2-.8m.2.8l-.8.1" />
      <path class="ribbon" transform=${place} d="M2 3.2q1.1-.1 1.7-1.1l.7.5q-.6 1.1-2 1.4zM2 3.5q1.3.1 2.3-.5l.3.7q-1 .6-2.6.5z" />`,
    svg`<g transform=${place}><path class="hat" d="M-1.9-.2h3.8v-.3h-.7v-1.3h-2.4v1.3h-.7z" /><path class="ribbon" d="M-1.2-.5h2.4v-.35h-2.4z" /></g>`,
  ];
}

function body(shape: ShapeName | undefined, grid: Grid, joints: Set<number>): unknown {
  if (isFir(shape)) return fir(shape, grid);
  if (!shape) {
    const squares = grid.tiles
      .filter((tile) => !joints.has(tile))
      .map((tile) => placeOf(grid, tile))
      .map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
    if (squares.length === grid.filled.length) return slab(`M0 0H${grid.width}V${grid.height}H0z`, 0.2);
    // A narrow margin, so that a gap of one tile still reads as a gap.
    return slab(squares.join(''), 0.03);
  }
  const [behind, inFront] = shape === 'snowman' ? snowmanTrimmings(grid) : [nothing, nothing];
  return [behind, slab(figurePath(FIGURES[shape], grid), FIGURE_MARGIN), inFront];
}

function present(x: number, width: number, height: number, colour: number): TemplateResult {
  return svg`<g class="present c${colour}" transform="translate(${x} ${0.1 - height})">
    <rect x=${-width / 2} width=${width} height=${height} rx=".05" />
    <rect class="shade" x=${-width / 2} width=${width} height=".27" />
    <rect x=${-width / 2 - 0.05} width=${width + 0.1} height=".2" rx=".05" />
    <path class="bow" d="M0 ${height - 0.04}V0c-.3-.34-.46 0 0 0 .3-.34.46 0 0 0" />
  </g>`;
}

const FAR_FIR = 'l.5.9h-.25l.45.8h-.3l.5.9h-1.8l.5-.9h-.3l.45-.8h-.25z';

/** The snow, which runs on past the board, and what stands on it. Its origin is under the source. */
const GROUND = svg`
  <path class="far-hills" d="M-400-.4H-24q6-1.6 11-.9T-2-.9t11-.8 15 1.3H400V400H-400z" />
  <path class="far-firs" d=${[-15, -11.4, -10.1, 9.9, 11.6, 14.8].map((x, index) => `M${x} ${-3.5 + (index % 3) * 0.4}${FAR_FIR}`).join('')} />
  <path class="snow" d="M-400 .2H-20q5-.9 10-.5T0-.45t10 .1 10 .55H400V400H-400z" />
  <ellipse class="drift" rx="4.6" ry=".42" cy=".2" />`;

function plug(rise: number): TemplateResult {
  return svg`<path class="lead" d="M0 ${-rise}V-.1q0 .42.5.42H1.2" />
    <path class="prongs" d="M1.6.24h.3m-.3.16h.3" />
    <path class="socket" d="M1.15.23l.15-.08h.3v.34h-.3l-.15-.08z" />
    <rect class="outlet" x="1.78" y=".04" width=".5" height=".56" rx=".12" /><circle class="pilot" cx="2.03" cy=".32" r=".08" />`;
}

const STAR_PATH = 'M0-1L.28-.39.95-.31.46.15.59.81 0 .48-.59.81-.46.15-.95-.31-.28-.39z';
const STAR_FACETS =
  'M0 0V-1L.28-.39zM0 0L.95-.31.46.15zM0 0L.59.81 0 .48zM0 0L-.59.81-.46.15zM0 0L-.95-.31-.28-.39z';

export const STAR = svg`<path class="star-body" d=${STAR_PATH} /><path class="shade" d=${STAR_FACETS} />`;

export interface Scenery {
  /** Tiles of room that the picture needs beside, above and below the board. */
  side: number;
  top: number;
  bottom: number;
  /** The height of the star's centre above the board, and its radius. */
  starRise: number;
  starRadius: number;
  art: TemplateResult;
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
    { tree: 0.9, fir: 0.9, star: 1.75, heart: 0.6, snowman: 0.6 + height / 5, plain: 1.2 }[shape ?? 'plain'] +
    starRadius -
    0.85 -
    emptyAbove;
  const ground = `translate(${source.x + 0.5} ${source.y + 1 + clearance + (scale - 1) / 2}) scale(${scale})`;
  const art = svg`<g transform=${ground}>${GROUND}</g>
    <g class=${shape ?? ''}>${body(shape, grid, joints)}</g>
    <g transform=${ground}>
      ${present(-2.35, 0.8, 0.55, 3)}${present(-1.45, 0.7, 0.42, 1)}${present(3, 0.75, 0.52, 4)}
      ${plug((clearance + 0.1 + (scale - 1) / 2) / scale)}
    </g>`;
  const side = isFir(shape) ? 1.1 : shape === 'snowman' ? 0.8 + height / 4 : shape ? 1.4 : 0.5;
  return {
    side: Math.max(side, 3.6 - width / 2),
    top: starRise + starRadius + 0.25,
    bottom: clearance + 1.2 * scale - 0.4 - emptyBelow,
    starRise,
    starRadius,
    art,
  };
}
