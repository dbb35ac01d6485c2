// What the templates show of each side. A mere move changes none of it, and a plain lock only the trays.
import { rowsIncoming } from '../../../engine/match/garbage.js';
import type { MatchEvent, Pair, Player, Side } from '../../../engine/match/types.js';
import type { TetrisEvent, TetrisState } from '../../../engine/tetris/types.js';
import { engineEventsOf, has, type Update } from '../../../shell/state/events.js';
import { DANGER_HEIGHT } from '../../tetris-board/view/field-view.js';
import { rowsReceived, wellEventsOf } from '../events.js';
import type { RoundGame } from '../rounds.js';

export interface SideView {
  readonly incoming: number;
  readonly sent: number;
  readonly isBare: boolean;
  readonly isInDanger: boolean;
  /** The last step that cleared rows: all of its events, and those of this well. */
  readonly lastClear?: { events: MatchEvent[]; own: TetrisEvent[] };
  /** The last attack on this side. Each is a new object, so that each is seen to cross. */
  readonly lastHit?: { rows: number };
}

export interface ViewState {
  first: SideView;
  second: SideView;
  /** Each well as it was when its piece came, for the trays. */
  firstWell: TetrisState;
  secondWell: TetrisState;
  hasPad: Pair<boolean>;
  /** Names the control that the next key will be given to. */
  listeningFor?: string;
}

export function sideViewOf(side: Side): SideView {
  const [incoming, { length }] = [rowsIncoming(side), side.game.field];
  return { incoming, sent: side.sent, isBare: !length, isInDanger: length + incoming >= DANGER_HEIGHT };
}

export function followSide(
  [shown, well]: [SideView, TetrisState],
  update: Update<RoundGame>,
  player: Player,
): [SideView, TetrisState] {
  const side = update.state.session.game.sides[player];
  if (has(update, 'loaded')) return [sideViewOf(side), side.game];
  const events = engineEventsOf(update);
  const own = wellEventsOf(events, player);
  const rows = rowsReceived(events, player);
  if (!rows && own.every(({ type }) => type === 'move' || type === 'turn')) return [shown, well];
  const next: SideView = {
    ...sideViewOf(side),
    lastClear: own.some(({ type }) => type === 'clear') ? { events, own } : shown.lastClear,
    lastHit: rows ? { rows } : shown.lastHit,
  };
  const isSame = (Object.keys(next) as (keyof SideView)[]).every((key) => next[key] === shown[key]);
  return [isSame ? shown : next, side.game];
}
