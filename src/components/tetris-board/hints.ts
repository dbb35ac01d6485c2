// The robot's advice. It thinks a slice at a time, so that the page goes on drawing and taking input.
import { ABSENT_PACE_MS } from '../../engine/autoplay.js';
import type { Plan } from '../../engine/tetris/robot/planner.js';
import type { Advice } from '../../engine/tetris/robot/solver.js';
import type { TetrisGame } from '../../engine/tetris/types.js';
import { canUndo } from '../../engine/tetris/undo.js';
import type { BoardPorts } from '../../shell/game-definition.js';
import { engineEventsOf, has, type Update } from '../../shell/state/events.js';
import { screenOf } from '../../shell/state/state.js';
import { ROBOT } from './chunks.js';
import { EXERCISE } from './exercise/chunk.js';
import { describePlace } from './speech.js';
import type { FieldViewState } from './view/field-view.js';

/** A spin or a tuck: the piece is lowered, and then steered again. */
function isTuck({ commands }: Plan): boolean {
  return commands.some(({ type }) => type === 'soft-drop');
}

export class Hints {
  private timer?: ReturnType<typeof setTimeout>;
  /** A note about this position goes when the position does. */
  private hasNote = false;
  private showsKeys = false;

  constructor(
    private readonly ports: Omit<BoardPorts<TetrisGame>, 'addInput'>,
    private readonly show: (viewState: Pick<FieldViewState, 'suggestion' | 'isStuck' | 'hintKeys'>) => void,
  ) {}

  give(): void {
    const { host, state, post, load } = this.ports;
    const { field } = state().session.game;
    // Left on the button, the next Space would ask again instead of dropping the piece.
    host.focus({ preventScroll: true });
    if (!ROBOT.value) this.note(this.ports.translator().t('thinking'));
    load(ROBOT, () => {
      // A hint that comes too late for its piece is not given, and so doesn't count as help.
      if (state().session.game.field !== field || screenOf(state()) !== 'playing') return;
      post({ kind: 'command', command: { type: 'tick' }, source: 'player', assisted: true });
      this.think((advice) => this.tell(advice));
    });
  }

  /** In an exercise the robot shows where it is going, and hands back one that it can't solve. */
  follow(update: Update<TetrisGame>): void {
    const { state } = update;
    const { game, isRobotOn } = state.session;
    const isNewPosition =
      has(update, 'loaded', 'screen-changed') || engineEventsOf(update).some(({ type }) => type === 'spawn');
    // The keys stay through a hold, which is often the first of them.
    const isHold = engineEventsOf(update).some(({ type }) => type === 'hold');
    if (isNewPosition && !(isHold && this.showsKeys)) this.forget();
    // They start from wherever the piece has been taken, so a key that was pressed drops off the list.
    if (this.showsKeys && has(update, 'moved')) this.showKeys(EXERCISE.value?.advise(game, 0));
    const isRobotsTurn = isRobotOn && (isNewPosition || has(update, 'robot-switched'));
    if (!isRobotsTurn || !game.options.goal || screenOf(state) !== 'playing') return;
    this.think((advice) => {
      if (typeof advice === 'object') return this.show({ suggestion: advice.target });
      if (canUndo(game)) return;
      this.ports.post({ kind: 'robot', on: false });
      this.tell(advice);
    });
  }

  forget(): void {
    clearTimeout(this.timer);
    this.note('');
    this.show({ isStuck: undefined, hintKeys: undefined });
    this.showsKeys = false;
  }

  private think(answer: (advice: Advice) => void): void {
    clearTimeout(this.timer);
    const { game } = this.ports.state().session;
    const advice = ROBOT.value?.adviceFor(game);
    const isHere = ROBOT.value && (!game.options.goal || EXERCISE.value);
    if (isHere) this.note(advice ? '' : this.ports.translator().t('thinking'));
    if (advice) answer(advice);
    else this.timer = setTimeout(() => this.think(answer), isHere ? 0 : ABSENT_PACE_MS);
  }

  private showKeys(advice?: Advice): void {
    const from = this.ports.state().session.game;
    this.showsKeys = typeof advice === 'object';
    this.show({ hintKeys: typeof advice === 'object' ? { from, commands: advice.commands } : undefined });
  }

  private note(text: string): void {
    if (text || this.hasNote) this.ports.notices.say(text);
    this.hasNote = text !== '';
  }

  private tell(advice: Advice): void {
    const { state, notices, translator } = this.ports;
    const { t } = translator();
    const { game } = state().session;
    if (typeof advice === 'object') {
      this.show({ suggestion: advice.target });
      const holdFirst = advice.commands[0].type === 'hold' ? t('holdFirst') : '';
      const keys =
        game.options.goal && isTuck(advice) && EXERCISE.value?.speakKeys(translator(), game, advice.commands);
      if (keys) this.showKeys(advice);
      this.note(keys ? '' : holdFirst);
      notices.announce(
        `${holdFirst} ${t('suggestion', { place: describePlace(translator(), advice.target) })} ${keys || ''}`,
      );
    } else if (game.options.goal) {
      this.show({ isStuck: canUndo(game), suggestion: undefined });
      this.note(canUndo(game) ? `${t(advice)} ${t('undoOffer', { button: t('undo') })}` : t(advice));
    }
  }
}
