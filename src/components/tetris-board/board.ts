// The falling blocks on screen, and what the player's actions do to them.
import { html, nothing, type ReactiveController } from 'lit';
import type { Subscription } from 'rxjs';
import type { Press } from '../../browser/key-repeat.js';
import { majorityVisibility, sizes } from '../../browser/presence.js';
import { isTicking } from '../../engine/session.js';
import { WIDTH } from '../../engine/tetris/pieces.js';
import type { TetrisEvent, TetrisGame } from '../../engine/tetris/types.js';
import { allowsUndo, canUndo } from '../../engine/tetris/undo.js';
import type { Board, BoardPorts } from '../../shell/game-definition.js';
import { engineEventsOf, has, startedByPlayer, type Update } from '../../shell/state/events.js';
import {
  hasKeys,
  isRacing,
  screenOf,
  shows,
  waitsForPress,
  type ElementState,
} from '../../shell/state/state.js';
import { renderLandscape, renderParticles } from '../../shell/ui/landscape.js';
import { PatchableSubject } from '../../shell/ui/patchable-subject.js';
import type { BoardTemplates, ViewData } from '../../shell/ui/view-data.js';
import { button, iconButton, ICONS, toolButton } from '../../shell/ui/widgets.js';
import { hasChoices, renderModeGoal, renderPickers } from './choices.js';
import { PANELS } from './chunks.js';
import { EXERCISE } from './exercise/chunk.js';
import type { Tutor, TutorViewState } from './exercise/tutor.js';
import { coachOf, endWordsOf, isOffered, paletteOf, showsMarks, showsPad } from './features.js';
import { Hints } from './hints.js';
import { Gestures } from './input/gestures.js';
import { controlsOf, type Action } from './input/handling.js';
import { TetrisInput } from './input/tetris-input.js';
import { renderTouchPad } from './input/touch-pad.js';
import { describeField, describeGoal } from './speech.js';
import { counted, NO_TALLY, type Tally } from './tally.js';
import { bringIntoView } from './view/bring-into-view.js';
import { rowsShown } from './view/crop.js';
import { renderField, stackOf, type FieldViewState } from './view/field-view.js';
import { fitWell } from './view/fit.js';
import { PieceView } from './view/piece-view.js';
import { StackView } from './view/stack-view.js';
import { TrailView } from './view/trail-view.js';

interface ViewState extends FieldViewState, TutorViewState {
  /** The action that the next key will be given to. */
  listeningFor?: Action;
  tally: Tally;
}

const NO_EVENTS: TetrisEvent[] = [];

export class WellBoard implements Board<TetrisGame, ViewState>, ReactiveController {
  readonly viewState = new PatchableSubject<ViewState>({ lastScore: NO_EVENTS, tally: NO_TALLY });
  private readonly input: TetrisInput<TetrisGame>;
  private readonly gestures: Gestures;
  private readonly hints: Hints;
  /** What the well was last sized for. */
  private fitted = '';
  private pieceView?: PieceView;
  private stackView?: StackView;
  private trailView?: TrailView;
  private watching?: Subscription;
  private tutor?: Tutor;
  private hasAskedForTutor = false;

  constructor(private readonly ports: BoardPorts<TetrisGame>) {
    const { host, state } = ports;
    this.hints = new Hints(ports, (shown) => this.viewState.patch(shown));
    this.input = new TetrisInput(ports, { wellOf: (game) => game, commandFor: (move) => move }, (action) =>
      this.act(action),
    );
    this.gestures = new Gestures({
      // The click that brings the focus is not a move.
      cellSize: ({ pointerType }) =>
        screenOf(state()) === 'playing' && (pointerType !== 'mouse' || hasKeys(state()))
          ? (this.focusTarget()?.offsetWidth ?? 0) / WIDTH
          : 0,
      // Under classic rules, dragging on past the stack would lock the piece.
      act: (action, isRepeat) =>
        (action !== 'softDrop' || this.input.room(action)) && this.input.act(action, isRepeat),
    });
    host.addController(this);
  }

  hostUpdate(): void {
    this.followExercise();
  }

