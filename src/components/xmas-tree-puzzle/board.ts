// The tree on screen, and what the player's actions do to it.
import { html, nothing } from 'lit';
import type { Press } from '../../browser/key-repeat.js';
import { statusOf } from '../../engine/session.js';
import { tileAt } from '../../engine/tree/grid.js';
import type { TreeGame } from '../../engine/tree/types.js';
import { connectionOf, during } from '../../shell/connection.js';
import type { Board, BoardPorts } from '../../shell/game-definition.js';
import { hasKeyboard } from '../../shell/inputs/devices.js';
import { engineEventsOf, eventOf, has, type Update } from '../../shell/state/events.js';
import { setting } from '../../shell/state/settings.js';
import { isRacing, screenOf, shows } from '../../shell/state/state.js';
import { keyLabels } from '../../shell/ui/key-labels.js';
import { renderParticles, renderSky } from '../../shell/ui/landscape.js';
import { PatchableSubject } from '../../shell/ui/patchable-subject.js';
import { inset } from '../../shell/ui/redraw.js';
import { slottedPicture } from '../../shell/ui/slotted-picture.js';
import type { BoardTemplates, ViewData } from '../../shell/ui/view-data.js';
import { RIVAL, toggle } from '../../shell/ui/widgets.js';
import { choicesOf, renderPickers } from './choices.js';
import { FACE, PANELS } from './chunks.js';
import { Coach } from './coach.js';
import type Face from './face/face.js';
import { BoardPointer } from './input/pointer.js';
import { TreeInput } from './input/tree-input.js';
import { renderBoard } from './view/board-template.js';
import { BODIES } from './view/bodies-chunk.js';
import { NO_BODY } from './view/body.js';
import { renderHand } from './view/hand.js';
import { puzzleArtOf } from './view/puzzle-art.js';
import { TilesView } from './view/tiles-view.js';
import { renderFigures, renderPauseActions, renderTools, renderZoom } from './view/tools.js';
import { INITIAL_VIEW_STATE, type ViewState } from './view/view-state.js';

export class TreeBoard implements Board<TreeGame, ViewState> {
  readonly viewState = new PatchableSubject(INITIAL_VIEW_STATE);
  private readonly tiles: TilesView;
  private readonly input: TreeInput;
  private readonly pointer: BoardPointer;
  private readonly coach = new Coach();
  private face?: Face;
  private hasAskedForBodies = false;

  constructor(private readonly ports: BoardPorts<TreeGame>) {
    this.tiles = new TilesView(ports, this.viewState);
    this.input = new TreeInput(
      ports,
      this.tiles,
      () => this.viewState.value,
      (count) => this.turnHint(count),
    );
    this.pointer = new BoardPointer({
      viewport: () => this.tiles.viewport,
      act: (cell, gesture) => this.input.touch(cell, gesture),
    });
    ports.host.addController(this.pointer);
    during(connectionOf(ports.host), () => slottedPicture(ports.host, 'face')).subscribe((face) => {
      this.viewState.patch({ face });
      if (face !== 'none') ports.load(FACE);
    });
  }

  show(update: Update<TreeGame>): void {
    const { tiles } = this;
    const { game, phase, playback } = update.state.session;
    const move = eventOf(update, 'moved');
    const starts = has(update, 'started');
    if (starts && !playback) tiles.playOpening();
    else if (move || phase !== 'running') tiles.skipOpening();
    if (has(update, 'ended') || (starts && playback)) tiles.viewport?.resetZoom();
    if (has(update, 'moved', 'loaded')) this.viewState.patch({ hintStep: 0 });
    // Whoever starts afresh expects a tap to turn a tile.
    if (has(update, 'replaced') || move?.command.type === 'restart')
      this.viewState.patch({ locksOnTap: false, reversesTap: false });
    this.viewState.patch({
      taughtTile: this.coach.follow(update),
      canUndo: !!game.past,
      canRedo: !!game.future,
    });
    tiles.paint(move !== undefined);
    if (move?.by !== 'player') return;

    // The cursor follows a hint, an undo and a redo to their tile.
    const events = engineEventsOf(update);
    const [event] = events;
    if (!('x' in move.command) && events.length === 1 && 'x' in event)
      tiles.pointAt(tileAt(game.grid, event.x, event.y));
    if (event?.type === 'hint') this.speakHint();
  }

