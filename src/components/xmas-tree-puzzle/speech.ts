// Tiles and hints in words.
import { countArms, DOWN, hasArm, LEFT, RIGHT, UP } from '../../engine/tree/grid.js';
import type { Hint, HintReason } from '../../engine/tree/types.js';
import type { MessageKey } from '../shared/i18n/messages.js';
import type { Wording } from '../shared/i18n/wording.js';

const CLOCKWISE = [UP, RIGHT, DOWN, LEFT];
// Both are indexed by direction.
const ARM_NAMES: MessageKey[] = ['armRight', 'armUp', 'armLeft', 'armDown'];
const SIDE_NAMES: MessageKey[] = ['onTheRight', 'above', 'onTheLeft', 'below'];
const HINTS: Record<HintReason, MessageKey> = {
  edge: 'hintEdge',
  bulbs: 'hintBulbs',
  joined: 'hintJoined',
  blocked: 'hintBlocked',
  loop: 'hintLoop',
  island: 'hintIsland',
  trial: 'hintTrial',
  choice: 'hintChoice',
  'wrong-lock': 'hintWrongLock',
};

export interface TileFacts {
  arms: number;
  walls: number;
  isLit: boolean;
  isLocked: boolean;
  isSource: boolean;
  isInLoop: boolean;
}

function kindOf({ arms, isSource }: TileFacts): MessageKey {
  const count = countArms(arms);
  if (count === 1) return isSource ? 'tileEnd' : 'tileBulb';
  if (count === 2) return hasArm(arms, UP) === hasArm(arms, DOWN) ? 'tileStraight' : 'tileCorner';
  return count === 3 ? 'tileTee' : 'tileCross';
}

/** Such as "corner, up and right, lit". */
export function describeTile({ t, list }: Wording, tile: TileFacts): string {
  const named = (sides: number, names: MessageKey[]): string =>
    list(CLOCKWISE.filter((side) => hasArm(sides, side)).map((side) => t(names[side])));
  return [
    t(kindOf(tile)),
    named(tile.arms, ARM_NAMES),
    t(tile.isLit ? 'lit' : 'unlit'),
    tile.isSource && t('source'),
    tile.isLocked && t('locked'),
    tile.isInLoop && t('inLoop'),
    tile.walls && t('wall', { sides: named(tile.walls, SIDE_NAMES) }),
  ]
    .filter(Boolean)
    .join(', ');
}

export function explainHint({ t }: Wording, { reason, clue }: Hint, isTree: boolean): string {
  const key = reason === 'edge' && !isTree ? 'hintBorder' : HINTS[reason];
  return t(key, { side: t(SIDE_NAMES[clue]) });
}
