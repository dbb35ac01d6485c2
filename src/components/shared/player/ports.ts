// What the parts that keep a player's data share.
import { PlayerStore, type Stored } from '../../../browser/storage/player-store.js';
import { GameError } from '../../../engine/errors.js';
import type { GameTypes } from '../../../engine/rules.js';
import type { Wording } from '../i18n/wording.js';
import type { Life, Post } from '../play/life.js';
import { reasonFor } from './refusal.js';

export interface PlayerPorts<G extends GameTypes> {
  life: () => Life<G>;
  post: Post<G>;
  wording: () => Wording;
  /** Tells the player, and the host. */
  say: (note: string) => void;
  report: (error: GameError) => void;
}

export function storeOf<G extends GameTypes>({ setup }: Life<G>): PlayerStore {
  return new PlayerStore(setup.storage);
}

export type WriteCheck = (result: Stored<unknown>) => void;

/** For writes that nobody asked for. A failure is told once, since every later move would fail too. */
export function warnOnce<G extends GameTypes>({ say, report, wording }: PlayerPorts<G>): WriteCheck {
  let hasWarned = false;
  return (result) => {
    if (hasWarned || !(result instanceof GameError)) return;
    hasWarned = true;
    say(wording().t('cannotSave'));
    report(result);
  };
}

/** Does something with a text or file of the player's, and says why if it can't be read. */
export async function opening<G extends GameTypes>(
  { say, report, wording }: PlayerPorts<G>,
  work: () => void | Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const { t } = wording();
    const reason = reasonFor(error);
    say(reason ? `${t('cannotOpen')} ${t(reason)}` : t('cannotOpen'));
    report(error);
  }
}
