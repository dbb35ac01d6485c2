// Turns presses into commands, and held presses into a stream of them.
import { map, mergeMap, Subject } from 'rxjs';
import { now } from '../../../browser/clock.js';
import { repeatHeld, type Press, type Repeat, type RepeatTiming } from '../../../browser/key-repeat.js';
import type { Timed } from '../../../engine/pipeline.js';
import type { GameTypes } from '../../../engine/rules.js';
import { isTicking } from '../../../engine/session.js';
import { reach } from '../../../engine/tetris/field.js';
import { gravityOf } from '../../../engine/tetris/timing.js';
import type { TetrisCommand, TetrisState } from '../../../engine/tetris/types.js';
import type { BoardPorts } from '../../../shell/game-definition.js';
import type { CommandMessage } from '../../../shell/state/messages.js';
import { waitsForPress } from '../../../shell/state/state.js';
import { rowsAloft } from '../view/crop.js';
import { controlsOf, RANGES, type Action } from './handling.js';

const COMMANDS: Partial<Record<string, TetrisCommand>> = {
  left: { type: 'left' },
  right: { type: 'right' },
  softDrop: { type: 'soft-drop' },
  hardDrop: { type: 'hard-drop' },
  hold: { type: 'hold' },
  undo: { type: 'undo' },
  cw: { type: 'rotate', turn: 'cw' },
  ccw: { type: 'rotate', turn: 'ccw' },
  half: { type: 'rotate', turn: 'half' },
};
const STEPS: Partial<Record<string, [dx: number, dy: number]>> = {
  left: [-1, 0],
  right: [1, 0],
  softDrop: [0, -1],
};

/** Which well of a game an input steers. */
export interface Steering<G extends GameTypes> {
  wellOf(game: G['state']): TetrisState;
  commandFor(move: TetrisCommand): G['command'];
}

export class TetrisInput<G extends GameTypes> {
  private readonly presses = new Subject<Press>();
  /** Under classic rules a held Down locks its piece, and must be pressed again for the next. */
  private isDropSpent = false;

  constructor(
    private readonly ports: Pick<BoardPorts<G>, 'state' | 'post' | 'addInput'>,
    private readonly steering: Steering<G>,
    /** For the actions that are not moves. */
    private readonly onOther: (action: Action) => void,
  ) {
    ports.addInput(({ before, updates }) =>
      repeatHeld({
        presses: this.presses,
        active: updates.pipe(map(({ state }) => isTicking(state.session) && !state.session.playback)),
        flushes: before,
        timingOf: (action) => this.timingOf(action),
        now,
      }).pipe(mergeMap((repeat) => this.commandsOf(repeat))),
    );
  }

  press(press: Press): void {
    if (press.action === 'softDrop') this.isDropSpent = false;
    if (press.action) this.act(press.action as Action);
    this.presses.next(press);
  }

  noteLock(): void {
    this.isDropSpent = this.well.options.rules === 'classic';
  }

  /** With `isRepeat`, it is more of the same press or drag. */
  act(action: Action, isRepeat: boolean = false): void {
    this.wake();
    if (COMMANDS[action])
      for (const message of this.messagesOf(action, 1, isRepeat)) this.ports.post(message);
    else this.onOther(action);
  }

  /** An exercise that waits starts, or goes on, at any press. */
  wake(): void {
    if (waitsForPress(this.ports.state())) this.ports.post({ kind: 'toggle', mayStart: true });
  }

  /** How many cells the piece can still go by this action. */
  room(action: string): number {
    const { field, piece } = this.well;
    const step = STEPS[action];
    return step ? reach(field, piece, ...step) : 0;
  }

  private get well(): TetrisState {
    return this.steering.wellOf(this.ports.state().session.game);
  }

  private timingOf(action: string): RepeatTiming | undefined {
    const settings = controlsOf(this.ports.state());
    if (action === 'left' || action === 'right')
      return { group: 'shift', delay: settings.value('das'), gap: settings.value('arr') };
    if (action !== 'softDrop') return undefined;
    const speed = settings.value('softDrop');
    // Each soft drop restarts the fall, so it has to outrun gravity to be of any use.
    const gap =
      speed === RANGES.softDrop[1] ? 0 : Math.floor(Math.min(1000 / speed, gravityOf(this.well) / 2000));
    return { group: 'drop', delay: gap, gap };
  }

  /** An instant repeat stops at the stack, so that under classic rules it does not lock piece after piece. */
  private commandsOf({ action, time, instant }: Repeat): Timed<CommandMessage<G>>[] {
    if (action === 'softDrop' && this.isDropSpent) return [];
    return this.messagesOf(action, instant ? this.room(action) : 1, true).map((message) => ({
      time,
      message,
    }));
  }

  /** In a cropped well, a soft drop first passes the rows that don't show. */
  private messagesOf(action: string, count: number, isRepeat: boolean): CommandMessage<G>[] {
    const command = this.steering.commandFor(COMMANDS[action] as TetrisCommand);
    const unseen = action === 'softDrop' && count === 1 ? rowsAloft(this.well) : 0;
    return Array.from({ length: count + unseen }, (_, index) => ({
      kind: 'command',
      command,
      source: 'player',
      isRepeat: isRepeat || index > 0,
    }));
  }
}
