// One tile, drawn about its centre in a box of 40.
import { nothing, svg, type TemplateResult } from 'lit';
import { countArms, DIRECTIONS, hasArm, STEP_X, STEP_Y } from '../../../engine/tree/grid.js';
import type { Lamp } from '../../../scenes/scene.js';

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

function renderLamp({ glass, flame, gleam, socket }: Lamp, arms: number): TemplateResult {
  return svg`<g transform="rotate(${-90 * Math.log2(arms)})">
    <path class="glass" d=${glass} /><path class="flame" d=${flame} /><path class="gleam" d=${gleam} /><path class="socket" d=${socket} />
  </g>`;
}

const HUB = svg`<circle class="hub" r="10.5" />`;

export function tileArt(arms: number, isSource: boolean, lamp: Lamp): TemplateResult {
  const path = cordPath(arms, isSource);
  const count = countArms(arms);
  const fitting = isSource
    ? HUB
    : count === 1
      ? renderLamp(lamp, arms)
      : count > 2
        ? svg`<circle class="joint" r="4.6" />`
        : nothing;
  return svg`<path class="halo" d=${path} /><path class="cord" d=${path} /><path class="core" d=${path} />${fitting}`;
}