  hostUpdated(): void {
    const { host, state } = this.ports;
    this.pieceView ??= new PieceView(host.renderRoot.querySelector('.piece') as HTMLElement);
    this.stackView ??= new StackView(host.renderRoot.querySelector('.stack g') as SVGElement);
    this.trailView ??= new TrailView(host.renderRoot.querySelector('.trail') as HTMLElement);
    this.draw(state(), false);
    const { game } = state().session;
    const shape = [
      this.rowsShown(),
      describeGoal(this.ports.translator(), game.options),
      state().drill?.needed,
      isRacing(state()),
    ].join();
    if (shape !== this.fitted) this.stopWatching();
    this.fitted = shape;
    if (host.isConnected) this.watchWell();
  }

  hostConnected(): void {
    if (this.pieceView) this.watchWell();
  }

  hostDisconnected(): void {
    this.stopWatching();
    this.hints.forget();
    this.trailView?.clear();
  }

  show(update: Update<TetrisGame>): void {
    const { state } = update;
    const { viewState } = this;
    const { game } = state.session;
    const events = engineEventsOf(update);
    const did = (type: TetrisEvent['type']): boolean => events.some((event) => event.type === type);
    // First, while reading its style costs nothing.
    if (isTicking(state.session)) this.trailView?.draw(events);
    else this.trailView?.clear();
    this.draw(state, did('turn') && !did('spawn'));

    viewState.patch({ tally: counted(viewState.value.tally, update), stack: stackOf(game.field) });
    if (has(update, 'loaded') || did('undo'))
      viewState.patch({ lastScore: NO_EVENTS, suggestion: undefined });
    if (did('lock')) {
      viewState.patch({ suggestion: undefined });
      this.input.noteLock();
    }
    if (did('clear')) viewState.patch({ lastScore: events });
    if (did('spawn') && viewState.value.suggestion?.type !== game.piece.type)
      viewState.patch({ suggestion: undefined });
    if (did('spawn') || did('lock')) this.gestures.cancel();
    if (startedByPlayer(update)) bringIntoView(this.ports.host, this.focusTarget(), showsPad(state));
    if (has(update, 'ended') && state.session.isAttended) this.ports.load(PANELS);
    this.hints.follow(update);
    this.followExercise(update);
  }

  render(view: ViewData<TetrisGame>, viewState: ViewState): BoardTemplates {
    const { host, post, notices } = this.ports;
    const { state } = view;
    const { t } = view.translator;
    const { game } = state.session;
    const undo = (): void => {
      this.input.act('undo');
      host.focus({ preventScroll: true });
    };
    const panels = PANELS.value;
    const hasUndo = allowsUndo(game.options) && state.config.controls.length > 0;
    const hasPad =
      showsPad(state) &&
      (['playing', 'countdown', 'paused'].includes(screenOf(state)) || waitsForPress(state));
    const tutor = game.options.goal && this.tutor;
    const { hintKeys } = viewState;
    const field = renderField(view, viewState, {
      showsMarks: showsMarks(state),
      palette: paletteOf(state),
      gestures: this.gestures,
      coach: coachOf(view),
      marks: tutor?.renderMarks(view, viewState),
      pastField: tutor?.pastField(state, viewState),
      press: () => this.input.wake(),
    });
    return {
      hasRoomForMenu: false,
      hasChoices: hasChoices(state.request),
      stage: html`${renderLandscape(view.look.scene)}${field}${game.status === 'won' ? renderParticles(view.look.scene) : nothing}`,
      surround: hasPad
        ? renderTouchPad(view.translator, game.options.rules === 'modern', this.input, () =>
            host.focus({ preventScroll: true }),
          )
        : nothing,
      note: hintKeys
        ? EXERCISE.value?.renderKeys(view, hintKeys.from, hintKeys.commands)
        : tutor?.renderNote(view, viewState),
      tools: () => [
        hasUndo ? toolButton('undo', [t('undo')], ICONS.back, undo, { disabled: !canUndo(game) }) : nothing,
        shows(state, 'hint')
          ? toolButton('hint', [t('hint')], ICONS.hint, () => this.input.act('hint'))
          : nothing,
      ],
      result: (bestReplay) =>
        tutor?.renderResult(view, viewState) ??
        panels?.renderResult(view.translator, game, viewState.tally, bestReplay),
      endWords: () => endWordsOf(view),
      endActions: () => [
        tutor?.renderShowMe(view),
        !hasUndo || !canUndo(game)
          ? nothing
          : tutor
            ? iconButton('undo', t('undo'), ICONS.back, undo)
            : button('undo', t('undo'), undo),
      ],
      replayActions: () =>
        shows(state, 'play')
          ? iconButton(
              'play-from-here',
              t('playFromHere'),
              ICONS.pad,
              () => post({ kind: 'play-from-here' }),
              { disabled: game.status !== 'playing' },
            )
          : nothing,
      pickers: () => renderPickers(view, post),
      // These have no pickers to say it.
      briefing: () =>
        screenOf(state) === 'ready' && (state.contest ?? state.identity.rival)
          ? renderModeGoal(view)
          : nothing,
      pauseActions: () =>
        shows(state, 'play')
          ? [
              button('restart', t('restart'), () => post({ kind: 'press-start' })),
              button('end', t('endGame'), () =>
                post({ kind: 'command', command: { type: 'quit' }, source: 'player' }),
              ),
            ]
          : nothing,
      panels: panels && {
        settings: () => [
          tutor?.renderSetting(view),
          panels.renderSettings(view, {
            listeningFor: viewState.listeningFor,
            listenFor: (listeningFor) => this.viewState.patch({ listeningFor }),
            set: (values) => post({ kind: 'settings', values }),
            say: notices.say,
          }),
        ],
        help: () => panels.helpOf(view),
      },
    };
  }

