// Follows a reader through an exercise: deals, outlines what is left, and finds and shows the first mistake.
import { nothing, type ReactiveController } from 'lit';
import { Thinker } from '../../../browser/thinker.js';
import { optionError } from '../../../engine/errors.js';
import { isPattern } from '../../../engine/tetris/queue.js';
import { findMistake, type Mistake } from '../../../engine/tetris/robot/mistakes.js';
import { solve } from '../../../engine/tetris/robot/solver.js';
import type { Field, TetrisGame, TetrisState } from '../../../engine/tetris/types.js';
import { canUndo } from '../../../engine/tetris/undo.js';
import type { Thought } from '../../../engine/thought.js';
import { fire, reportError } from '../../../shell/fire.js';
import type { BoardPorts } from '../../../shell/game-definition.js';
import { has, type Update } from '../../../shell/state/events.js';
import { setting } from '../../../shell/state/settings.js';
import { screenOf, shows, type ElementState } from '../../../shell/state/state.js';
import { adoptStyles } from '../../../shell/ui/adopt-styles.js';
import type { ViewData } from '../../../shell/ui/view-data.js';
import { button, iconButton, toggle } from '../../../shell/ui/widgets.js';
import type { Block } from '../view/block-art.js';
import { Dealer } from './dealer.js';
import { renderMistake, renderMistakeMarks, renderOutline, speakMistake } from './mistake-view.js';
import { outlineOf } from './outline.js';
import { exerciseStyles } from './styles.js';

export interface TutorViewState {
  /** With the number of rows that had cleared when it was worked out. */
  outline?: { blocks: Block[]; lines: number };
  mistake?: Mistake;
  /** The reader has played on since the mistake was shown. */
  hasPlayedOn?: boolean;
  /** The options of an exercise that can't be solved even from its start. */
  unsolvable?: TetrisState['options'];
}

const AT_ONCE = 'tetris.coach';
const LATER_ICON = 'M12 7.5V12l3 2M12 4a8 8 0 1 0 .01 0';
/** Less than a hint gets, since nobody has asked for this work. */
const VERDICT_BUDGET = 2_000_000;
/** Less again, since every exercise in a page is checked as it loads. */
const START_BUDGET = 100_000;

export class Tutor implements ReactiveController {
  private readonly thinker = new Thinker();
  private readonly dealer: Dealer;
  /** The state in which the piece in play was dealt, as it was last looked at. */
  private judged?: TetrisState;
  private shown: TutorViewState = {};

  constructor(
    private readonly ports: Omit<BoardPorts<TetrisGame>, 'addInput'>,
    private readonly show: (viewState: TutorViewState) => void,
    private readonly suggest: (mistake: Mistake) => void,
  ) {
    this.dealer = new Dealer(ports);
    ports.host.addController(this);
  }

  hostConnected(): void {
    adoptStyles(this.ports.host.renderRoot as ShadowRoot, [exerciseStyles]);
  }

  hostDisconnected(): void {
    this.thinker.stop();
    this.judged = undefined;
  }

  /** Without an update, it catches up with whatever happened before its code came. */
  follow(update?: Update<TetrisGame>): void {
    this.dealer.follow();
    const { game } = this.ports.state().session;
    const latest = game.options.goal && game.undoStates.at(-1);
    if (update && has(update, 'input') && this.shown.mistake) this.change({ hasPlayedOn: true });
    if (latest === this.judged) return;
    const isSameExercise = latest?.options === this.judged?.options;
    this.judged = latest;
    const { mistake, outline } = this.shown;
    const stands = mistake && game.undoStates.includes(mistake.before) && game.pieces >= mistake.piece;
    this.change({
      mistake: stands ? mistake : undefined,
      outline: latest?.lesson
        ? { blocks: outlineOf(latest), lines: latest.lines }
        : isSameExercise
          ? outline
          : undefined,
    });
    this.thinker.stop();
    if (!latest || stands) return;
    const isNews = update !== undefined && !has(update, 'loaded');
    // The page hears of the piece before it hears that it was a mistake.
    queueMicrotask(() => {
      if (latest === this.judged)
        this.thinker.think(this.judge(game, latest), (found) => found && this.tell(found, isNews));
    });
  }

  /** The field to draw in place of the game's, while a mistake is shown as it was made. */
  pastField(state: ElementState<TetrisGame>, viewState: TutorViewState): Field | undefined {
    const mistake = shownMistake(state, viewState);
    const { status, lines } = state.session.game;
    const isPast =
      mistake && (status === 'lost' || (lines !== mistake.before.lines && !viewState.hasPlayedOn));
    return isPast ? mistake.before.field : undefined;
  }

  renderMarks({ state }: ViewData<TetrisGame>, viewState: TutorViewState): unknown {
    const { field, lines } = state.session.game;
    const { outline } = viewState;
    const mistake = shownMistake(state, viewState);
    if (mistake && (this.pastField(state, viewState) || lines === mistake.before.lines))
      return renderMistakeMarks(mistake);
    return outline?.lines === lines ? renderOutline(outline.blocks, field) : nothing;
  }

