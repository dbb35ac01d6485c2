// The game in words: call-outs for the eye, and announcements for the ear.
import { columnHeights } from '../../engine/tetris/field.js';
import { rowsOf, targetsOf } from '../../engine/tetris/goals.js';
import { CLEARS, readClears } from '../../engine/tetris/lesson.js';
import { isDifficult } from '../../engine/tetris/scoring.js';
import { cellsOf } from '../../engine/tetris/pieces.js';
import type {
  ClearEvent,
  Goal,
  Piece,
  ResolvedTetrisOptions,
  Spin,
  TetrisEvent,
  TetrisGame,
  TetrisState,
} from '../../engine/tetris/types.js';
import type { Translator } from '../../shell/i18n/translator.js';
import { engineEventsOf, has, type Update } from '../../shell/state/events.js';

const CLEAR_NAMES = [undefined, 'single', 'double', 'triple', 'quad'] as const;
const SPIN_NAMES = { none: undefined, mini: 'miniSpin', full: 'spin' } as const;

const MOST_NAMED = 10;

function describeClear({ t }: Translator, rows: number, spin: Spin): string {
  return [SPIN_NAMES[spin], CLEAR_NAMES[rows]].flatMap((name) => (name ? t(name) : [])).join(' ');
}

function describeAim({ t }: Translator, goal: Goal): string {
  if (goal === 'build' || goal === 'quad') return t(`${goal}Goal`);
  if (goal === 'perfect-clear') return t('perfectGoal');
  return t(goal.startsWith('lines') ? 'linesGoal' : 'spinGoal', { count: rowsOf(goal) });
}

/** The moves that a lesson teaches. Plain clears are named only where they are all that it has. */
function namesOfMoves(translator: Translator, { goal, clears }: ResolvedTetrisOptions): string[] {
  const all = readClears(clears).map((name) => CLEARS[name]);
  const difficult = all.filter(({ rows, spin }) => isDifficult(rows, spin));
  const isPerfect = goal === 'perfect-clear';
  const names = (difficult.length || isPerfect ? difficult : all).map(({ rows, spin }) =>
    describeClear(translator, rows, spin),
  );
  return [...new Set(names), ...(isPerfect ? [translator.t('perfect')] : [])];
}

/** Empty for a game that is no exercise. */
export function describeGoal(translator: Translator, options: ResolvedTetrisOptions): string {
  const { t, list } = translator;
  const { goal, placements, target } = options;
  if (!goal) return '';
  if (!placements)
    return (target && goal !== 'build' ? `${t('fillOutline')} ` : '') + describeAim(translator, goal);
  const moves = namesOfMoves(translator, options);
  const aim = rowsOf(goal) ? `${describeAim(translator, goal)} ` : '';
  return moves.length && !aim ? t('moveGoal', { moves: list(moves) }) : aim + t('placeGoal');
}

export function namesOfClear(translator: Translator, clear: ClearEvent): string[] {
  const { t } = translator;
  return [
    describeClear(translator, clear.rows.length, clear.spin),
    clear.backToBack ? t('backToBack') : '',
    clear.combo ? t('combo', { count: clear.combo }) : '',
    clear.perfect ? t('perfect') : '',
  ].filter(Boolean);
}

export function calloutsOf(translator: Translator, events: TetrisEvent[]): string[] {
  const { t, number } = translator;
  return events.flatMap((event) => {
    if (event.type === 'level') return t('levelUp', { count: event.level });
    return event.type === 'clear' ? [...namesOfClear(translator, event), `+${number(event.points)}`] : [];
  });
}

function announcementOf(translator: Translator, events: TetrisEvent[]): string {
  const { t } = translator;
  return events
    .flatMap((event) => {
      if (event.type === 'lock') return t('pieceLocked');
      if (event.type === 'undo') return t('takenBack');
      if (event.type === 'spawn') return t('newPiece', { piece: event.piece });
      return calloutsOf(translator, [event]).map((callout) => `${callout}.`);
    })
    .join(' ');
}

export function speechOf(update: Update<TetrisGame>, translator: Translator): string | undefined {
  const { game, isRobotOn, playback } = update.state.session;
  const events = engineEventsOf(update);
  if (isRobotOn || playback) return undefined;
  if (has(update, 'started'))
    return `${describeGoal(translator, game.options)} ${translator.t('newPiece', { piece: game.piece.type })}`.trim();
  return events.some(({ type }) => type === 'spawn') ? announcementOf(translator, events) : undefined;
}

/** Columns and rows count from 1, from the left and from the floor. */
export function describePlace({ t }: Translator, piece: Piece): string {
  const cells = cellsOf(piece);
  const columns = [...new Set(cells.map(([x]) => x))].sort();
  const rows = columns.map(
    (column) => 1 + Math.min(...cells.filter(([x]) => x === column).map(([, y]) => y)),
  );
  const place = t('piecePlace', { piece: piece.type, from: columns[0] + 1, to: columns[0] + columns.length });
  return `${place} ${t('pieceCells', { rows: rows.join(', ') })}`;
}

export function describeField(
  translator: Translator,
  { piece, field, upcoming, hold, options, lesson }: TetrisState,
): string {
  const { t } = translator;
  const held = hold ? ` ${t('hold')}: ${hold}.` : '';
  const heights = t('heights', { heights: columnHeights(field).join(', ') });
  const wanted = lesson?.placements ?? targetsOf(options).at(0);
  const target = wanted ? ` ${t('targetHeights', { heights: columnHeights(wanted).join(', ') })}` : '';
  const next = options.goal ? upcoming.slice(0, MOST_NAMED).join(', ') : upcoming[0];
  return `${describePlace(translator, piece)} ${heights}${target} ${t('next')}: ${next || '–'}.${held}`;
}
