// The DOM events of an element.
import type { GameTypes, Rules } from '../../engine/rules.js';
import { statusOf, type Session, type Status } from '../../engine/session.js';
import { fire, reportError, type GameErrorDetail } from '../fire.js';
import { engineEventsOf, eventOf, has, type Update } from '../state/events.js';
import { isOwnAttempt, isPassed } from '../state/state.js';

/** An engine snapshot, whose status can also be `ready` or `paused`. */
export type ElementSnapshot<Snapshot> = Omit<Snapshot, 'status'> & { status: Status };

/** A game that has events of its own adds them here, under its name. */
export interface OwnEvents {
  none: unknown;
}

export type GameEventMap<Snapshot> = SharedEvents<Snapshot> &
  OwnEvents[Snapshot extends { game: infer Name extends keyof OwnEvents } ? Name : 'none'];

export type RaceWinner = 'player' | 'rival' | 'tie';

export type SoloEventMap<Snapshot> = GameEventMap<Snapshot> & {
  'race-end': CustomEvent<{ winner: RaceWinner }>;
};

export interface DomEventsDefinition<G extends GameTypes> {
  rules: Rules<G>;
  /** The DOM events of the game's own that its engine's events stand for. */
  domEventsOf?(events: G['event'][]): { type: string; detail: unknown }[];
}

interface SharedEvents<Snapshot> {
  'game-start': CustomEvent<ElementSnapshot<Snapshot>>;
  'game-change': CustomEvent<ElementSnapshot<Snapshot>>;
  'game-end': CustomEvent<ElementSnapshot<Snapshot>>;
  'game-error': CustomEvent<GameErrorDetail>;
}

export function snapshotOf<G extends GameTypes>(
  rules: Rules<G>,
  session: Session<G>,
): ElementSnapshot<G['snapshot']> {
  return { ...rules.snapshot(session.game), status: statusOf(session) };
}

export function domEvents<G extends GameTypes>(
  host: EventTarget,
  definition: DomEventsDefinition<G>,
): (update: Update<G>) => void {
  const { rules } = definition;
  let lastChange = '';
  return (update) => {
    const { session, suspendedGame } = update.state;
    // A player who looks back at a record plays no new game for the host to count.
    const isForHost = !suspendedGame;
    if (isForHost && has(update, 'started')) fire(host, 'game-start', snapshotOf(rules, session));
    if (has(update, 'changed')) {
      const snapshot = snapshotOf(rules, session);
      const change = JSON.stringify({ ...snapshot, elapsed: 0 });
      // A calendar's door opens to the end of a streak, and not to its first win.
      const counts = isOwnAttempt(update.state) && (snapshot.status !== 'won' || isPassed(update.state));
      if (change !== lastChange) fire(host, 'game-change', snapshot, counts);
      lastChange = change;
    }
    const ownEvents = isForHost ? definition.domEventsOf?.(engineEventsOf(update)) : undefined;
    for (const { type, detail } of ownEvents ?? []) fire(host, type, detail);
    if (isForHost && has(update, 'ended')) fire(host, 'game-end', snapshotOf(rules, session));
    const failure = eventOf(update, 'failed');
    if (failure) reportError(host, failure.problem, true);
  };
}
