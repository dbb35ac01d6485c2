// What a rival is called, and what is said of the race.
import type { GameTypes } from '../../engine/rules.js';
import type { Translator } from '../i18n/translator.js';
import type { RaceWinner } from '../outputs/dom-events.js';
import type { ElementState } from '../state/state.js';

interface Named {
  state: ElementState<GameTypes>;
  translator: Translator;
}

/** It is set apart, so that a name in a right-to-left script can't turn the sentence around it. */
function givenName({ identity, config }: Named['state']): string {
  const name = identity.rival?.name ?? config.rivalName;
  return name && `\u2068${name}\u2069`;
}

export function rivalName({ state, translator: { t } }: Named): string {
  return state.identity.rival?.isOwn ? t('raceRecord') : givenName(state) || t('raceRival');
}

export function raceTitle({ state, translator: { t } }: Named): string {
  const name = givenName(state);
  return t(state.identity.rival?.isOwn ? 'raceOwn' : name ? 'raceAgainst' : 'raceUnnamed', { name });
}

export function raceOutcome({ state, translator: { t } }: Named, winner: RaceWinner): string {
  const name = givenName(state);
  if (winner === 'tie') return t('raceTied');
  if (state.identity.rival?.isOwn) return t(winner === 'player' ? 'recordBeaten' : 'recordStands');
  return t(winner === 'player' ? 'raceWon' : name ? 'raceLost' : 'raceLostUnnamed', { name });
}
