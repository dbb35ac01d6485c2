// Connects keys and gamepads to a game, for as long as its element is in a document.
import {
  distinctUntilChanged,
  filter,
  finalize,
  fromEvent,
  map,
  of,
  switchMap,
  take,
  tap,
  type Observable,
} from 'rxjs';
import { connectedPads } from '../../browser/connected-pads.js';
import type { PadPress } from '../../browser/gamepad.js';
import type { Press } from '../../browser/key-repeat.js';
import type { GameTypes } from '../../engine/rules.js';
import type { ChunkLoader } from '../chunks/chunk-loader.js';
import { PAD } from '../chunks/shared-chunks.js';
import { during } from '../connection.js';
import { hasKeys } from '../state/state.js';
import { containPresses } from './containment.js';
import { keyPresses, type KeyboardPorts } from './keyboard.js';
import type { PadPorts } from './pad.js';

const CONTROLS = 'button, label, input, .veil';

export interface ControlPorts<G extends GameTypes> extends KeyboardPorts<G>, PadPorts<G> {
  connection: Observable<boolean>;
  /** Selects the parts of the game's own picture that take presses. */
  playArea: string;
  arrivalOf: ChunkLoader['arrivalOf'];
  padUsed: () => void;
  takePad: (press: PadPress) => boolean | undefined;
  /** Whether a press comes too soon after the end of a game to be meant for its card. */
  isHasty: (time: number, mayBeMove: boolean) => boolean;
}

export function connectControls<G extends GameTypes>(ports: ControlPorts<G>): void {
  const { connection, states, state, post, press, padUsed, isHasty } = ports;
  const letGo = (): void => press({});
  const hearing = states.pipe(map(hasKeys), distinctUntilChanged());
  const onKey = (key: Press): void => {
    if (key.action === 'go' || key.action === 'pause')
      post({ kind: 'toggle', mayStart: key.action === 'go' });
    else press(key);
  };

  during(connection, () => keyPresses(ports).pipe(finalize(letGo))).subscribe(onKey);
  during(connection, () => containPresses(ports.host, `${CONTROLS}, ${ports.playArea}`)).subscribe();
  const firstPad = (): Observable<unknown> =>
    PAD.value || connectedPads().length ? of(null) : fromEvent(window, 'gamepadconnected').pipe(take(1));
  during(hearing, () =>
    firstPad().pipe(
      switchMap(() => ports.arrivalOf(PAD)),
      switchMap(({ padPresses }) => padPresses(true)),
    ),
  )
    .pipe(
      tap(padUsed),
      filter(({ button, down, time }) => !down || !isHasty(time, button !== 'start')),
      filter((button) => !ports.takePad(button) && !button.isTwin),
    )
    .subscribe((button) => PAD.value?.usePad(ports, state(), button));
  hearing.pipe(filter((hears) => !hears)).subscribe(letGo);
}
