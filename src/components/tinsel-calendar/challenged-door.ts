// The door that a friend's challenge in the page's address is for. That door's game takes the challenge itself.
import { targetFor, targetInAddress, targetOf } from '../../shell/race/target.js';
import { addressOf } from '../../shell/storage/save-key.js';
import type { Door } from './config.js';

export function challengedDoor(calendar: Element, doors: readonly Door[]): Door | undefined {
  const target = targetInAddress();
  if (!target) return undefined;
  const address = addressOf(calendar);
  return doors.find(({ door }) => {
    const ownGame = [...calendar.children].find(({ slot }) => slot === `game-${door}`);
    return target === (ownGame ? targetOf(ownGame) : targetFor(`${address} #door-${door}`, true));
  });
}
