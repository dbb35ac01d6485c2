import { register } from './shell/arcade-element.js';
import { TinselLeaderboard } from './components/tinsel-leaderboard/element.js';

export { addMessages } from './messages.js';
export { TinselLeaderboard };

register('tinsel-leaderboard', TinselLeaderboard);

declare global {
  interface HTMLElementTagNameMap {
    'tinsel-leaderboard': TinselLeaderboard;
  }
}
