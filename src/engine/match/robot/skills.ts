// The robot's five skills. They differ in how far they look, what they are after, how they err, and how fast they play.
import { optionError } from '../../errors.js';
import type { Judgement } from '../../tetris/robot/attack/beam.js';
import { WEIGHTS, type Weights } from '../../tetris/robot/attack/weights.js';
import { readInteger } from '../../typed-text.js';

export type Skill = 1 | 2 | 3 | 4 | 5;

interface SkillRules extends Judgement {
  usesHold: boolean;
  /** Out of 100 pieces: those for which it overlooks the best place, and those that it drops a column off. */
  oversights: number;
  slips: number;
  /** Milliseconds that it looks at a new piece, and between its moves. */
  lookMs: number;
  moveMs: number;
}

/** A beginner takes any row, and plans no well. */
const BEGINNER: Weights = {
  ...WEIGHTS,
  single: 40,
  double: 40,
  triple: 40,
  spentT: 0,
  cell: 0,
  height: -20,
  wellDepth: 0,
  backToBack: 0,
  heldT: 0,
};
const STACKER: Weights = { ...WEIGHTS, spentT: 0, heldT: 0, heldI: 60, wellAtWall: 40 };

// prettier-ignore
export const SKILLS: Record<Skill, SkillRules> = {
  1: { weights: BEGINNER, depth: 1, width: 6, spins: false, usesHold: false, oversights: 30, slips: 12, lookMs: 1500, moveMs: 380 },
  2: { weights: BEGINNER, depth: 2, width: 4, spins: false, usesHold: false, oversights: 10, slips: 4, lookMs: 750, moveMs: 220 },
  3: { weights: STACKER, depth: 3, width: 6, spins: false, usesHold: true, oversights: 5, slips: 2, lookMs: 450, moveMs: 140 },
  4: { weights: WEIGHTS, depth: 4, width: 16, spins: true, usesHold: true, oversights: 2, slips: 1, lookMs: 260, moveMs: 90 },
  5: { weights: WEIGHTS, depth: 6, width: 100, spins: true, usesHold: true, oversights: 0, slips: 0, lookMs: 140, moveMs: 55 },
};

export function readSkill(value: unknown): Skill {
  const skill = readInteger('skill', value, 1, 5);
  if (!skill) throw optionError('skill', value, 'use a whole number from 1 to 5');
  return skill as Skill;
}