  render(view: ViewData<TreeGame>, viewState: ViewState): BoardTemplates {
    const { post } = this.ports;
    const { state, translator } = view;
    const { game, isRobotOn } = state.session;
    const zoom = renderZoom(view, viewState, (factor) => this.tiles.viewport?.zoomBy(factor));
    const change = (changes: Partial<ViewState>): void => this.viewState.patch(changes);
    const panels = PANELS.value;
    const steps =
      panels && screenOf(state) === 'playing' && !isRobotOn ? panels.hintSteps(translator, game) : [];
    const keyOf = (code: string): string => keyLabels(translator, state.settings, [code]);
    const stepKeys: [string, string] | undefined =
      steps.length && hasKeyboard(state.config) ? [keyOf('KeyB'), keyOf('KeyN')] : undefined;
    const marks =
      viewState.taughtTile !== undefined
        ? renderHand(game.grid, viewState.taughtTile)
        : panels?.renderReasoning(game.grid, steps, viewState.hintStep);
    const { scene } = view.look;
    const isWon = statusOf(state.session) === 'won';
    if (viewState.face !== 'none' && FACE.value) this.face ??= new FACE.value(this.ports, this.tiles);
    const puzzleArt = puzzleArtOf(this.ports.host, state);
    if (puzzleArt.body === NO_BODY && !this.hasAskedForBodies) this.ports.load(BODIES);
    this.hasAskedForBodies ||= puzzleArt.body === NO_BODY;
    // A face is fitted to its body.
    const face = puzzleArt.body === NO_BODY ? undefined : this.face?.render(isWon);
    const finish = scene.finish === 'snow' ? html`<div class="snowfall"></div>` : renderParticles(scene);
    return {
      hasRoomForMenu: true,
      hasChoices: choicesOf(state).length > 0,
      stage: html`${renderSky(scene)}
      ${renderBoard(view, viewState, puzzleArt, this.pointer, { face, marks, zoom })}
      ${isWon ? finish : nothing}`,
      surround: [inset(renderFigures), isRacing(state) ? RIVAL : nothing],
      note: panels?.renderHintNote(
        translator,
        steps,
        viewState.hintStep,
        (count) => this.turnHint(count),
        stepKeys,
      ),
      tools: () => renderTools(view, viewState, post, change),
      pickers: () => renderPickers(view, post),
      pauseActions: () => renderPauseActions(view, viewState, post, change),
      panels: panels && {
        settings: () =>
          toggle(translator.t('showClock'), setting(state.settings, 'tree.clock', true), (on) =>
            post({ kind: 'settings', values: { 'tree.clock': on } }),
          ),
        help: () => panels.helpOf(translator, shows(state, 'hint'), scene.lamp),
      },
    };
  }

  focusTarget(): HTMLElement | undefined {
    const state = this.ports.state();
    return state.session.game.status !== 'playing' && shows(state, 'play')
      ? undefined
      : this.tiles.cursorCell;
  }

  keyAction(code: string, isShifted: boolean): string | undefined {
    return this.input.keyAction(code, isShifted);
  }

  press(press: Press): void {
    this.input.press(press);
  }

  private turnHint(count: number): void {
    const { state, translator, notices } = this.ports;
    const { game } = state().session;
    const panels = PANELS.value;
    const hintStep = this.viewState.value.hintStep + count;
    const step = panels?.hintSteps(translator(), game)[hintStep];
    if (!panels || !step) return;
    this.viewState.patch({ hintStep });
    this.tiles.reveal(step.tile);
    notices.announce(panels.speakStep(translator(), game.grid, step));
  }

  private speakHint(): void {
    const { state, translator, notices, load } = this.ports;
    load(PANELS, ({ speakHint }) => notices.announce(speakHint(translator(), state().session.game)));
  }
}
