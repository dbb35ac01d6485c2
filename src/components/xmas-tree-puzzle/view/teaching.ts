// What teaches the puzzle: the pointer to a first move, the picture in Help, and a hint's steps.
import { html, nothing, type TemplateResult } from 'lit';
import { circuitOf } from '../../../engine/tree/circuit.js';
import {
  countArms,
  DIRECTIONS,
  hasArm,
  placeOf,
  spread,
  STEP_X,
  STEP_Y,
  turnArms,
  type Grid,
} from '../../../engine/tree/grid.js';
import type { Arm } from '../../../engine/tree/hints/steps.js';
import type { TreeState } from '../../../engine/tree/types.js';
import type { Wording } from '../../shared/i18n/wording.js';
import { fresh, HAND, iconButton, ICONS } from '../../shared/ui/widgets.js';
import type { HintStep } from '../hint-words.js';
import { tileArt } from './tile-art.js';

/** The tile whose turning does the most good: a bulb lit by one turn, else by more, else more wire. */
function firstMove(state: TreeState): number | undefined {
  const { grid } = state;
  const { arms, power } = circuitOf(state);
  const bulbsIn = (tiles: number[]): number =>
    tiles.filter((tile) => tile !== grid.source && countArms(arms[tile]) === 1).length;
  const nearLight = new Set(
    power.order.flatMap((tile) => [tile, ...DIRECTIONS.map((side) => grid.neighbours[4 * tile + side])]),
  );
  let best: { tile: number; worth: number } | undefined;
  for (const tile of grid.tiles.filter((place) => nearLight.has(place))) {
    for (const turns of [1, 2, 3]) {
      const turned = arms.slice();
      turned[tile] = turnArms(arms[tile], turns);
      const { order } = spread(grid, grid.source, turned);
      const lightsBulb = bulbsIn(order) > bulbsIn(power.order);
      const worth =
        (lightsBulb ? 10 : 0) + (4 - turns) + (order.length - power.order.length) / grid.tiles.length;
      if ((lightsBulb || order.length > power.order.length) && worth > (best?.worth ?? 0))
        best = { tile, worth };
    }
  }
  return best?.tile;
}

export function renderCoach(state: TreeState): unknown {
  const { x, y } = placeOf(state.grid, firstMove(state) ?? state.grid.source);
  return html`<div class="coach" aria-hidden="true" .style=${`--_x:${x};--_y:${y}`}>
    <svg viewBox="0 0 24 24">${HAND}</svg>
  </div>`;
}

/** A plug, a tile that turns, and a bulb that lights. */
export function renderLesson(): TemplateResult {
  const [source, straight, bulb] = [tileArt(1, true), tileArt(5, false), tileArt(4, false)];
  return html`<svg class="lesson c1" viewBox="-66 -28 132 60" aria-hidden="true">
    <path class="cells" d="M-60-20h120v40H-60zM-20-20v40M20-20v40" />
    <g class="lit" transform="translate(-40)">${source}</g>
    <g class="turned">${straight}</g>
    <g transform="translate(40)">${bulb}</g>
    <g class="lit lighting">
      ${straight}
      <g transform="translate(40)">
        <circle class="shine" r="19" />
        ${bulb}
      </g>
    </g>
    <g transform="translate(-8 2) scale(1.15)"><g class="tapping">${HAND}</g></g>
  </svg>`;
}

function armsPath(grid: Grid, arms: Arm[]): string {
  return arms
    .map(([tile, side]) => {
      const { x, y } = placeOf(grid, tile);
      return `M${x + 0.5} ${y + 0.5}l${STEP_X[side] / 2} ${STEP_Y[side] / 2}`;
    })
    .join('');
}

/** Draws the wrong turn that a step speaks of, and numbers the step's tile. */
export function renderReasoning(grid: Grid, steps: HintStep[], index: number): unknown {
  const { step } = steps[index] ?? {};
  if (!step || steps.length < 2) return nothing;
  const supposed = [step.supposing, step].flatMap((drawn) =>
    drawn && 'arms' in drawn
      ? DIRECTIONS.filter((side) => hasArm(drawn.arms, side)).map((side): Arm => [drawn.tile, side])
      : [],
  );
  const path = armsPath(grid, [...supposed, ...('wires' in step ? step.wires : [])]);
  const { x, y } = placeOf(grid, step.tile);
  return html`<svg class="reasoning" viewBox="0 0 ${grid.width} ${grid.height}" aria-hidden="true">
    <path class="rim" d=${path} />
    <path d=${path} />
    <g transform="translate(${x + 0.1} ${y + 0.1}) scale(.025)">
      <circle r="11" />
      <text y="5.5">${index + 1}</text>
    </g>
  </svg>`;
}

export function renderHintNote(
  { t }: Wording,
  steps: HintStep[],
  index: number,
  turnTo: (index: number) => void,
): unknown {
  if (steps.length < 2) return steps[0]?.text;
  const last = steps.length - 1;
  return html`<div class="steps">
    ${iconButton('previous-step', t('previousStep'), ICONS.previous, () => turnTo(Math.max(0, index - 1)), { disabled: !index })}
    <p><b>${fresh(`${index + 1}/${steps.length}`)}</b> ${fresh(steps[index].text)}</p>
    ${iconButton('next-step', t('nextStep'), ICONS.next, () => turnTo(Math.min(last, index + 1)), { disabled: index === last })}
  </div>`;
}
