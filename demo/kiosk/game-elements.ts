// The game elements, set up through their attributes alone. Each visitor gets a new one that stores nothing.
import type { TetrisBoard, XmasTreePuzzle } from '../../src/index.js';
import '../../src/index.js';
import type { SceneName } from '../../src/scenes/table.js';
import { TAGS } from '../games.js';
import type { Offer } from './offers.js';
import type { KioskSettings } from './settings.js';

export type KioskGame = XmasTreePuzzle | TetrisBoard;
/** With the scene that is showing, in place of `auto`. */
export type GameSettings = KioskSettings & { scene: SceneName };

function createElementFor({ game, options }: Offer, { theme, scene }: GameSettings): KioskGame {
  return Object.assign(document.createElement(TAGS[game]), options, { theme, scene, storage: 'off' });
}

export function createDemo(offer: Offer, settings: GameSettings): KioskGame {
  return Object.assign(createElementFor(offer, settings), { controls: 'none', autoplay: true, inert: true });
}

export function createPlayable(offer: Offer, settings: GameSettings): KioskGame {
  const { sound } = settings;
  const controls = `play touch hint${sound === 'off' ? '' : ' sound'}`;
  return Object.assign(createElementFor(offer, settings), {
    controls,
    sound: sound !== 'off',
    music: sound === 'on',
  });
}
