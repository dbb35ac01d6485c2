// What a player can choose before a game.
import { nothing } from 'lit';
import { DEFAULT_ROWS, DIFFICULTIES } from '../../engine/tree/options.js';
import { SHAPES } from '../../engine/tree/shapes.js';
import type { Difficulty, TreeGame, TreeOptions } from '../../engine/tree/types.js';
import { readText } from '../../engine/typed-text.js';
import type { Post } from '../shared/play/life.js';
import { isFixed, type Attributes } from '../shared/play/order.js';
import { choice, type Settings } from '../shared/play/settings.js';
import type { Scene } from '../shared/ui/scene.js';
import { picker } from '../shared/ui/widgets.js';

const SIZES = { small: 6, regular: DEFAULT_ROWS, large: 13, huge: 19 };

/** A seed promises everyone the same puzzle, so it leaves the player nothing to choose. */
export function chosenOptions(settings: Settings, given: Attributes): TreeOptions {
  if (isFixed({ options: given })) return {};
  return {
    rows: choice(settings, 'tree.rows', Object.values(SIZES), DEFAULT_ROWS),
    difficulty: choice(settings, 'tree.difficulty', DIFFICULTIES, 'easy'),
  };
}

export function renderPickers({ life, wording: { t } }: Scene<TreeGame>, post: Post<TreeGame>): unknown {
  const given = life.order.options;
  const { rows, difficulty } = chosenOptions(life.settings, given);
  if (!rows || !difficulty) return nothing;
  const choose = (name: string) => (value: string | number) =>
    post({ kind: 'settings', values: { [`tree.${name}`]: value } });
  const hasRows = (SHAPES as readonly string[]).includes(
    readText('shape', given.shape).toLowerCase() || SHAPES[0],
  );
  const sizes = Object.entries(SIZES).map(([name, count]): [number, string] => [
    count,
    t(name as keyof typeof SIZES),
  ]);
  const grades = DIFFICULTIES.map((grade): [Difficulty, string] => [grade, t(grade)]);
  return [
    hasRows && !('rows' in given) ? picker('size', t('size'), sizes, rows, choose('rows')) : nothing,
    'difficulty' in given
      ? nothing
      : picker('difficulty', t('difficulty'), grades, difficulty, choose('difficulty')),
  ];
}