  focusTarget(): HTMLElement | null | undefined {
    return this.ports.host.shadowRoot?.querySelector<HTMLElement>('.field');
  }

  keyAction(code: string): Action | undefined {
    const state = this.ports.state();
    const action = controlsOf(state).actionOf(code);
    const screen = screenOf(state);
    const isUsed =
      action === 'restart' || action === 'undo'
        ? screen === 'ended'
        : action === 'pause' || action === 'describe';
    const isUnderWay =
      screen === 'playing' || screen === 'countdown' || screen === 'paused' || waitsForPress(state);
    return action && isOffered(state, action) && (isUnderWay || isUsed) ? action : undefined;
  }

  press(press: Press): void {
    this.input.press(press);
  }

  private followExercise(update?: Update<TetrisGame>): void {
    const { state, load } = this.ports;
    const isExercise = state().session.game.options.goal !== undefined;
    if (isExercise && !this.hasAskedForTutor) load(EXERCISE);
    this.hasAskedForTutor ||= isExercise;
    if (isExercise && EXERCISE.value)
      this.tutor ??= new EXERCISE.value.Tutor(
        this.ports,
        (shown) => this.viewState.patch(shown),
        ({ better }) => this.viewState.patch({ suggestion: better.place }),
      );
    this.tutor?.follow(update);
  }

  private rowsShown(): number {
    const state = this.ports.state();
    return rowsShown(state.session.game, this.tutor?.pastField(state, this.viewState.value));
  }

  private stopWatching(): void {
    this.watching?.unsubscribe();
    this.watching = undefined;
  }

  private watchWell(): void {
    if (this.watching) return;
    const { host, post, state } = this.ports;
    const [frame, stage, well] = ['.frame', '.stage', '.well'].map(
      (selector) => host.renderRoot.querySelector(selector) as HTMLElement,
    );
    this.watching = sizes(stage).subscribe(() => fitWell(frame, stage, this.rowsShown(), isRacing(state())));
    this.watching.add(
      majorityVisibility(well).subscribe((isMostlyVisible) =>
        post({ kind: 'mostly-visible', isMostlyVisible }),
      ),
    );
  }

  private draw(state: ElementState<TetrisGame>, isTurn: boolean): void {
    const { game } = state.session;
    this.pieceView?.draw(game, isTurn);
    const showsPicture = screenOf(state) === 'ready' && !game.options.goal && !game.field.length;
    this.stackView?.draw(
      showsPicture
        ? this.ports.look().scene.blocks
        : (this.tutor?.pastField(state, this.viewState.value) ?? game.field),
    );
  }

  private act(action: Action): void {
    const { state, post, notices, translator } = this.ports;
    const screen = screenOf(state());
    if (screen === 'watching') return;
    if (action === 'restart' && (screen === 'playing' || screen === 'ended')) post({ kind: 'press-start' });
    if (action === 'describe') notices.announce(describeField(translator(), state().session.game));
    if (action === 'hint' && screen === 'playing' && shows(state(), 'hint')) this.hints.give();
  }
}
