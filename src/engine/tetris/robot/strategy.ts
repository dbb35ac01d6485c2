// What the robot is after: four-row clears while that is safe, and a low, clean stack when it is not.
import { WIDTH } from '../pieces.js';
import type { PieceType } from '../types.js';
import { survey, survivalMoveValue } from './evaluator.js';
import type { Landing, Stack } from './stack.js';

/** The column that is kept open for an I piece. */
const WELL = 1 << (WIDTH - 1);
const SAFE_HEIGHT = { inTheAir: 11, sliding: 9 };
/** On the scale of the survival evaluator, to which they are added. */
const WEIGHTS = {
  fourRows: 60,
  spentRow: -14,
  hole: -15,
  cellInWell: -14,
  heldI: 8,
  barrier: -3,
  height: -0.6,
};

export interface Strategy {
  moveValue(landing: Landing): number;
  stackValue(stack: Stack): number;
  holdValue(held: PieceType | null): number;
}

export function chooseStrategy(stack: Stack, mustSlide: boolean): Strategy {
  const barrierWeight = mustSlide ? WEIGHTS.barrier : 0;
  if (stack.length > SAFE_HEIGHT[mustSlide ? 'sliding' : 'inTheAir'] || survey(stack).holes) {
    return {
      moveValue: survivalMoveValue,
      stackValue(after) {
        const { value, barriers } = survey(after);
        return value + barrierWeight * barriers;
      },
      holdValue: () => 0,
    };
  }
  return {
    moveValue: ({ cleared, height }) =>
      (cleared === 4 ? WEIGHTS.fourRows : WEIGHTS.spentRow * cleared) + WEIGHTS.height * height,
    stackValue(after) {
      const { value, holes, barriers } = survey(after, WELL);
      let cellsInWell = 0;
      for (const row of after) if (row & WELL) cellsInWell++;
      return value + WEIGHTS.hole * holes + WEIGHTS.cellInWell * cellsInWell + barrierWeight * barriers;
    },
    holdValue: (held) => (held === 'I' ? WEIGHTS.heldI : 0),
  };
}
