// Gives each key, pad and finger to one player. Each player has a key repeat of their own.
import { fromEvent } from 'rxjs';
import { connectedPads } from '../../../browser/connected-pads.js';
import type { PadPress } from '../../../browser/gamepad.js';
import type { Press } from '../../../browser/key-repeat.js';
import { PLAYERS } from '../../../engine/match/step.js';
import type { MatchCommand, Pair, Player } from '../../../engine/match/types.js';
import { connectionOf, during } from '../../../shell/connection.js';
import type { BoardPorts } from '../../../shell/game-definition.js';
import { hasKeys, screenOf, shows } from '../../../shell/state/state.js';
import { Gestures } from '../../tetris-board/input/gestures.js';
import { controlsOf, type Action } from '../../tetris-board/input/handling.js';
import { PAD_ACTIONS } from '../../tetris-board/input/pad-actions.js';
import { TetrisInput } from '../../tetris-board/input/tetris-input.js';
import { numberedName } from '../names.js';
import { isAgainstRobot, type RoundGame } from '../rounds.js';
import { describeOwnWell } from '../speech.js';
import { PadSeats } from './pad-seats.js';
import { bindingOf, MOVES } from './shared-keyboard.js';

/** The board's keys that mean something against the robot. */
export const OWN_ACTIONS: Action[] = [...MOVES, 'half', 'pause', 'restart', 'describe'];
/** Before the action of a key that is the second player's. */
const SECOND = 'second-';

interface MatchInputPorts extends BoardPorts<RoundGame> {
  cellSize: () => number;
  showPads: (hasPad: Pair<boolean>) => void;
}

export class MatchInput {
  readonly players: TetrisInput<RoundGame>[];
  readonly gestures: Gestures[];
  private readonly seats = new PadSeats();
  private readonly usedPads = new Set<number>();

  constructor(private readonly ports: MatchInputPorts) {
    this.players = PLAYERS.map(
      (player) =>
        new TetrisInput<RoundGame>(
          ports,
          {
            wellOf: ({ sides }) => sides[player].game,
            commandFor: (move) => ({ ...move, player }) as MatchCommand,
          },
          (action) => this.act(action),
        ),
    );
    this.gestures = PLAYERS.map((player) => this.gesturesFor(player));
    during(connectionOf(ports.host), () => fromEvent(window, 'gamepaddisconnected')).subscribe(() =>
      this.dropUnplugged(),
    );
  }

  keyAction(code: string): string | undefined {
    const state = this.ports.state();
    const screen = screenOf(state);
    // A round ends while its winner is still pressing keys, and those must not scroll the page.
    const keepsKeys = ['playing', 'countdown', 'paused', 'ended'].includes(screen);
    const binding = this.isForTwo ? bindingOf(state.settings, code) : undefined;
    if (binding) return keepsKeys ? (binding.player ? SECOND : '') + binding.move : undefined;
    const action = controlsOf(state).actionOf(code);
    if (action === 'pause') return shows(state, 'play') ? action : undefined;
    // With two at one keyboard, a stray finger must not restart the match.
    if (this.isForTwo || !action || !OWN_ACTIONS.includes(action)) return undefined;
    if (action === 'restart') return shows(state, 'play') && keepsKeys ? action : undefined;
    return keepsKeys || action === 'describe' ? action : undefined;
  }

  press({ id, action }: Press): void {
    if (!action) return this.players.forEach((input) => input.press({ id }));
    // Between two people, what comes here from a pad is from one that is nobody's.
    if (this.isForTwo && id?.startsWith('pad')) return;
    const player = action.startsWith(SECOND) ? 1 : 0;
    if (this.isForTwo) this.seats.noteOtherInput(player);
    this.players[player].press({ id, action: action.replace(SECOND, '') });
  }

  /** The press that joins a pad does nothing else. Against the robot, any pad is the player's. */
  takePad({ pad, button, down, isTwin }: PadPress): boolean {
    const state = this.ports.state();
    const screen = screenOf(state);
    const player = this.seats.playerOf(pad);
    const id = `pad-${pad}-${button}`;
    if (player !== undefined && !down) this.players[player].press({ id });
    if (down) this.usedPads.add(pad);
    if (!down || !this.isForTwo || state.dialog || screen === 'watching') return false;
    if (player === undefined) return isTwin || this.join(pad);
    if (button === 'start' || (screen !== 'playing' && screen !== 'countdown')) return false;
    this.players[player].press({ id, action: PAD_ACTIONS[button] });
    return true;
  }

  /** A finger belongs to the side on which it came down, wherever it goes from there. */
  handleEvent(event: PointerEvent): void {
    if (event.type !== 'pointerdown') return this.gestures.forEach((gestures) => gestures.handleEvent(event));
    const sides = [...(event.currentTarget as Element).querySelectorAll('.side')];
    const player = this.isForTwo ? sides.findIndex((side) => side.contains(event.target as Node)) : 0;
    this.gestures[player]?.handleEvent(event);
  }

  private get isForTwo(): boolean {
    return !isAgainstRobot(this.ports.state().session.game);
  }

  private gesturesFor(player: Player): Gestures {
    const { state, cellSize } = this.ports;
    return new Gestures({
      // The click that brings the focus is not a move.
      cellSize: ({ pointerType }) =>
        screenOf(state()) === 'playing' && (pointerType !== 'mouse' || hasKeys(state())) ? cellSize() : 0,
      act: (action, isRepeat) => {
        if (this.isForTwo) this.seats.noteOtherInput(player);
        this.players[player].act(action, isRepeat);
      },
    });
  }

  private join(pad: number): boolean {
    const { notices, translator, showPads } = this.ports;
    const player = this.seats.join(pad);
    if (player === undefined) return false;
    showPads(this.seats.taken);
    notices.say('');
    notices.announce(translator().t('padJoined', { player: numberedName(translator(), player) }));
    return true;
  }

  private dropUnplugged(): void {
    const { state, post, notices, translator, showPads } = this.ports;
    const connected = connectedPads().map(({ index }) => index);
    for (const pad of this.usedPads) {
      if (connected.includes(pad)) continue;
      this.usedPads.delete(pad);
      const player = this.seats.leave(pad);
      if (player !== undefined) this.players[player].press({});
      const isUnderWay = ['playing', 'countdown'].includes(screenOf(state())) && !state().session.isRobotOn;
      if (!isUnderWay || (this.isForTwo && player === undefined)) continue;
      post({ kind: 'pause' });
      notices.say(translator().t('padUnplugged'));
    }
    showPads(this.seats.taken);
  }

  private act(action: Action): void {
    const { state, post, notices, translator } = this.ports;
    const screen = screenOf(state());
    if (action === 'restart' && (screen === 'playing' || screen === 'ended')) post({ kind: 'press-start' });
    if (action === 'describe') notices.announce(describeOwnWell(translator(), state().session.game));
  }
}
