import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Press } from '../../browser/key-repeat.js';
import type { Update } from '../../engine/session.js';
import { MODES } from '../../engine/tetris/options.js';
import { WIDTH } from '../../engine/tetris/pieces.js';
import { plan } from '../../engine/tetris/robot/planner.js';
import type { Mode, TetrisEvent, TetrisGame, TetrisOptions } from '../../engine/tetris/types.js';
import type { Cabinet } from '../shared/cabinet.js';
import type { Presenter } from '../shared/game-definition.js';
import { button, iconButton, ICONS, picker } from '../shared/ui/widgets.js';
import { DANGER_HEIGHT, renderField, type FieldExtras } from './view/field-view.js';
import { Gestures } from './input/gestures.js';
import { HandlingSettings, type Action, type HostDefaults } from './input/handling.js';
import { PieceView } from './view/piece-view.js';
import { SettingsView } from './dialogs/settings.js';
import { announcementOf, describeField, describePlace } from './speech.js';
import { StackArt } from './view/stack-view.js';
import { TetrisInput } from './input/tetris-input.js';
import { renderTouchPad } from './input/touch-pad.js';

export class TetrisPresenter implements Presenter<TetrisGame>, ReactiveController {
  private readonly settings: HandlingSettings;
  private readonly settingsView: SettingsView;
  private readonly input: TetrisInput;
  private readonly extras: FieldExtras;
  private pieceView?: PieceView;

  constructor(private readonly cabinet: Cabinet<TetrisGame>) {
    this.settings = new HandlingSettings(cabinet.host as HostDefaults, cabinet.preferences);
    this.settingsView = new SettingsView(cabinet, this.settings);
    this.input = new TetrisInput(cabinet, this.settings, (action) => this.act(action));
    const gestures = new Gestures({
      // The click that brings the focus is not a move.
      cellSize: ({ pointerType }) =>
        cabinet.game.isLive && (pointerType !== 'mouse' || cabinet.attention.hasKeys.value)
          ? (this.focusTarget()?.getBoundingClientRect().width ?? 0) / WIDTH
          : 0,
      // Under classic rules, dragging on past the stack would lock the piece.
      act: (action) => (action !== 'softDrop' || this.input.room(action)) && this.input.act(action),
    });
    this.extras = { lastLock: [], lastScore: [], stack: new StackArt(), gestures };
    cabinet.host.addController(this.settings);
    cabinet.host.addController(this);
  }

  hostUpdated(): void {
    this.pieceView ??= new PieceView(this.cabinet.screen.find('.piece') as HTMLElement);
    this.pieceView.draw(this.cabinet.game.state, false);
  }

  chosenOptions(): TetrisOptions & { mode: Mode } {
    return { mode: this.cabinet.preferences.pick('tetris.mode', MODES, MODES[0]) };
  }

  show({ message, before: { state: before }, session: { state }, events }: Update<TetrisGame>): void {
    const { cabinet, extras } = this;
    const { regions } = cabinet;
    const has = (type: TetrisEvent['type']): boolean => events.some((event) => event.type === type);
    this.pieceView?.draw(state, has('turn') && !has('spawn'));

    if (message.kind === 'load') {
      extras.lastLock = extras.lastScore = [];
      extras.suggestion = undefined;
      if (message.begins) this.announce([{ type: 'spawn', piece: state.piece.type }]);
      return;
    }
    if (has('lock')) extras.lastLock = events;
    if (has('clear')) extras.lastScore = events;
    if (has('spawn') || has('lock')) {
      if (has('lock') || extras.suggestion?.type !== state.piece.type) extras.suggestion = undefined;
      extras.gestures.cancel();
      regions.noteMove();
      regions.drawNow('stack');
      if (state.upcoming !== before.upcoming) regions.drawSoon('next');
      if (has('hold') || before.holdUsed) regions.drawSoon('hold');
      if (has('spawn')) this.announce(events);
      if (has('lock')) regions.drawSoon('effects', 'figures');
      if (state.field.length >= DANGER_HEIGHT !== before.field.length >= DANGER_HEIGHT)
        cabinet.host.requestUpdate();
    } else if (state.score !== before.score) {
      regions.drawSoon('figures');
    }
  }

