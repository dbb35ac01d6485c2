// Checks a hint's reasoning from the board alone. It shares no code with the engine.
import assert from 'node:assert/strict';
import { armsOf, turnClockwise } from './play.js';

const SIDES = [0, 1, 2, 3];
const has = (arms, side) => Boolean(arms & (1 << side));
const back = (side) => (side + 2) % 4;
const armCount = (arms) => SIDES.filter((side) => has(arms, side)).length;

export function boardOf(id, solutionId) {
  const { width, height, wrap, arms } = armsOf(id);
  const solution = armsOf(solutionId).arms;
  const tiles = [...arms.keys()].filter((tile) => arms[tile]);
  const next = (tile, side) => {
    const [x, y] = [(tile % width) + [1, 0, -1, 0][side], Math.floor(tile / width) + [0, -1, 0, 1][side]];
    if (!wrap && (x < 0 || y < 0 || x >= width || y >= height)) return undefined;
    const place = ((y + height) % height) * width + ((x + width) % width);
    return arms[place] ? place : undefined;
  };
  const isRight = (tile) => tile !== undefined && arms[tile] === solution[tile];
  const isEnd = (tile) => tile !== undefined && armCount(arms[tile]) === 1;
  const ways = (tile) => [
    ...new Set(SIDES.map((turns) => SIDES.slice(0, turns).reduce(turnClockwise, arms[tile]))),
  ];
  const offEdge = (tile, way) => SIDES.some((side) => has(way, side) && next(tile, side) === undefined);

  /** How many ways a tile has left, by the edge alone, with the ends too, and with its right neighbours too. */
  function plainWays(tile) {
    const byEdge = ways(tile).filter((way) => !offEdge(tile, way));
    const byEnds = byEdge.filter(
      (way) => !isEnd(tile) || !SIDES.some((side) => has(way, side) && isEnd(next(tile, side))),
    );
    const fits = (way, side) =>
      !isRight(next(tile, side)) || has(way, side) === has(arms[next(tile, side)], back(side));
    return {
      edge: byEdge.length,
      bulbs: byEnds.length,
      all: byEnds.filter((way) => SIDES.every((side) => fits(way, side))).length,
    };
  }

  function checkSteps(steps) {
    const leansOn = (step, earlier) => {
      assert.ok(
        steps.includes(earlier) && steps.indexOf(earlier) < steps.indexOf(step),
        'It leans on an earlier step',
      );
      return earlier;
    };
    /** Whether an earlier step, in the same supposition or in none, says so of this side. */
    const tells = (step, earlier, tile, side, joined) => {
      const supposed = earlier.kind === 'suppose' ? earlier : earlier.supposing;
      if (leansOn(step, earlier).tile !== tile || (supposed && supposed !== step.supposing)) return false;
      return earlier.kind === 'suppose'
        ? has(earlier.arms, side) === joined
        : earlier.kind === 'side' && earlier.side === side && earlier.joined === joined;
    };

    function rulesOut(step, ground, way) {
      const { tile } = step;
      const { kind, side, joined, shownBy } = ground;
      if (kind === 'edge') return offEdge(tile, way);
      if (kind === 'end') return (assert.ok(isEnd(tile) && isEnd(next(tile, side))), has(way, side));
      if (kind === 'wire') {
        const other = next(tile, side);
        assert.ok(
          shownBy
            ? tells(step, shownBy, other, back(side), joined)
            : isRight(other) && has(arms[other], back(side)) === joined,
        );
        return has(way, side) !== joined;
      }
      const wrongWay = leansOn(step, shownBy).kind === 'stuck' ? shownBy.supposing : shownBy;
      assert.deepEqual([wrongWay.tile, wrongWay.arms], [tile, ground.arms]);
      assert.ok(!wrongWay.supposing || wrongWay.supposing === step.supposing);
      return way === ground.arms;
    }

    function checkClosure(step) {
      const { wires, tile, kind } = step;
      const sidesOf = (at) => wires.filter(([from]) => from === at).map(([, side]) => side);
      const members = [...new Set(wires.map(([at]) => at))];
      for (const [at, side] of wires) {
        const isSure = (from, towards) =>
          from === tile
            ? has(step.arms, towards)
            : (isRight(from) && has(arms[from], towards)) ||
              step.shownBy.some((earlier) => tells(step, earlier, from, towards, true));
        assert.ok(
          sidesOf(next(at, side)).includes(back(side)) &&
            (isSure(at, side) || isSure(next(at, side), back(side))),
        );
      }
      if (kind === 'loop') assert.ok(members.length > 2 && members.every((at) => sidesOf(at).length === 2));
      else
        assert.ok(
          members.length < tiles.length && members.every((at) => sidesOf(at).length === armCount(arms[at])),
        );
    }

    for (const step of steps) {
      if (step.wires) checkClosure(step);
      if (!step.grounds) continue;
      const left = ways(step.tile).filter(
        (way) => !step.grounds.map((ground) => rulesOut(step, ground, way)).includes(true),
      );
      if (step.kind === 'side') assert.ok(left.every((way) => has(way, step.side) === step.joined));
      else assert.deepEqual(left, step.kind === 'stuck' ? [] : [solution[step.tile]]);
    }
  }
  return { width, wrong: tiles.filter((tile) => !isRight(tile)), plainWays, checkSteps };
}
