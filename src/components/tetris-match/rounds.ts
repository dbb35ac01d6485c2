// The engine's match as one round of a series. The series rides in the replay's header, which the engine passes over.
import { optionError } from '../../engine/errors.js';
import type { Skill } from '../../engine/match/robot/skills.js';
import { matchRules } from '../../engine/match/rules.js';
import type { MatchGame, MatchOptions, MatchSnapshot, MatchState, Pair } from '../../engine/match/types.js';
import { hashText } from '../../engine/random.js';
import type { Outcome, Rules, Step } from '../../engine/rules.js';
import { readInteger, readKeyword } from '../../engine/typed-text.js';

export const OPPONENTS = ['robot', 'person'] as const;
export const SKILL_LEVELS: readonly Skill[] = [1, 2, 3, 4, 5];
const MOST_WINS = 9;
/** Of the first round's seed, so that a later one is never too long. */
const KEPT_SEED_LENGTH = 20;

export type OpponentKind = (typeof OPPONENTS)[number];

export interface Series {
  readonly opponent: OpponentKind;
  readonly skill: Skill;
  /** Rounds needed to win. */
  readonly wins: number;
  /** The rounds that each had won before this one. */
  readonly before: Pair<number>;
}

export interface Round extends MatchState {
  readonly series: Series;
}

export interface RoundSnapshot extends MatchSnapshot {
  /** The rounds that each player has won, this one included. */
  score: [number, number];
}

type RoundOptions = MatchOptions & Partial<Record<keyof Series, unknown>>;

export interface RoundGame extends MatchGame {
  options: RoundOptions;
  state: Round;
  snapshot: RoundSnapshot;
}

function readSeries({ opponent, skill, wins: givenWins, before = [0, 0] }: RoundOptions): Series {
  const wins = readInteger('wins', givenWins, 1, MOST_WINS) ?? 1;
  if (!Array.isArray(before) || before.length !== 2) throw optionError('before', before, 'use two scores');
  const [first, second] = before.map((score) => readInteger('before', score, 0, wins - 1) ?? 0);
  return {
    opponent: readKeyword('opponent', opponent, OPPONENTS),
    skill: (readInteger('skill', skill, 1, SKILL_LEVELS.length) ?? 1) as Skill,
    wins,
    before: [first, second],
  };
}

function create(options: RoundOptions = {}): Round {
  return { ...matchRules.create(options), series: readSeries(options) };
}

export function scoreOf({ series: { before }, winner }: Pick<Round, 'series' | 'winner'>): [number, number] {
  return [before[0] + Number(winner === 0), before[1] + Number(winner === 1)];
}

export function isDecided(round: Round): boolean {
  return scoreOf(round).includes(round.series.wins);
}

export function isAgainstRobot({ series }: Round): boolean {
  return series.opponent === 'robot';
}

/** Between two people, whoever wins is a visitor who has won. */
export function outcomeOf(round: Round): Outcome {
  if (!isDecided(round)) return 'playing';
  return isAgainstRobot(round) ? round.status : 'won';
}

/** A draw counts for nobody, so another round follows it. */
export function nextRound(round: Round): Round | undefined {
  if (round.status === 'playing' || isDecided(round)) return undefined;
  const { seed, players } = round.options;
  const stem = [...seed.split('~')[0]].slice(0, KEPT_SEED_LENGTH).join('');
  return create({
    ...round.series,
    before: scoreOf(round),
    players,
    seed: `${stem}~${hashText(seed).toString(36)}`,
  });
}

export const roundRules: Rules<RoundGame> = {
  ...matchRules,
  create,
  // The engine copies the fields that it doesn't know.
  step: (round, command) => matchRules.step(round, command) as Step<Round, RoundGame['event']>,
  snapshot: (round) => ({ ...matchRules.snapshot(round), score: scoreOf(round) }),
  codec: {
    ...matchRules.codec,
    header: ({ options, series }) => ({ ...options, ...series }),
    // A replay that the engine alone has made doesn't say who played.
    open: (header) => create({ opponent: 'person', ...header }),
  },
};
