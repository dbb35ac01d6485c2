// Cells as a few long paths, which is far less for a browser to keep than an element for each.
import { svg, type TemplateResult } from 'lit';
import { boxSize, SHAPES } from '../../../engine/tetris/pieces.js';
import type { Field, PieceType } from '../../../engine/tetris/types.js';

/** The top left corner of a cell, in cells with y counting down, and its piece letter or `#`. */
export type Block = [x: number, y: number, kind: string];

// Each starts from a cell's top left corner.
const BODY = 'm.03.19q0-.16.16-.16h.62q.16 0 .16.16v.62q0 .16-.16.16h-.62q-.16 0-.16-.16z';
const SHADE =
  'm.97.19v.62q0 .16-.16.16h-.62q-.08 0-.12-.04l.11-.11h.56q.08 0 .08-.08v-.56l.11-.11q.04.04.04.12z';
const LIGHT =
  'm.03.81v-.62q0-.16.16-.16h.62q.08 0 .12.04l-.11.11h-.56q-.08 0-.08.08v.56l-.11.11q-.04-.04-.04-.12z';
const OUTLINE = 'm.08.2q0-.12.12-.12h.6q.12 0 .12.12v.6q0 .12-.12.12h-.6q-.12 0-.12-.12z';
/** No quarter turn makes one of them into another. */
const MARKS: Record<string, string> = {
  I: 'm.5.32v.36',
  O: 'm.5.33a.17.17 0 1 0 .001 0',
  T: 'm.32.5h.36m-.18-.18v.36',
  S: 'm.35.65l.3-.3',
  Z: 'm.35.35l.3.3m0-.3l-.3.3',
  J: 'm.5.34l.17.3h-.34z',
  L: 'm.33.41h.34m0 .18h-.34',
  '#': '',
};

function repeated(blocks: Block[], shapeOf: (kind: string) => string): string {
  return blocks.map(([x, y, kind]) => `M${x} ${y}${shapeOf(kind)}`).join('');
}

/** A falling piece is lit from all sides, so that it looks the same however it is turned. */
export function renderBlocks(blocks: Block[], isFalling: boolean = false): TemplateResult {
  const kinds = [...new Set(blocks.map(([, , kind]) => kind))];
  return svg`${kinds.map(
    (kind) =>
      svg`<path class="block ${kind}" d=${repeated(
        blocks.filter((block) => block[2] === kind),
        () => BODY,
      )} />`,
  )}<path class="light" d=${repeated(blocks, () => LIGHT)} /><path class=${isFalling ? 'light' : 'shade'} d=${repeated(blocks, () => SHADE)} /><path class="mark" d=${repeated(blocks, (kind) => MARKS[kind])} />`;
}

export function outlinePath(blocks: Block[]): string {
  return repeated(blocks, () => OUTLINE);
}

/** The cells of `field` that `base` lacks. The floor is at y = 0, so the stack is above it. */
export function blocksOf(field: Field, base: Field = []): Block[] {
  return field.flatMap((row, y) =>
    row === base[y]
      ? []
      : [...row].flatMap((kind, x): Block[] => (kind === (base[y]?.[x] ?? '.') ? [] : [[x, -y - 1, kind]])),
  );
}

/** About the piece's centre of rotation. */
export function pieceBlocks(type: PieceType): Block[] {
  const half = boxSize(type) / 2;
  return SHAPES[type][0].map(([x, y]) => [x - half, half - y - 1, type]);
}

/** About the middle of its own cells, for a preview. */
export function previewBlocks(type: PieceType): Block[] {
  const lowering = type === 'O' ? 0 : 0.5;
  return pieceBlocks(type).map(([x, y]) => [x, y + lowering, type]);
}
