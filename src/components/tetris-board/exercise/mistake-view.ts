// A mistake in words, and the marks that an exercise draws in the well.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { isFilled } from '../../../engine/tetris/field.js';
import { cellsOf } from '../../../engine/tetris/pieces.js';
import type { Mistake, Reason } from '../../../engine/tetris/robot/mistakes.js';
import type { Field, Piece } from '../../../engine/tetris/types.js';
import type { TextKey } from '../../../shell/i18n/messages.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { button, replaceText } from '../../../shell/ui/widgets.js';
import { describePlace } from '../speech.js';
import { outlinePath, type Block } from '../view/block-art.js';

const REASONS: Record<Reason, TextKey> = {
  'no-spin': 'whyNoSpin',
  'turn-short': 'whyTurnShort',
  'wrong-clear': 'whyWrongClear',
  'should-hold': 'whyShouldHold',
  'should-not-hold': 'whyShouldNotHold',
  'slot-filled': 'whySlotFilled',
  'slot-covered': 'whySlotCovered',
  'off-outline': 'whyOffOutline',
  'too-early': 'whyTooEarly',
};

export function describeMistake({ t }: Translator, { piece, placed, better, reason }: Mistake): string {
  const values = { count: piece, piece: placed.type, other: better.place.type };
  return `${t('mistake', values)} ${t(reason ? REASONS[reason] : 'whyNoRoom', values)}`;
}

export function speakMistake(translator: Translator, mistake: Mistake): string {
  const place = describePlace(translator, mistake.better.place);
  return `${describeMistake(translator, mistake)} ${translator.t('suggestion', { place })}`;
}

export function renderMistake(
  translator: Translator,
  mistake: Mistake,
  goBack: () => void,
  more: unknown = nothing,
): TemplateResult {
  return html`<div class="mistake" part="mistake">
    <p>${replaceText(describeMistake(translator, mistake))}</p>
    ${button('go-back', translator.t('goBack'), goBack)}${more}
  </div>`;
}

function blocksOfPiece(piece: Piece): Block[] {
  return cellsOf(piece).map(([x, y]) => [x, -y - 1, piece.type]);
}

/** Wrong cells have a cross, so that they are not told by colour alone. Those of the better place stay clear to see. */
export function renderMistakeMarks({ placed, better }: Mistake): TemplateResult {
  const right = blocksOfPiece(better.place);
  const stray = blocksOfPiece(placed).filter(
    ([x, y]) => !right.some((block) => block[0] === x && block[1] === y),
  );
  const blocks = stray.length ? stray : right;
  return svg`<path class="wrong" d=${outlinePath(blocks)} />
    <path class="cross" d=${blocks.map(([x, y]) => `M${x + 0.33} ${y + 0.33}l.34.34m0-.34l-.34.34`).join('')} />
    <path class="suggestion better ${better.place.type}" d=${outlinePath(right)} />`;
}

export function renderOutline(outline: Block[], field: Field): unknown {
  const open = outline.filter(([x, y]) => !isFilled(field, x, -y - 1));
  return [...new Set(open.map(([, , kind]) => kind))].map(
    (kind) =>
      svg`<path class="target ${kind === '#' ? '' : `drawn ${kind}`}" d=${outlinePath(open.filter((block) => block[2] === kind))} />`,
  );
}
