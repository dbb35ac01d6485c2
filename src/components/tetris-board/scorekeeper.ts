import { formatTime } from '../../browser/clock.js';
import type { TetrisGame } from '../../engine/tetris/types.js';
import type { MessageKey } from '../shared/i18n/messages.js';
import type { Scorekeeper } from '../shared/player/scorekeeper.js';

/** A list is named `rules/mode`. */
export const scorekeeper: Scorekeeper<TetrisGame> = {
  resultOf({ options, status, score, lines, elapsed }) {
    const figures = { score, lines, elapsed, won: Number(status === 'won') };
    if (options.field ?? options.queue) return { board: 'custom', rank: null, figures };
    const rank = options.mode !== 'sprint' ? -score : status === 'won' ? elapsed : null;
    return { board: `${options.rules}/${options.mode}`, rank, figures };
  },

  outcome: ({ t }, { status, options }) =>
    t(status === 'lost' ? 'gameOver' : options.mode === 'ultra' ? 'timeUp' : 'finished'),

  boardName: ({ t }, board) =>
    board
      .split('/')
      .map((word) => t(word as MessageKey))
      .join(' · '),

  describe({ t }, board, { score, lines, elapsed, won }) {
    const [points, cleared] = [t('pointCount', { count: score }), t('lineCount', { count: lines })];
    return board.endsWith('sprint') && won
      ? [formatTime(elapsed, true), points]
      : [points, cleared, formatTime(elapsed)];
  },

  progress: ({ t }, { score, elapsed }) => `${t('pointCount', { count: score })} · ${formatTime(elapsed)}`,

  keepsStreak: false,

  invitation: (_state, replay) => ({ link: { replay: replay ?? '' }, text: replay ?? '' }),
};
