import type { GameTypes, Progress } from '../../engine/rules.js';
import type { RaceWinner } from '../outputs/dom-events.js';

/** A replay may stop in mid-game. Its points then count as they stand. */
export function stopped<Game extends Progress>(game: Game): Game {
  return game.status === 'playing' ? { ...game, status: 'lost' } : game;
}

/** A finished game beats one that is not. Help never wins against a rival who finished without it. */
export function winnerOf<G extends GameTypes>(
  rankOf: (game: G['state']) => number | null,
  own: G['state'],
  rival: G['state'],
): RaceWinner {
  const [ownRank, rivalRank] = [own, stopped(rival)].map((game) => rankOf(game) ?? Infinity);
  if (own.assisted && !rival.assisted && rivalRank < Infinity) return 'rival';
  return ownRank === rivalRank ? 'tie' : ownRank < rivalRank ? 'player' : 'rival';
}
