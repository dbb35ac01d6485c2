// Sorts a match's events by whom they happen to.
import type { MatchEvent, Player } from '../../engine/match/types.js';
import type { TetrisEvent } from '../../engine/tetris/types.js';

/** What happened in one player's well, as a board would tell it. */
export function wellEventsOf(events: MatchEvent[], player: Player): TetrisEvent[] {
  return events.flatMap((event) =>
    event.player === player && event.type !== 'attack' && event.type !== 'garbage' ? [event] : [],
  );
}

function sumOf(events: MatchEvent[], rowsIn: (event: MatchEvent) => number): number {
  return events.reduce((sum, event) => sum + rowsIn(event), 0);
}

/** The rows that were sent to a player, less those that only cancelled the sender's own. */
export function rowsReceived(events: MatchEvent[], player: Player): number {
  return sumOf(events, (event) =>
    event.type === 'attack' && event.player !== player ? event.rows - event.cancelled : 0,
  );
}

export function rowsCancelled(events: MatchEvent[], player: Player): number {
  return sumOf(events, (event) => (event.type === 'attack' && event.player === player ? event.cancelled : 0));
}

export function rowsRisen(events: MatchEvent[], player: Player): number {
  return sumOf(events, (event) => (event.type === 'garbage' && event.player === player ? event.rows : 0));
}