  focusTarget(): HTMLElement | null | undefined {
    return this.cabinet.screen.find('.field');
  }

  keyAction(code: string): Action | undefined {
    const action = this.settings.actionOf(code);
    const isOff =
      (action === 'hint' && !this.cabinet.shows('hint')) ||
      ((action === 'restart' || action === 'pause') && !this.cabinet.shows('play'));
    return isOff ? undefined : action;
  }

  press(press: Press): void {
    this.input.press(press);
  }

  title(): string {
    return this.cabinet.wording.t('tetrisTitle');
  }

  outcome(): string {
    const { status, options } = this.cabinet.game.state;
    return this.cabinet.wording.t(
      status === 'lost' ? 'gameOver' : options.mode === 'ultra' ? 'timeUp' : 'finished',
    );
  }

  opensWithCountdown(): boolean {
    return this.nextMode === 'sprint' || this.nextMode === 'ultra';
  }

  renderStage(): TemplateResult {
    return renderField(this.cabinet, this.extras, this.settingsView.showsMarks);
  }

  renderSurround(): unknown {
    return this.settingsView.showsPad && !this.cabinet.game.timeline
      ? renderTouchPad(this.cabinet, this.input)
      : nothing;
  }

  renderTools(): unknown {
    return this.cabinet.shows('hint')
      ? iconButton('hint', this.cabinet.wording.t('hint'), ICONS.hint, () => this.act('hint'))
      : nothing;
  }

  renderPickers(): unknown {
    const { cabinet, nextMode } = this;
    const { t } = cabinet.wording;
    const choices = MODES.map((mode): [Mode, string] => [mode, t(mode)]);
    return [
      'mode' in cabinet.director.hostOptions
        ? nothing
        : picker('mode', t('mode'), choices, nextMode, (mode) => cabinet.choose('tetris.mode', mode)),
      cabinet.game.isOver ? nothing : html`<p class="summary">${t(`${nextMode}Goal`)}</p>`,
    ];
  }

  renderPauseActions(): unknown {
    const { cabinet } = this;
    const { t } = cabinet.wording;
    if (!cabinet.shows('play')) return nothing;
    return [
      button('restart', t('restart'), () => cabinet.startByButton()),
      button('end', t('endGame'), () => cabinet.send({ type: 'quit' })),
    ];
  }

  renderSettings(): TemplateResult {
    return this.settingsView.render();
  }

  renderHelp(): TemplateResult {
    const { t } = this.cabinet.wording;
    return html`<p>${t('tetrisRules')}</p>
      <p>${t('tetrisPointer')}</p>
      ${this.settingsView.renderKeys()}`;
  }

  private get nextMode(): Mode {
    const { director, game } = this.cabinet;
    return 'mode' in director.hostOptions ? game.state.options.mode : this.chosenOptions().mode;
  }

  private announce(events: TetrisEvent[]): void {
    const { isRobotOn, game, screen, wording } = this.cabinet;
    if (!isRobotOn && !game.timeline) screen.announce(announcementOf(wording, events));
  }

  private act(action: Action): void {
    const { cabinet } = this;
    const { game, screen, wording } = cabinet;
    if (game.timeline) return;
    if (action === 'restart' && (game.isLive || game.isOver)) cabinet.startByButton();
    if (action === 'describe') screen.announce(describeField(wording, game.state));
    if (action !== 'hint' || !game.isLive || !cabinet.shows('hint')) return;
    cabinet.send({ type: 'tick' }, true);
    const advice = plan(game.state);
    if (!advice) return;
    this.extras.suggestion = advice.target;
    cabinet.regions.drawNow('stack');
    const holdFirst = advice.commands[0].type === 'hold' ? wording.t('holdFirst') : '';
    screen.say(holdFirst);
    screen.announce(
      `${holdFirst} ${wording.t('suggestion', { place: describePlace(wording, advice.target) })}`,
    );
  }
}
