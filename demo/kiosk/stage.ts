// The game elements, set up through their attributes alone. Each visitor gets a new one that stores nothing.
import type { TetrisBoard, XmasTreePuzzle } from '../../src/index.js';
import '../../src/index.js';
import { TAGS, type Game } from '../games.js';
import type { Settings } from './settings.js';

export type GameElement = XmasTreePuzzle | TetrisBoard;

const TILE_PX = 44;

/** The most rows, up to nine, that keep a tile a fingertip wide beside the tree's buttons, star and snow. */
function rowsFor(width: number, height: number): number {
  const isWide = width >= 1.45 * height;
  const across = (width * (isWide ? 0.74 : 1)) / TILE_PX;
  const down = (height * (isWide ? 1 : 0.8)) / TILE_PX;
  return Math.max(4, Math.min(9, Math.floor((across + 2.4) / 2), Math.floor(down - 3.3)));
}

function create(game: Game, { theme, difficulty }: Settings): GameElement {
  const element = Object.assign(document.createElement(TAGS[game]), { theme, storage: 'off' });
  return game === 'tree'
    ? Object.assign(element, { difficulty, rows: rowsFor(innerWidth, innerHeight) })
    : element;
}

export function createDemo(game: Game, settings: Settings): GameElement {
  return Object.assign(create(game, settings), { controls: 'none', autoplay: true, inert: true });
}

export function createGame(game: Game, settings: Settings): GameElement {
  const { sound } = settings;
  const controls = `play touch hint${sound === 'off' ? '' : ' sound'}`;
  return Object.assign(create(game, settings), { controls, sound: sound !== 'off', music: sound === 'on' });
}
