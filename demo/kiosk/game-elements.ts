// The game elements, set up through their attributes alone. Each visitor gets a new one that stores nothing.
import type { TetrisBoard, XmasTreePuzzle } from '../../src/index.js';
import '../../src/index.js';
import type { SceneName } from '../../src/scenes/table.js';
import type { TetrisMatch } from '../../src/tetris-match.js';
import '../../src/tetris-match.js';
import { MATCH, TAGS } from '../games.js';
import type { Offer } from './offers.js';
import type { KioskSettings } from './settings.js';

export type KioskGame = XmasTreePuzzle | TetrisBoard | TetrisMatch;
/** With the scene that is showing, in place of `auto`. */
export type GameSettings = KioskSettings & { scene: SceneName };

/** Lively enough to attack, and light enough for a Raspberry Pi. */
const DEMO_SKILL = 3;

function createElementFor({ game, options }: Offer, { theme, scene }: GameSettings): KioskGame {
  return Object.assign(document.createElement(game === 'match' ? MATCH : TAGS[game]), options, {
    theme,
    scene,
    storage: 'off',
  });
}

export function createDemo(offer: Offer, settings: GameSettings): KioskGame {
  const skill = offer.game === 'match' && { skill: DEMO_SKILL };
  return Object.assign(createElementFor(offer, settings), skill, {
    controls: 'none',
    autoplay: true,
    inert: true,
  });
}

export function createPlayable(offer: Offer, settings: GameSettings): KioskGame {
  const { sound, message } = settings;
  const isMatch = offer.game === 'match';
  const controls = `play touch ${isMatch ? 'options' : 'hint'}${sound === 'off' ? '' : ' sound'}`;
  const element = createElementFor(offer, settings);
  // A match keeps its own last card, for the rematch, so the venue's message goes there.
  if (isMatch && message)
    element.append(Object.assign(document.createElement('p'), { slot: 'won', textContent: message }));
  return Object.assign(element, {
    controls,
    sound: sound !== 'off',
    music: sound === 'on',
  });
}
