// What the templates show of each side. It changes with a new piece or an attack, so a mere move draws no template.
import type { MatchEvent, Pair, Player, Side } from '../../../engine/match/types.js';
import type { TetrisEvent } from '../../../engine/tetris/types.js';
import { engineEventsOf, has, type Update } from '../../../shell/state/events.js';
import { rowsReceived, wellEventsOf } from '../events.js';
import type { RoundGame } from '../rounds.js';

export interface SideView {
  readonly side: Side;
  /** The last step that cleared rows: all of its events, and those of this well. */
  readonly lastClear?: { events: MatchEvent[]; own: TetrisEvent[] };
  /** The last attack on this side. Each is a new object, so that each is seen to cross. */
  readonly lastHit?: { rows: number };
}

export interface ViewState {
  first: SideView;
  second: SideView;
  hasPad: Pair<boolean>;
  /** Names the control that the next key will be given to. */
  listeningFor?: string;
}

export function followSide(shown: SideView, update: Update<RoundGame>, player: Player): SideView {
  const side = update.state.session.game.sides[player];
  if (has(update, 'loaded')) return { side };
  const events = engineEventsOf(update);
  const own = wellEventsOf(events, player);
  const rows = rowsReceived(events, player);
  if (!rows && own.every(({ type }) => type === 'move' || type === 'turn')) return shown;
  return {
    side,
    lastClear: own.some(({ type }) => type === 'clear') ? { events, own } : shown.lastClear,
    lastHit: rows ? { rows } : shown.lastHit,
  };
}
