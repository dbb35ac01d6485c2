// One tile, drawn about its centre in a box of 40.
import { nothing, svg, type TemplateResult } from 'lit';
import { countArms, DIRECTIONS, hasArm, STEP_X, STEP_Y } from '../../../engine/tree/grid.js';

/** A little past the edge, so that no hairline shows between two cords. */
const REACH = 20.3;
const BEND = 11;

function point(direction: number, distance: number): string {
  return `${STEP_X[direction] * distance} ${STEP_Y[direction] * distance}`;
}

function cordPath(arms: number, isSource: boolean): string {
  const sides = DIRECTIONS.filter((side) => hasArm(arms, side));
  const bend = (from: number, to: number): string =>
    `M${point(from, REACH)}L${point(from, BEND)}Q0 0 ${point(to, BEND)}L${point(to, REACH)}`;
  if (sides.length === 2 && !isSource) return bend(sides[0], sides[1]);
  return sides.map((side) => `M${point(side, REACH)}L0 0`).join('');
}

/** Drawn for a cord that comes from the right. */
const BULB = svg`
  <path class="glass" d="M7 0c0-5.5-4-9.5-9.5-9.5C-9-9.5-14-4.5-16.5 0-14 4.5-9 9.5-2.5 9.5 3 9.5 7 5.5 7 0z" />
  <ellipse class="flame" cx="-2.5" rx="6" ry="4.2" />
  <path class="gleam" d="M-9.5-3.2Q-6.5-6.3-2.5-6.3" />
  <path class="socket" d="M6.5-4.2h6v8.4h-6z" />`;

const HUB = svg`<circle class="hub" r="10.5" />`;

export function tileArt(arms: number, isSource: boolean): TemplateResult {
  const path = cordPath(arms, isSource);
  const count = countArms(arms);
  const fitting = isSource
    ? HUB
    : count === 1
      ? svg`<g transform="rotate(${-90 * Math.log2(arms)})">${BULB}</g>`
      : count > 2
        ? svg`<circle class="joint" r="4.6" />`
        : nothing;
  return svg`<path class="halo" d=${path} /><path class="cord" d=${path} /><path class="core" d=${path} />${fitting}`;
}
