// The robot at its own pace: it thinks a slice at a time, and then moves a key at a time.
import { reach } from '../../tetris/field.js';
import type { Choice } from '../../tetris/robot/attack/beam.js';
import { gravityOf } from '../../tetris/timing.js';
import type { Field } from '../../tetris/types.js';
import type { Thought } from '../../thought.js';
import type { MatchCommand, MatchState, Player } from '../types.js';
import { commandsOf, decide } from './decide.js';
import { SKILLS, type Skill } from './skills.js';

/** A slice of thought ends after this much work or time, so that a person's key never waits long. */
const SLICE = { work: 3500, ms: 2 };
/** A piece that rests locks in half a second, however slow its player is. */
const LONGEST_REST_MS = 300;

export interface Beat {
  commands: MatchCommand[];
  /** Milliseconds until it wants its next beat. 0 means as soon as the page has had its turn. */
  wait: number;
}

export class Opponent {
  private turn?: { field: Field; since: number; thought: Thought<Choice[]>; choices?: Choice[] };

  /** `now` is the real time in milliseconds. It decides only how the search is cut up, and never what it finds. */
  constructor(
    readonly player: Player,
    readonly skill: Skill,
    private readonly now: () => number = () => 0,
  ) {}

  /** Each beat is a short task. On a slow device the beats come later, and the robot only plays more slowly. */
  beat(state: MatchState): Beat {
    const { player, skill } = this;
    const { lookMs, moveMs } = SKILLS[skill];
    const { game } = state.sides[player];
    if (state.status !== 'playing') return { commands: [], wait: lookMs };
    if (this.turn?.field !== game.field)
      this.turn = { field: game.field, since: state.elapsed, thought: decide(state, player, skill) };
    const { turn } = this;
    if (!turn.choices) {
      turn.choices = this.think(turn.thought);
      const wait = turn.choices
        ? Math.min(turn.since + lookMs - state.elapsed, this.timeInTheAir(state) / 2)
        : 0;
      return { commands: [], wait: Math.max(0, Math.round(wait)) };
    }

    const commands = commandsOf(state, player, turn.choices);
    if (!commands) {
      // The piece has fallen past every place that it meant to take.
      const isSecondThought = turn.since < 0;
      this.turn = { field: game.field, since: -lookMs, thought: decide(state, player, skill) };
      return { commands: isSecondThought ? [{ type: 'hard-drop', player }] : [], wait: 0 };
    }
    // A soft drop is one held key. Where gravity leaves no time for single keys, it sends them all, and rests after.
    const keys = commands.filter(
      ({ type }, at) => type !== 'soft-drop' || commands[at - 1]?.type !== type,
    ).length;
    const firstSteer = commands.findIndex(({ type }) => type !== 'soft-drop');
    const isHurried = keys > 1 && firstSteer === 0 && keys * moveMs > this.timeInTheAir(state);
    if (isHurried && !game.hasLanded)
      return { commands: commands.slice(0, -1), wait: Math.min(LONGEST_REST_MS, keys * moveMs) };
    const sent = commands.slice(0, firstSteer || 1);
    const isLast = sent.length === commands.length;
    return {
      commands: sent,
      wait: isLast ? 0 : Math.min(moveMs, firstSteer || game.hasLanded ? LONGEST_REST_MS : moveMs),
    };
  }

  private think(thought: Thought<Choice[]>): Choice[] | undefined {
    const until = this.now() + SLICE.ms;
    for (let work = 0; work < SLICE.work && this.now() < until;) {
      const step = thought.next();
      if (step.done) return step.value;
      work += step.value;
    }
    return undefined;
  }

  /** Milliseconds until the piece comes down to the top of the stack. */
  private timeInTheAir({ sides }: MatchState): number {
    const { game } = sides[this.player];
    const rows = Math.min(reach(game.field, game.piece, 0, -1), game.piece.y - game.field.length);
    return (Math.max(0, rows) * gravityOf(game)) / 1000;
  }
}
