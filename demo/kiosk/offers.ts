// What a visitor can choose. Each game for one has a list of scores to itself.
import { isShapeName } from '../../src/engine/tree/shapes.js';
import type { Game } from '../games.js';
import type { KioskSettings } from './settings.js';

export interface ListedOffer {
  name: 'smallTree' | Game;
  game: Game;
  options: Record<string, string | number>;
  /** The game and its options, such as `tree/fir/7/easy`. */
  list: string;
}

/** A match has a winner and no score, so it has no list. */
interface MatchOffer {
  name: 'twoPlayers' | 'playRobot';
  game: 'match';
  options: { opponent: 'person' | 'robot' };
}

export type Offer = ListedOffer | MatchOffer;

const MATCHES: MatchOffer[] = [
  { name: 'twoPlayers', game: 'match', options: { opponent: 'person' } },
  { name: 'playRobot', game: 'match', options: { opponent: 'robot' } },
];
const TILE_PX = 44;
const SMALL_ROWS = 5;

/** The most rows, up to nine, that keep a tile a fingertip wide beside the tree's buttons, star and snow. */
function rowsForScreen(): number {
  const isWide = innerWidth >= 1.45 * innerHeight;
  const across = (innerWidth * (isWide ? 0.74 : 1)) / TILE_PX;
  const down = (innerHeight * (isWide ? 1 : 0.8)) / TILE_PX;
  return Math.max(4, Math.min(9, Math.floor((across + 2.4) / 2), Math.floor(down - 3.3)));
}

export function isListed(offer: Offer): offer is ListedOffer {
  return offer.game !== 'match';
}

function offer(name: ListedOffer['name'], options: ListedOffer['options']): ListedOffer {
  const game = name === 'smallTree' ? 'tree' : name;
  return { name, game, options, list: [game, ...Object.values(options)].join('/') };
}

export function offersOf({
  games,
  match,
  shape,
  rows = rowsForScreen(),
  difficulty,
  mode,
}: KioskSettings): Offer[] {
  const isNamed = isShapeName(shape);
  const usual = offer('tree', isNamed ? { shape, rows, difficulty } : { shape, difficulty });
  const small = offer('smallTree', { shape: 'tree', rows: SMALL_ROWS, difficulty: 'easy' });
  const trees = isNamed && rows <= SMALL_ROWS ? [usual] : [usual, small];
  const listed = games.flatMap((game) => (game === 'tree' ? trees : offer('tetris', { mode })));
  return games.includes('tetris') && match === 'on' ? [...listed, ...MATCHES] : listed;
}

/** A score of version 1 names only its game, which was then always played this way. */
export function firstListOf(game: Game, { difficulty }: KioskSettings): string {
  return offer(
    game,
    game === 'tree' ? { shape: 'tree', rows: rowsForScreen(), difficulty } : { mode: 'marathon' },
  ).list;
}
