// The locked cells, as pictures laid over each other. A lock adds one small picture, and only a clear redraws them all.
import { render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Field } from '../../../engine/tetris/types.js';
import { blocksOf, renderBlocks } from './block-art.js';

function isBuiltOn(base: Field, field: Field): boolean {
  return base.every(
    (row, y) => row === field[y] || [...row].every((kind, x) => kind === '.' || kind === field[y]?.[x]),
  );
}

export class StackView {
  private drawn: Field = [];
  private pictures: TemplateResult[] = [];

  constructor(private readonly group: SVGElement) {}

  draw(field: Field): void {
    if (field === this.drawn) return;
    if (!isBuiltOn(this.drawn, field)) [this.drawn, this.pictures] = [[], []];
    const blocks = blocksOf(field, this.drawn);
    if (blocks.length) this.pictures.push(renderBlocks(blocks));
    this.drawn = field;
    render(
      this.pictures.map((picture) => guard([picture], () => picture)),
      this.group,
    );
  }
}
