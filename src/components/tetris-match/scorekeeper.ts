import { formatTime } from '../../browser/clock.js';
import type { Skill } from '../../engine/match/robot/skills.js';
import type { Scorekeeper } from '../../shell/storage/scorekeeper.js';
import { numberedName, skillName } from './names.js';
import { isAgainstRobot, isDecided, scoreOf, SKILL_LEVELS, type RoundGame } from './rounds.js';

export function listFor(skill: Skill): string {
  return `skill-${skill}`;
}

/** A list is named `skill-N`, or `person`. Wins against the robot are ranked by the time that their last round took. */
export const scorekeeper: Scorekeeper<RoundGame> = {
  resultOf(round) {
    const { series, status, elapsed, assisted } = round;
    const [first, second] = scoreOf(round);
    const figures = { first, second, elapsed };
    if (!isAgainstRobot(round)) return { listId: 'person', rank: null, figures };
    const isWon = status === 'won' && isDecided(round);
    return {
      listId: listFor(series.skill),
      rank: isWon ? elapsed : null,
      figures,
      isCountedWin: isWon && !assisted,
    };
  },
  outcome(translator, round) {
    const { t } = translator;
    const { winner } = round;
    const what = isDecided(round) ? 'Match' : 'Round';
    if (winner === null) return t('draw');
    if (isAgainstRobot(round)) return t(winner ? `robotWins${what}` : `youWin${what}`);
    return t(`playerWins${what}`, { player: numberedName(translator, winner) });
  },
  againAfter: (round) => (isDecided(round) ? 'rematch' : 'nextRound'),
  listName(translator, listId) {
    const skill = SKILL_LEVELS.find((level) => listFor(level) === listId);
    return skill ? `${translator.t('robot')} · ${skillName(translator, skill)}` : translator.t('twoPlayers');
  },
  describe: (_translator, _listId, { first, second, elapsed }) => [
    `${first} – ${second}`,
    formatTime(elapsed),
  ],
  progress: (_translator, round) => `${scoreOf(round).join(' – ')} · ${formatTime(round.elapsed)}`,
  guests: { name: 'fromReplay', areRanked: false },
  keepsStreak: false,
  invitation: (_round, replay) => ({ link: { replay: replay ?? '' }, text: replay ?? '' }),
};
