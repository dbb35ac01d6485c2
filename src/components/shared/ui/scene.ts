// What the views are drawn from: plain data in, a template out.
import { BehaviorSubject } from 'rxjs';
import type { GameTypes } from '../../../engine/rules.js';
import type { Wording } from '../i18n/wording.js';
import type { Life } from '../play/life.js';

export interface Scene<G extends GameTypes> {
  life: Life<G>;
  wording: Wording;
  title: string;
}

/** The pieces of the frame that a game fills. Those that seldom show are made when they do. */
export interface BoardParts {
  stage: unknown;
  /** Whatever stands around the stage, besides the tools. */
  surround: unknown;
  /** A line about the position, which shows for as long as that lasts. */
  note?: string;
  tools(): unknown;
  pickers(): unknown;
  pauseActions(): unknown;
  settings(): unknown;
  help(): unknown;
}

/** A record of values that a view shows, which tells its subscribers only of a real change. */
export class Shown<T extends object> extends BehaviorSubject<T> {
  patch(changes: Partial<T>): void {
    const isSame = (Object.keys(changes) as (keyof T)[]).every((key) => changes[key] === this.value[key]);
    if (!isSame) this.next({ ...this.value, ...changes });
  }
}

/** Whether two lives look alike. Most moves of a falling piece, and most ticks, need no template. */
export function looksAlike<G extends GameTypes>(
  drawnFrom: (state: G['state']) => unknown[],
): (one: Life<G>, other: Life<G>) => boolean {
  const shownOf = ({
    attributes,
    order,
    settings,
    session,
    ticket,
    waiting,
    countdown,
    dialog,
    aside,
  }: Life<G>): unknown[] => {
    const { state, phase, speed, isRobotOn, playback } = session;
    const second = Math.floor(state.elapsed / 1000);
    const game = [phase, speed, isRobotOn, playback?.timeline, state.options, state.status, second];
    return [
      attributes,
      order,
      settings,
      ticket,
      waiting,
      countdown,
      dialog,
      aside,
      ...game,
      ...drawnFrom(state),
    ];
  };
  return (one, other) => {
    const others = shownOf(other);
    return shownOf(one).every((value, index) => value === others[index]);
  };
}
