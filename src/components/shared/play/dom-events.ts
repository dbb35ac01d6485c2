// The DOM events of an element.
import type { GameError, GameErrorCode } from '../../../engine/errors.js';
import type { GameTypes, Rules } from '../../../engine/rules.js';
import { statusOf, type Session, type Status, type Update } from '../../../engine/session.js';

/** An engine snapshot, whose status can also be `ready` or `paused`. */
export type ElementSnapshot<Snapshot> = Omit<Snapshot, 'status'> & { status: Status };

export interface GameErrorDetail {
  code: GameErrorCode;
  message: string;
  /** Whether the game has stopped until its attributes are mended. */
  fatal: boolean;
}

export interface GameEventMap<Snapshot> {
  'game-start': CustomEvent<ElementSnapshot<Snapshot>>;
  'game-change': CustomEvent<ElementSnapshot<Snapshot>>;
  'game-end': CustomEvent<ElementSnapshot<Snapshot>>;
  'game-error': CustomEvent<GameErrorDetail>;
}

/** Whether this update is the one that ended a game. */
export function endsGame<G extends GameTypes>({ message, before, session }: Update<G>): boolean {
  const wasGoing = message.kind === 'load' ? message.begins : before.state.status === 'playing';
  return wasGoing === true && session.state.status !== 'playing';
}

export class GameEvents<G extends GameTypes> {
  private lastChange = '';

  constructor(
    private readonly host: HTMLElement,
    private readonly rules: Rules<G>,
  ) {}

  snapshot(session: Session<G>): ElementSnapshot<G['snapshot']> {
    return { ...this.rules.snapshot(session.state), status: statusOf(session) };
  }

  /** With `isAside`, a player is looking back at a record, which is no new game for the host to count. */
  publish(update: Update<G>, isAside: boolean): void {
    const { message, before, session } = update;
    if (message.kind === 'load' && message.begins && !isAside)
      this.fire('game-start', this.snapshot(session));
    if (session.state !== before.state || session.phase !== before.phase) {
      const snapshot = this.snapshot(session);
      const change = JSON.stringify({ ...snapshot, elapsed: 0 });
      if (change !== this.lastChange) this.fire('game-change', snapshot);
      this.lastChange = change;
    }
    if (endsGame(update) && !isAside) this.fire('game-end', this.snapshot(session));
  }

  report({ code, message }: GameError, fatal: boolean): void {
    this.fire('game-error', { code, message, fatal } satisfies GameErrorDetail);
  }

  private fire(type: keyof GameEventMap<unknown>, detail: unknown): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
