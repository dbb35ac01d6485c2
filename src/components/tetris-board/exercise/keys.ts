// The keys of a spin or a tuck, for the eye and for the ear.
import { html, nothing, type TemplateResult } from 'lit';
import { reach } from '../../../engine/tetris/field.js';
import { step } from '../../../engine/tetris/step.js';
import type { TetrisCommand, TetrisGame, TetrisState } from '../../../engine/tetris/types.js';
import type { Translator } from '../../../shell/i18n/translator.js';
import { hasKeyboard } from '../../../shell/inputs/devices.js';
import { keyLabels } from '../../../shell/ui/key-labels.js';
import type { ViewData } from '../../../shell/ui/view-data.js';
import { icon } from '../../../shell/ui/widgets.js';
import { controlsOf, type Action } from '../input/handling.js';
import { PAD_ICONS } from '../input/touch-pad.js';
import { rowsAloft } from '../view/crop.js';

/** One key, pressed some times over. A soft drop to the stack is held instead. */
interface Stroke {
  action: Action;
  count: number;
  isHeld: boolean;
}

const ACTIONS: Partial<Record<TetrisCommand['type'], Action>> = {
  'soft-drop': 'softDrop',
  'hard-drop': 'hardDrop',
};

function strokesOf(start: TetrisState, commands: TetrisCommand[]): Stroke[] {
  const strokes: Stroke[] = [];
  let game = start;
  for (const command of commands) {
    const action =
      command.type === 'rotate'
        ? (command.turn ?? 'cw')
        : (ACTIONS[command.type] ?? (command.type as Action));
    // In a cropped well, one press passes all the rows that don't show.
    const isUnseen = action === 'softDrop' && rowsAloft(game) > 0;
    game = step(game, { ...command, at: game.elapsed }).state;
    if (strokes.at(-1)?.action !== action) strokes.push({ action, count: 0, isHeld: false });
    const stroke = strokes[strokes.length - 1];
    stroke.count += Number(!isUnseen);
    stroke.isHeld = action === 'softDrop' && !reach(game.field, game.piece, 0, -1);
  }
  return strokes;
}

function amountOf({ t }: Translator, { count, isHeld }: Stroke): string {
  return isHeld ? t('allTheWay') : count > 1 ? `×${count}` : '';
}

export function speakKeys(translator: Translator, game: TetrisState, commands: TetrisCommand[]): string {
  return strokesOf(game, commands)
    .map((stroke) => `${translator.t(stroke.action)} ${amountOf(translator, stroke)}`.trim())
    .join(', ');
}

export function renderKeys(
  { state, translator }: ViewData<TetrisGame>,
  from: TetrisState,
  commands: TetrisCommand[],
): TemplateResult {
  const renderStroke = (stroke: Stroke): TemplateResult => {
    const { action } = stroke;
    const picture = (PAD_ICONS as Partial<Record<Action, string>>)[action];
    const key = hasKeyboard(state.config)
      ? keyLabels(translator, state.settings, controlsOf(state).keysOf(action).slice(0, 1))
      : '';
    // An arrow key is its own picture.
    const showsPicture = !/^[←→↓]$/.test(key);
    return html`<kbd title=${translator.t(action)}
      >${showsPicture ? (picture ? icon(picture) : '180°') : nothing}${key}<small
        >${amountOf(translator, stroke)}</small
      ></kbd
    >`;
  };
  return html`<span class="strokes" part="keys" role="img" aria-label=${speakKeys(translator, from, commands)}
    >${strokesOf(from, commands).map(renderStroke)}</span
  >`;
}
