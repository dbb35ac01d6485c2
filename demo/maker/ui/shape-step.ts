// The shape of a tree puzzle.
import { html, nothing, type TemplateResult } from 'lit';
import type { Design } from '../design.js';
import type { Editor } from '../designs/editor.js';
import { countTiles, cropped, joined, widthOf, type Rows } from '../shape/bitmap.js';
import { EMBLEMS } from '../shape/emblems.js';
import { messageOf, t } from '../language.js';
import { pick, SHAPE } from '../parts.js';
import { ROOM } from '../pictures/upload.js';
import { changeTiles, reshape } from '../shape/changes.js';
import { renderFace } from './face-fields.js';
import { DIFFICULTY_CHOICES, shapeChoices } from './game-choices.js';
import { isNamed, isTooThin, namedDrawing, SIZES, wordProblem } from '../shape/sources.js';
import { choices, field, hint, icon, pictureField, step, type Choice } from './fields.js';
import './grid.js';
import { renderShapeColour } from './shape-colour.js';

const EMOJI = Object.keys(EMBLEMS);
const SIZE_NAMES = [t('Tiny'), t('Small'), t('Mid-size'), t('Large'), t('Huge')];
/** More columns than this make tiles under 32 px on a small phone. */
const WIDEST_ON_PHONE = 11;
const SOURCES: Choice<Design['shape']>[] = [
  [
    'word',
    t('A word'),
    icon('M2 5h2.5v5.5h5V5H12v14H9.5v-6h-5v6H2zM15 5h7v2.5h-2.25v9H22V19h-7v-2.5h2.25v-9H15z'),
  ],
  [
    'emoji',
    t('An emoji'),
    icon(
      'M12 2a1.5 1.5 0 0 1 1.5 1.7C17 4.5 18 7.5 18 11s1 5 3 6v1H3v-1c2-1 3-2.5 3-6s1-6.5 4.5-7.3A1.5 1.5 0 0 1 12 2M9.5 19.5h5a2.5 2.5 0 0 1-5 0',
    ),
  ],
  [
    'picture',
    t('A picture'),
    icon('M2 20l7-11 4.5 7 3-4L22 20zM14.5 6.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0'),
  ],
];

function renderSource(editor: Editor): unknown {
  const { shape, word, emoji, shapePicture, logo, drawing } = editor.design;
  const problem = wordProblem(editor.design);
  if (shape === 'word')
    return field(t('Word'), word, (word) => reshape(editor, { word }), {
      longest: 100,
      problem: problem && messageOf(problem),
      hint: t('Short words work best. A space starts a new line.'),
    });
  if (shape === 'emoji')
    return html`<div class="emoji">
        ${EMOJI.map((sign) => html`<button aria-pressed=${sign === emoji} @click=${() => reshape(editor, { emoji: sign })}>${sign}</button>`)}
      </div>
      ${field(t('Or any other emoji'), emoji, (emoji) => reshape(editor, { emoji }), { longest: 40 })}`;
  if (shape !== 'picture') return nothing;
  return [
    pictureField(editor, {
      words: { add: t('Add the shape’s picture'), change: t('Change the shape’s picture') },
      picture: shapePicture,
      room: ROOM.shape,
      take: (shapePicture) => reshape(editor, { shapePicture }),
    }),
    logo && logo !== shapePicture
      ? html`<div class="row">
          <button @click=${() => reshape(editor, { shapePicture: logo })}>${t('Use my logo')}</button>
        </div>`
      : nothing,
    isTooThin(drawing)
      ? html`<p class="flag">
          ${t('This picture is too long and thin to be read in tiles. Use its symbol alone, or choose “A word” and type a short name or an initial.')}
        </p>`
      : hint(t('A bold outline on a plain or clear background works best.')),
  ];
}

function describe(rows: Rows): string {
  const drawn = joined(cropped(rows));
  const parts = [
    t('Drag to add or remove tiles.'),
    t('Tiles: {count}.', { count: countTiles(drawn) }),
    drawn.join().includes('+') && t('The dotted ones join separate parts.'),
    widthOf(drawn) > WIDEST_ON_PHONE && t('At this width, visitors on a phone will zoom in to play.'),
  ];
  return parts.filter(Boolean).join(' ');
}

export function renderShapeStep(editor: Editor): TemplateResult {
  const { design, change } = editor;
  const { shape, size, drawing, difficulty } = design;
  const rows = !drawing.length && isNamed(shape) ? namedDrawing(shape, size) : drawing;
  const chooseSource = (shape: Design['shape']): void =>
    reshape(editor, {
      shape,
      word: design.word || t('HOPE'),
      emoji: design.emoji || EMOJI[0],
      shapePicture: design.shapePicture || design.logo,
    });
  return step(
    t('The puzzle'),
    choices(t('Shape'), [...shapeChoices(design.scene), ...SOURCES], shape, chooseSource),
    renderSource(editor),
    choices(
      t('Size'),
      SIZES.map((value) => [value, SIZE_NAMES[value - 1]]),
      size,
      (size) => reshape(editor, { size }),
    ),
    html`<maker-grid
      label=${t('The shape’s tiles')}
      .rows=${rows}
      .adorn=${joined}
      .source=${pick(design, SHAPE)}
      .restore=${(source: Partial<Design>) => changeTiles(editor, source)}
      .change=${(drawing: Rows) => changeTiles(editor, { drawing })}
    ></maker-grid>`,
    hint(describe(rows)),
    renderShapeColour(editor),
    renderFace(editor),
    choices(t('Difficulty'), DIFFICULTY_CHOICES, difficulty, (difficulty) => change({ difficulty })),
  );
}
