// Two wells on screen, and the players who steer them.
import { html, nothing, type ReactiveController } from 'lit';
import { Subscription } from 'rxjs';
import type { PadPress } from '../../browser/gamepad.js';
import type { Press } from '../../browser/key-repeat.js';
import { majorityVisibility, sizes } from '../../browser/presence.js';
import { PLAYERS } from '../../engine/match/step.js';
import { isTicking } from '../../engine/session.js';
import { WIDTH } from '../../engine/tetris/pieces.js';
import type { TetrisEvent } from '../../engine/tetris/types.js';
import type { Board, BoardPorts } from '../../shell/game-definition.js';
import { engineEventsOf, has, startedByPlayer, type Update } from '../../shell/state/events.js';
import { screenOf, shows, type ElementState } from '../../shell/state/state.js';
import { renderLandscape, renderParticles } from '../../shell/ui/landscape.js';
import { PatchableSubject } from '../../shell/ui/patchable-subject.js';
import type { BoardTemplates, ViewData } from '../../shell/ui/view-data.js';
import { button } from '../../shell/ui/widgets.js';
import { showsPad } from '../tetris-board/features.js';
import { renderTouchPad } from '../tetris-board/input/touch-pad.js';
import { bringIntoView } from '../tetris-board/view/bring-into-view.js';
import { hasChoices, renderNextSkill, renderPickers } from './choices.js';
import { PANELS } from './chunks.js';
import { wellEventsOf } from './events.js';
import { MatchInput } from './input/match-input.js';
import { robotInput } from './input/robots.js';
import { playerName } from './names.js';
import { isAgainstRobot, type RoundGame } from './rounds.js';
import { renderBriefing } from './view/briefing.js';
import { fitWells } from './view/fit.js';
import { renderResult } from './view/result.js';
import { renderStage } from './view/stage.js';
import { followSide, sideViewOf, type ViewState } from './view/view-state.js';
import { WellView } from './view/well-view.js';

export class MatchBoard implements Board<RoundGame, ViewState>, ReactiveController {
  readonly viewState: PatchableSubject<ViewState>;
  private readonly input: MatchInput;
  private wells?: WellView[];
  private watching?: Subscription;
  /** Whether the wells were last sized for a match against the robot. */
  private isFittedForOne?: boolean;

  constructor(private readonly ports: BoardPorts<RoundGame>) {
    const { sides } = ports.state().session.game;
    const [first, second] = sides.map(sideViewOf);
    const [firstWell, secondWell] = sides.map(({ game }) => game);
    this.viewState = new PatchableSubject<ViewState>({
      first,
      second,
      firstWell,
      secondWell,
      hasPad: [false, false],
    });
    this.input = new MatchInput({
      ...ports,
      cellSize: () => (this.find('.field')?.offsetWidth ?? 0) / WIDTH,
      showPads: (hasPad) => this.viewState.patch({ hasPad }),
    });
    for (const player of PLAYERS) ports.addInput(robotInput(player));
    ports.host.addController(this);
  }

  hostUpdated(): void {
    const { host, state } = this.ports;
    this.wells ??= [...host.renderRoot.querySelectorAll('.field')].map((field) => new WellView(field));
    this.draw(state(), [[], []]);
    if (this.isFittedForOne !== isAgainstRobot(state().session.game)) this.stopWatching();
    if (host.isConnected) this.watchStage();
  }

  hostConnected(): void {
    if (this.wells) this.watchStage();
  }

  hostDisconnected(): void {
    this.stopWatching();
    for (const well of this.wells ?? []) well.clearTrail();
  }

  show(update: Update<RoundGame>): void {
    const { state } = update;
    const events = engineEventsOf(update);
    const own = PLAYERS.map((player) => wellEventsOf(events, player));
    this.draw(state, own);
    const shown = this.viewState.value;
    const [first, firstWell] = followSide([shown.first, shown.firstWell], update, 0);
    const [second, secondWell] = followSide([shown.second, shown.secondWell], update, 1);
    this.viewState.patch({ first, second, firstWell, secondWell });
    for (const player of PLAYERS)
      if (has(update, 'loaded') || own[player].some(({ type }) => type === 'spawn'))
        this.input.gestures[player].cancel();
    if (startedByPlayer(update)) bringIntoView(this.ports.host, this.focusTarget(), showsPad(state));
  }

