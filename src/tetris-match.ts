import { register } from './shell/arcade-element.js';
import { TetrisMatch } from './components/tetris-match/element.js';

export { addMessages } from './messages.js';
export { TetrisMatch };

register('tetris-match', TetrisMatch);

declare global {
  interface HTMLElementTagNameMap {
    'tetris-match': TetrisMatch;
  }
}
