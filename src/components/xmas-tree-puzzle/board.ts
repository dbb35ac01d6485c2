import { html, nothing, type TemplateResult } from 'lit';
import { formatTime } from '../../browser/clock.js';
import type { Press } from '../../browser/key-repeat.js';
import type { Update } from '../../engine/session.js';
import { tileAt } from '../../engine/tree/grid.js';
import { DEFAULT_ROWS, DIFFICULTIES } from '../../engine/tree/options.js';
import { SHAPES } from '../../engine/tree/shapes.js';
import type { TreeCommand, TreeGame, TreeOptions } from '../../engine/tree/types.js';
import { readText } from '../../engine/typed-text.js';
import type { Cabinet } from '../shared/cabinet.js';
import type { Presenter } from '../shared/game-definition.js';
import { keyList } from '../shared/ui/dialogs/dialog.js';
import { button, figure, iconButton, ICONS, picker, toggle } from '../shared/ui/widgets.js';
import { isFir } from './view/backdrop.js';
import { BoardView } from './view/board-view.js';
import { BoardPointer } from './input/pointer.js';
import { explainHint } from './speech.js';
import { countBulbs } from './view/tile-painter.js';
import { TreeInput } from './input/tree-input.js';

const SIZES = { small: 6, regular: DEFAULT_ROWS, large: 13, huge: 19 };
const ZOOM_STEP = 1.5;
const TREE_ICONS = {
  undo: 'M8.5 5L4.5 9l4 4M5 9h9.5a5 5 0 0 1 0 10H10',
  redo: 'M15.5 5l4 4-4 4M19 9H9.5a5 5 0 0 0 0 10H14',
  lock: 'M6 11h12v8.5H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  zoomIn: 'M6 12h12M12 6v12',
  zoomOut: 'M6 12h12',
};

export class TreePresenter implements Presenter<TreeGame> {
  private readonly view: BoardView;
  private readonly input: TreeInput;

  constructor(private readonly cabinet: Cabinet<TreeGame>) {
    const pointer = new BoardPointer({
      viewport: () => this.view.viewport,
      act: (cell, gesture) => this.input.touch(cell, gesture),
      zoomed: () => cabinet.host.requestUpdate(),
    });
    this.view = new BoardView(cabinet, pointer);
    this.input = new TreeInput(cabinet, this.view);
  }

  /** A seed promises everyone the same puzzle, so it leaves the player nothing to choose. */
  chosenOptions(): TreeOptions {
    const { preferences, director } = this.cabinet;
    if ('seed' in director.hostOptions || 'puzzle' in director.hostOptions) return {};
    return {
      rows: preferences.pick('tree.rows', Object.values(SIZES), DEFAULT_ROWS),
      difficulty: preferences.pick('tree.difficulty', DIFFICULTIES, 'easy'),
    };
  }

  show({ message, session, before, applied, events }: Update<TreeGame>): void {
    const { view, cabinet } = this;
    const { screen, wording } = cabinet;
    const { state } = session;
    if (message.kind === 'load' && message.begins && !message.script) view.playOpening();
    else if (applied || session.phase !== 'running') view.skipOpening();
    view.paint(applied !== undefined);
    if (applied) cabinet.regions.drawSoon('figures');
    if (!state.past !== !before.state.past || !state.future !== !before.state.future)
      cabinet.regions.drawSoon('tools');
    if (before.state.hint && !state.hint) screen.say('');
    if (!applied || message.kind !== 'command' || message.source !== 'player') return;

    const [event] = events;
    if (!event || !('x' in event)) return;
    const place = wording.t('place', { row: event.y + 1, column: event.x + 1 });
    if (events.length === 1 && !('x' in applied)) this.input.pointAt(tileAt(state.grid, event.x, event.y));
    if (state.hint) {
      screen.say(`${explainHint(wording, state.hint, isFir(view.scene.shape))} ${wording.t('hintAgain')}`);
      screen.announce(`${place} ${screen.note}`);
    } else {
      const { lit: count, total } = countBulbs(state);
      screen.announce(`${view.cursorCell?.ariaLabel ?? ''}. ${wording.t('bulbsLit', { count, total })}`);
    }
  }

  focusTarget(): HTMLElement | undefined {
    return this.cabinet.game.isOver && this.cabinet.shows('play') ? undefined : this.view.cursorCell;
  }

  keyAction(code: string, isShifted: boolean): string | undefined {
    return this.input.keyAction(code, isShifted);
  }

  press(press: Press): void {
    this.input.press(press);
  }

  title(): string {
    return this.cabinet.wording.t('treeTitle');
  }

  outcome(): string {
    const { status, looseArms } = this.cabinet.game.state;
    return this.cabinet.wording.t(status === 'won' ? 'treeWon' : looseArms ? 'gameOver' : 'solutionShown');
  }

  opensWithCountdown(): boolean {
    return false;
  }

  renderStage(): TemplateResult {
    const { game } = this.cabinet;
    return html`<div class="sky"></div>
      ${this.view.render(this.renderZoom())}
      ${game.status === 'won' ? html`<div class="snowfall"></div>` : nothing}`;
  }

