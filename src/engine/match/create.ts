import { attempt, GameError, optionError } from '../errors.js';
import { create as createGame } from '../tetris/step.js';
import { readSeed } from '../typed-text.js';
import { judged } from './step.js';
import type { MatchOptions, MatchState, PlayerOptions, ResolvedMatchOptions, Side } from './types.js';

function createSide(seed: string, player: number, given: PlayerOptions | undefined): Side {
  const { level, field, queue } = given ?? {};
  const game = attempt(() => createGame({ seed, mode: 'endless', level, field, queue }));
  if (game instanceof GameError) throw new GameError(game.code, `players[${player}].${game.message}`);
  return { game: { ...game, rising: [] }, sent: 0, incoming: [], risen: 0, isRising: false };
}

function optionsOf({ game }: Side): ResolvedMatchOptions['players'][0] {
  const { level, field, queue } = game.options;
  return { level, ...(field && { field }), ...(queue && { queue }) };
}

export function create(given: MatchOptions = {}): MatchState {
  const seed = readSeed(given.seed);
  const players = given.players ?? [];
  const isPair =
    Array.isArray(players) && players.length <= 2 && players.every((one) => typeof (one ?? {}) === 'object');
  if (!isPair)
    throw optionError(
      'players',
      players,
      'use a list of two objects, each with any of level, field and queue',
    );
  const [first, second] = [0, 1].map((player) => createSide(seed, player, given.players?.[player]));
  const options: ResolvedMatchOptions = { seed, players: [optionsOf(first), optionsOf(second)] };
  // A field can leave no room for the first piece.
  return judged(
    { status: 'playing', elapsed: 0, assisted: false, options, winner: null, sides: [first, second] },
    [],
  );
}