  renderNote({ state, translator }: ViewData<TetrisGame>, viewState: TutorViewState): unknown {
    const { t } = translator;
    if (state.deal?.status === 'failed') return t('noDeal');
    if (state.deal?.start) return t('dealing');
    if (viewState.unsolvable === state.session.game.options) return t('unsolvable');
    const mistake = screenOf(state) === 'playing' && shownMistake(state, viewState);
    const later = iconButton('later', t('tellLater'), LATER_ICON, () => {
      this.tellAtOnce(false);
      this.ports.notices.say(t('toldLater'));
    });
    return mistake ? renderMistake(translator, mistake, () => this.goBack(mistake), later) : undefined;
  }

  renderResult({ state, translator }: ViewData<TetrisGame>, viewState: TutorViewState): unknown {
    const mistake = shownMistake(state, viewState);
    return mistake ? renderMistake(translator, mistake, () => this.goBack(mistake)) : nothing;
  }

  renderShowMe({ state, translator }: ViewData<TetrisGame>): unknown {
    const isOffered = state.session.game.status === 'lost' && shows(state, 'autoplay');
    return isOffered ? button('show-me', translator.t('showMe'), () => this.showSolution()) : nothing;
  }

  renderSetting({ state, translator }: ViewData<TetrisGame>): unknown {
    return shows(state, 'hint')
      ? toggle(translator.t('tellAtOnce'), setting(state.settings, AT_ONCE, true), (on) =>
          this.tellAtOnce(on),
        )
      : nothing;
  }

  private change(changes: TutorViewState): void {
    this.shown = { ...this.shown, ...changes };
    this.show(changes);
  }

  private *judge(game: TetrisState, latest: TetrisState): Thought<Mistake | undefined> {
    if (!latest.pieces) yield* this.checkStart(latest);
    if (game.options.target && !game.lesson) {
      const solution = yield* solve(latest, VERDICT_BUDGET);
      const moves = typeof solution === 'object' ? solution : undefined;
      if (moves ?? !this.shown.outline)
        this.change({ outline: { blocks: outlineOf(latest, moves), lines: latest.lines } });
    }
    const { playback, isRobotOn } = this.ports.state().session;
    return playback || isRobotOn ? undefined : yield* findMistake(game, VERDICT_BUDGET);
  }

  /** The author's slip must not look like the reader's. The dealer answers for a pattern. */
  private *checkStart(start: TetrisState): Thought<void> {
    const { options } = start;
    if (isPattern(options.queue) || options === this.shown.unsolvable) return;
    if ((yield* solve(start, START_BUDGET)) !== 'impossible') return;
    this.change({ unsolvable: options });
    reportError(
      this.ports.host,
      optionError('goal', options.goal, 'it can’t be reached with these pieces', 'no-solution'),
    );
  }

  private tell(mistake: Mistake, isNews: boolean): void {
    const { host, state, translator, notices } = this.ports;
    this.change({ mistake, hasPlayedOn: false });
    if (!isNews) return;
    // This takes the place of what was being said.
    const outcome = screenOf(state()) === 'ended' ? translator().t('tryAgain') : '';
    if (shownMistake(state(), this.shown))
      notices.announce(`${outcome} ${speakMistake(translator(), mistake)}`.trim());
    fire(host, 'game-mistake', { piece: mistake.piece });
  }

  private tellAtOnce(on: boolean): void {
    this.ports.post({ kind: 'settings', values: { [AT_ONCE]: on } });
  }

  /** Takes pieces back until this one is to be played. */
  private undoTo(piece: number): void {
    const { state, post, host } = this.ports;
    for (let before; before !== state().session.game;) {
      before = state().session.game;
      const isThere = before.pieces < piece && before.status === 'playing';
      if (!isThere && canUndo(before)) post({ kind: 'command', command: { type: 'undo' }, source: 'player' });
    }
    host.focus({ preventScroll: true });
  }

  private goBack(mistake: Mistake): void {
    this.undoTo(mistake.piece);
    this.suggest(mistake);
  }

  private showSolution(): void {
    const { state, post } = this.ports;
    this.undoTo(this.shown.mistake?.piece ?? 1);
    if (screenOf(state()) === 'ended') post({ kind: 'press-start' });
    post({ kind: 'robot', on: true });
    post({ kind: 'resume' });
  }
}

/** Showing the better place is a hint, so a host that leaves hints out gets only the event. */
function shownMistake(state: ElementState<TetrisGame>, { mistake }: TutorViewState): Mistake | undefined {
  const { game, playback, isRobotOn } = state.session;
  const isDue = game.status === 'lost' || setting(state.settings, AT_ONCE, true);
  return isDue && shows(state, 'hint') && !playback && !isRobotOn ? mistake : undefined;
}
