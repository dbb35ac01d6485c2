// The page's own colour, which shows in a phone's bars and when it is pulled past its edge.
import { attempt, GameError } from '../../src/engine/errors.js';
import { readKeyword } from '../../src/engine/typed-text.js';
import { SCENE_NAMES } from '../../src/scenes/table.js';
import { THEMES } from '../../src/shell/ui/theme.js';
import { DIAGRAM } from '../games.js';
import { PREFERS_DARK, presetOf } from '../scenes.js';

const meta = document.head.appendChild(
  Object.assign(document.createElement('meta'), { name: 'theme-color' }),
);

function presetBackground(game: HTMLElement): string {
  const usual = game.getAttribute('goal') ? 'plain' : '';
  const preset = attempt(() =>
    presetOf(
      readKeyword('scene', game.getAttribute('scene') || usual, SCENE_NAMES),
      readKeyword('theme', game.getAttribute('theme'), THEMES),
      matchMedia(PREFERS_DARK).matches,
    ),
  );
  // The game names what is wrong.
  return preset instanceof GameError ? '' : preset.background;
}

/** A diagram and a background of the host's own can be see-through, so the page stays clear behind them. */
export function matchPageTo(game: HTMLElement | null): void {
  const own = game?.style.getPropertyValue('--tinsel-background');
  const preset = !game || own || game.localName === DIAGRAM ? '' : presetBackground(game);
  document.documentElement.style.background = preset;
  meta.content = own || preset;
}
