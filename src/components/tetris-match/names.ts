// What each player and skill is called.
import type { Skill } from '../../engine/match/robot/skills.js';
import type { Player } from '../../engine/match/types.js';
import type { Translator } from '../../shell/i18n/translator.js';
import { isAgainstRobot, type Round } from './rounds.js';

export function skillName({ t }: Translator, skill: Skill): string {
  return t(`skill${skill}`);
}

export function numberedName({ t }: Translator, player: Player): string {
  return t('playerNumber', { count: player + 1 });
}

export function playerName(translator: Translator, round: Round, player: Player): string {
  return isAgainstRobot(round) ? translator.t(player ? 'robot' : 'you') : numberedName(translator, player);
}