  render(view: ViewData<RoundGame>, viewState: ViewState): BoardTemplates {
    const { post, notices } = this.ports;
    const { state, translator, look } = view;
    const { t } = translator;
    const panels = PANELS.value;
    return {
      hasRoomForMenu: false,
      hasChoices: hasChoices(view),
      stage: html`${renderLandscape(look.scene)}${renderStage(view, viewState, this.input)}${state.outcome === 'won' ? renderParticles(look.scene) : nothing}`,
      surround: this.renderButtons(view),
      tools: () => nothing,
      pickers: () => renderPickers(view, post),
      briefing: () => renderBriefing(view, viewState.hasPad, post),
      result: () => renderResult(translator, state.session.game),
      endActions: () => renderNextSkill(view, post),
      pauseActions: () =>
        shows(state, 'play')
          ? [
              button('restart', t('restart'), () => post({ kind: 'press-start' })),
              button('new', t('newGame'), () => post({ kind: 'reset' })),
            ]
          : nothing,
      panels: panels && {
        settings: () =>
          panels.renderSettings(view, {
            listeningFor: viewState.listeningFor,
            listenFor: (listeningFor) => this.viewState.patch({ listeningFor }),
            set: (values) => post({ kind: 'settings', values }),
            say: notices.say,
          }),
        help: () => panels.helpOf(view),
        wins: (counts) => panels.renderWins(translator, counts),
      },
    };
  }

  focusTarget(): HTMLElement | null | undefined {
    return this.find('.table');
  }

  keyAction(code: string): string | undefined {
    return this.input.keyAction(code);
  }

  press(press: Press): void {
    this.input.press(press);
  }

  takePad(press: PadPress): boolean {
    return this.input.takePad(press);
  }

  private find(selector: string): HTMLElement | null | undefined {
    return this.ports.host.shadowRoot?.querySelector<HTMLElement>(selector);
  }

  private renderButtons({ state, translator }: ViewData<RoundGame>): unknown {
    if (!showsPad(state) || !['playing', 'countdown', 'paused'].includes(screenOf(state))) return nothing;
    const { game } = state.session;
    const people = PLAYERS.slice(0, isAgainstRobot(game) ? 1 : 2);
    const focus = (): void => this.ports.host.focus({ preventScroll: true });
    return html`<div class="buttons ${people.length > 1 ? 'for-two' : 'for-one'}">
      ${people.map(
        (player) =>
          html`<div class="player-${player}" role="group" aria-label=${playerName(translator, game, player)}>
            ${renderTouchPad(translator, true, this.input.players[player], focus)}
          </div>`,
      )}
    </div>`;
  }

  private stopWatching(): void {
    this.watching?.unsubscribe();
    this.watching = undefined;
  }

  private watchStage(): void {
    if (this.watching) return;
    const { state, post } = this.ports;
    const [frame, stage] = ['.frame', '.stage'].map((selector) => this.find(selector) as HTMLElement);
    const isForOne = (this.isFittedForOne = isAgainstRobot(state().session.game));
    this.watching = new Subscription();
    this.watching.add(sizes(stage).subscribe(() => fitWells(frame, stage, isForOne)));
    this.watching.add(
      majorityVisibility(stage).subscribe((isMostlyVisible) =>
        post({ kind: 'mostly-visible', isMostlyVisible }),
      ),
    );
  }

  private draw(state: ElementState<RoundGame>, events: TetrisEvent[][]): void {
    const { session } = state;
    for (const player of PLAYERS) {
      const { game } = session.game.sides[player];
      const well = this.wells?.[player];
      const showsPicture = screenOf(state) === 'ready' && !game.field.length;
      if (!isTicking(session)) well?.clearTrail();
      well?.draw(
        game,
        showsPicture ? this.ports.look().scene.blocks : game.field,
        isTicking(session) ? events[player] : [],
      );
    }
  }
}
