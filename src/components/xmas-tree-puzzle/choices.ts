// What a player can choose before a game.
import { html, type TemplateResult } from 'lit';
import { DEFAULT_ROWS, DIFFICULTIES } from '../../engine/tree/options.js';
import { isShapeName, SHAPES, type ShapeName } from '../../engine/tree/shapes.js';
import type { TreeGame, TreeOptions } from '../../engine/tree/types.js';
import { isGiven, readText } from '../../engine/typed-text.js';
import type { Attributes } from '../../shell/state/game-request.js';
import type { Post } from '../../shell/state/messages.js';
import { choice, type Settings } from '../../shell/state/settings.js';
import type { ElementState } from '../../shell/state/state.js';
import type { ViewData } from '../../shell/ui/view-data.js';
import { ICONS, picker } from '../../shell/ui/widgets.js';

const SIZES = { small: 6, regular: DEFAULT_ROWS, large: 13, huge: 19 };

/** Each in a box of 24. */
export const SHAPE_PICTURES: Record<ShapeName, string> = {
  tree: 'M12 3l11.5 15h-10v3h-3v-3H.5z',
  fir: 'M12 1l4.5 6.5H14l4.5 6H15.5L20 20h-6.5v3h-3v-3H4l4.5-6.5H5.5l4.5-6H7.5z',
  star: ICONS.star,
  heart: 'M12 21.5l-8.5-9A5.5 5.5 0 0 1 12 5.7a5.5 5.5 0 0 1 8.5 6.8z',
  snowman: 'M9.5 .5h5v3H16v1.2h-1.2a4 4 0 0 1-.2 5.9 6.6 6.6 0 1 1-5.2 0 4 4 0 0 1-.2-5.9H8V3.5h1.5z',
  egg: 'M12 1.5c4.5 0 8 7.5 8 13a8 8 0 0 1-16 0c0-5.5 3.5-13 8-13z',
  flower:
    'M7.6 6.4a4.5 4.5 0 1 1 8.8 0 4.5 4.5 0 1 1 2.7 8.4A4.5 4.5 0 1 1 12 20a4.5 4.5 0 1 1-7.1-5.2 4.5 4.5 0 1 1 2.7-8.4zM12 9.5a3 3 0 1 0 .01 0z',
  pumpkin:
    'M10.5 6.5Q10.5 3 13 1.5L15 3q-1.5 1.2-1.5 3.5C19 4.5 23 8 23 13.5S18.5 23 12 21.5C5.5 23 1 19 1 13.5S5 4.5 10.5 6.5z',
  balloon:
    'M12 .5c4.3 0 7.5 3.2 7.5 7.5 0 4.5-3.7 8.5-6.5 9.3l1 1.7h-1.4v4.5h-1.2V19H10l1-1.7C8.2 16.5 4.5 12.5 4.5 8 4.5 3.7 7.7.5 12 .5z',
};

/** Whether the host has left the shape open. Its `rows` mean rows of a tree. */
export function fitsBox(attributes: Attributes): boolean {
  return !['shape', 'rows', 'seed', 'puzzle'].some((name) => isGiven(attributes[name]));
}

export function isFixed(given: Attributes): boolean {
  return 'seed' in given || 'puzzle' in given;
}

/** A seed promises everyone the same puzzle, so it leaves the player nothing to choose. */
export function chosenOptions(settings: Settings, given: Attributes, isNarrow: boolean): TreeOptions {
  if (isFixed(given)) return {};
  return {
    // The fir is slim, so its tiles are large enough for a finger on a phone.
    shape: choice(settings, 'tree.shape', SHAPES, isNarrow && fitsBox(given) ? 'fir' : 'tree'),
    rows: choice(settings, 'tree.rows', Object.values(SIZES), DEFAULT_ROWS),
    difficulty: choice(settings, 'tree.difficulty', DIFFICULTIES, 'easy'),
  };
}

/** What the host has left to the player. */
export function choicesOf({ request }: ElementState<TreeGame>): ('shape' | 'rows' | 'difficulty')[] {
  const given = request.options;
  if (isFixed(given)) return [];
  const hasRows = isShapeName(readText('shape', given.shape).toLowerCase() || SHAPES[0]);
  return (['shape', 'rows', 'difficulty'] as const).filter(
    (name) => !(name in given) && (name !== 'rows' || hasRows),
  );
}

export function renderPickers(
  { state, translator: { t }, look: { scene } }: ViewData<TreeGame>,
  post: Post<TreeGame>,
): unknown {
  const chosen = chosenOptions(state.settings, state.request.options, state.box.isNarrow);
  const row = (
    name: keyof typeof chosen,
    part: 'shape' | 'size' | 'difficulty',
    choices: [string | number, string, TemplateResult?][],
  ): TemplateResult =>
    picker(part, t(part), choices, chosen[name] as string | number, (value) =>
      post({ kind: 'settings', values: { [`tree.${name}`]: value } }),
    );
  const picture = (shape: ShapeName): TemplateResult =>
    html`<svg viewBox="0 0 24 24" aria-hidden="true">
      <path d=${scene.shapePictures?.[shape] ?? SHAPE_PICTURES[shape]} />
    </svg>`;
  // A shape that was chosen in another scene is still the choice, so it takes the last place.
  const own = scene.shapes.filter(isShapeName);
  const offered = own.some((shape) => shape === chosen.shape)
    ? own
    : [...own.slice(0, -1), chosen.shape as ShapeName];
  return choicesOf(state).map((name) => {
    if (name === 'shape')
      return row(
        name,
        name,
        offered.map((shape) => [shape, t(shape), picture(shape)]),
      );
    if (name === 'difficulty')
      return row(
        name,
        name,
        DIFFICULTIES.map((grade) => [grade, t(grade)]),
      );
    return row(
      name,
      'size',
      Object.entries(SIZES).map(([size, rows]) => [rows, t(size as keyof typeof SIZES)]),
    );
  });
}
