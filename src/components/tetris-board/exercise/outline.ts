// The cells that an exercise's pieces must still fill, in the field as it is now.
import { targetsOf } from '../../../engine/tetris/goals.js';
import { cellsOf } from '../../../engine/tetris/pieces.js';
import type { Move } from '../../../engine/tetris/robot/solver.js';
import { fullRowsWith } from '../../../engine/tetris/robot/stack.js';
import type { TetrisState } from '../../../engine/tetris/types.js';
import { blocksOf, type Block } from '../view/block-art.js';

/** A later piece is placed after rows have cleared, so its rows are counted back to where they are now. */
function blocksOfSolution(moves: Move[]): Block[] {
  const gone: number[] = [];
  const rowNow = (y: number): number => gone.reduce((row, cleared) => row + Number(cleared <= row), y);
  return moves.flatMap(({ from, place }) => {
    const blocks = cellsOf(place).map(([x, y]): Block => [x, -rowNow(y) - 1, '#']);
    gone.push(...fullRowsWith(from.stack, place).map(rowNow));
    gone.sort((a, b) => a - b);
    return blocks;
  });
}

/** Drawn placements keep their pieces' letters. A target shows only cells, since finding the pieces is the task. */
export function outlineOf({ lesson, options, lines }: TetrisState, solution?: Move[]): Block[] {
  if (lesson) return blocksOf(lesson.placements);
  if (!options.target) return [];
  if (solution) return blocksOfSolution(solution);
  return options.goal === 'build' && !lines
    ? blocksOf(targetsOf(options)[0].map((row) => row.replace(/[^.]/g, '#')))
    : [];
}