  renderSurround(): unknown {
    return this.cabinet.regions.show('figures', () => this.renderFigures());
  }

  renderTools(): unknown {
    const { cabinet, input } = this;
    const { t } = cabinet.wording;
    const { past, future } = cabinet.game.state;
    const flip = (name: 'locksOnTap' | 'reversesTap') => (): void => {
      input[name] = !input[name];
      cabinet.host.requestUpdate();
    };
    return [
      cabinet.shows('play')
        ? [
            iconButton('undo', t('undo'), TREE_ICONS.undo, () => cabinet.send({ type: 'undo' }), {
              disabled: !past,
            }),
            iconButton('redo', t('redo'), TREE_ICONS.redo, () => cabinet.send({ type: 'redo' }), {
              disabled: !future,
            }),
          ]
        : nothing,
      cabinet.shows('touch')
        ? [
            iconButton('reverse', t('reverseMode'), ICONS.ccw, flip('reversesTap'), {
              pressed: input.reversesTap,
            }),
            iconButton('lock', t('lockMode'), TREE_ICONS.lock, flip('locksOnTap'), {
              pressed: input.locksOnTap,
            }),
          ]
        : nothing,
      cabinet.shows('hint')
        ? iconButton('hint', t('hint'), ICONS.hint, () => cabinet.send({ type: 'hint' }))
        : nothing,
    ];
  }

  renderPickers(): unknown {
    const { cabinet } = this;
    const { hostOptions } = cabinet.director;
    const { t } = cabinet.wording;
    const { rows, difficulty } = this.chosenOptions();
    if (!rows || !difficulty) return nothing;
    const hasRows = (SHAPES as readonly string[]).includes(
      readText('shape', hostOptions.shape).toLowerCase() || SHAPES[0],
    );
    const sizes = Object.entries(SIZES).map(([name, count]): [number, string] => [
      count,
      t(name as keyof typeof SIZES),
    ]);
    return [
      hasRows && !('rows' in hostOptions)
        ? picker('size', t('size'), sizes, rows, (count) => cabinet.choose('tree.rows', count))
        : nothing,
      'difficulty' in hostOptions
        ? nothing
        : picker(
            'difficulty',
            t('difficulty'),
            DIFFICULTIES.map((grade) => [grade, t(grade)]),
            difficulty,
            (grade) => cabinet.choose('tree.difficulty', grade),
          ),
    ];
  }

  renderPauseActions(): unknown {
    const { cabinet } = this;
    const { t } = cabinet.wording;
    const resumeWith = (command: TreeCommand) => (): void => {
      cabinet.toggle(false);
      cabinet.send(command);
    };
    return [
      cabinet.shows('play')
        ? [
            button('restart', t('restart'), resumeWith({ type: 'restart' })),
            button('new', t('newGame'), () => cabinet.abandon()),
          ]
        : nothing,
      cabinet.shows('solve') ? button('solve', t('solve'), resumeWith({ type: 'solve' })) : nothing,
    ];
  }

  renderSettings(): TemplateResult {
    const { preferences, wording } = this.cabinet;
    return toggle(wording.t('showClock'), preferences.get('tree.clock', true), (on) =>
      preferences.set({ 'tree.clock': on }),
    );
  }

  renderHelp(): TemplateResult {
    const { t } = this.cabinet.wording;
    return html`<p>${t('treeRules')}</p>
      <p>${t('treePointer')}</p>
      ${keyList([
        [t('moveCursor'), '← ↑ → ↓'],
        [t('turnTile'), `${t('space')}, D`],
        [t('reverseMode'), 'S'],
        [t('lockTile'), 'L'],
        [`${t('undo')}, ${t('redo')}`, 'U, R'],
        [t('hint'), 'H'],
        [t('pause'), 'P, Esc'],
      ])}`;
  }

  private renderFigures(): TemplateResult {
    const { game, preferences, wording } = this.cabinet;
    const { t, number } = wording;
    const { lit, total } = countBulbs(game.status === 'ready' ? this.view.scene.showcase : game.state);
    return html`<dl class="figures" part="figures">
      ${preferences.get('tree.clock', true) ? figure('time', t('time'), formatTime(game.state.elapsed)) : nothing}
      ${figure('moves', t('moves'), number(game.state.moves))}
      ${figure('bulbs', t('bulbs'), `${number(lit)}/${number(total)}`)}
    </dl>`;
  }

  private renderZoom(): unknown {
    const { cabinet } = this;
    const { viewport } = this.view;
    const { t } = cabinet.wording;
    if (!viewport?.canZoom || !cabinet.game.isLive || !cabinet.shows('touch')) return nothing;
    const zoom = (factor: number) => (): void => {
      viewport.zoomTo(viewport.tile * factor);
      cabinet.host.requestUpdate();
    };
    return html`<div class="zoom">
      ${iconButton('zoom-in', t('zoomIn'), TREE_ICONS.zoomIn, zoom(ZOOM_STEP))}
      ${iconButton('zoom-out', t('zoomOut'), TREE_ICONS.zoomOut, zoom(1 / ZOOM_STEP), { disabled: !viewport.isZoomed })}
    </div>`;
  }
}
