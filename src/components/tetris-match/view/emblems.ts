// Each player has a shape as well as a colour.
import type { TemplateResult } from 'lit';
import type { Player } from '../../../engine/match/types.js';
import { icon, ICONS } from '../../../shell/ui/widgets.js';
import { isAgainstRobot, type Round } from '../rounds.js';

const STAR = 'M12 4l2.4 5.2 5.6.6-4.2 3.8 1.2 5.6-5-2.9-5 2.9 1.2-5.6L4 9.8l5.6-.6z';
const MOON = 'M10.5 4.5a7.7 7.7 0 1 0 9 9.5 6.8 6.8 0 0 1-9-9.5z';

export function emblemOf(round: Round, player: Player): TemplateResult {
  return icon(player === 0 ? STAR : isAgainstRobot(round) ? ICONS.robot : MOON);
}
