// The maker's words that depend on a design's scene.
import type { SceneName } from '../../src/scenes/table.js';
import type { Design, Kind } from './design.js';
import type { English } from './texts/index.js';

const KIND_NAMES: Record<Kind, English> = {
  card: 'Card',
  calendar: 'Advent calendar',
  game: 'Game',
  contest: 'Contest',
  exercise: 'Exercise',
  kiosk: 'Kiosk',
};

/** `greeting` is the message until the owner writes their own. */
export const SCENE_WORDS: Record<SceneName, { name: English; greeting: English }> = {
  winter: { name: 'Winter', greeting: 'Merry Christmas!' },
  spring: { name: 'Spring', greeting: 'Happy spring!' },
  summer: { name: 'Summer', greeting: 'Have a lovely summer!' },
  autumn: { name: 'Autumn', greeting: 'Happy autumn!' },
  party: { name: 'Party', greeting: 'Congratulations!' },
  plain: { name: 'Plain', greeting: 'Well done!' },
};

export function kindName(kind: Kind, { scene }: Design): English {
  return kind === 'calendar' && scene !== 'winter' ? 'Countdown' : KIND_NAMES[kind];
}
