// Races come with the dialogs' chunk. This fetches it for a challenge in the address, and starts them once it is here.
import { filter, fromEvent, startWith } from 'rxjs';
import { hasChallenge } from '../../browser/page.js';
import type { GameTypes } from '../../engine/rules.js';
import type { ChunkLoader } from '../chunks/chunk-loader.js';
import { DIALOGS } from '../chunks/shared-chunks.js';
import { during } from '../connection.js';
import { has, type Update } from '../state/events.js';
import type { Race, RacePorts } from './race.js';

/** Returns a function that gives the element's races, or undefined while their code is on its way. */
export function connectRace<G extends GameTypes>(
  ports: RacePorts<G>,
  loader: Pick<ChunkLoader, 'load' | 'loaded'>,
): () => Race<G> | undefined {
  let race: Race<G> | undefined;
  let missedEnd: Update<G> | undefined;
  const raceOf = (): Race<G> | undefined => {
    if (race || !DIALOGS.value) return race;
    race = new DIALOGS.value.Race(ports);
    if (missedEnd) race.tellEnd(missedEnd);
    return race;
  };
  ports.updates
    .pipe(filter((update) => !race && has(update, 'ended')))
    .subscribe((update) => (missedEnd = update));
  loader.loaded.subscribe(raceOf);
  during(ports.connection, () =>
    fromEvent(window, 'hashchange').pipe(startWith(null), filter(hasChallenge)),
  ).subscribe(() => loader.load(DIALOGS, raceOf));
  return raceOf;
}
