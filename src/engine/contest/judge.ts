// Ranks the entries of a contest by playing their replays.
import { GameError, optionError } from '../errors.js';
import { readClaims, readEnvelope, readReplay } from '../replay/format.js';
import { playThrough, type Steps } from '../replay/verify.js';
import type { GameTypes } from '../rules.js';
import type { TetrisOptions } from '../tetris/types.js';
import type { TreeOptions } from '../tree/types.js';
import { RANKED_GAMES, type RankedGame } from './games.js';
import { sortKeyOf, type Measure } from '../ranking/ranking.js';

/** Without a `seed` or a `puzzle`, any seed counts. */
export type Contest = { game: 'tree'; options?: TreeOptions } | { game: 'tetris'; options?: TetrisOptions };

export type RefusalReason = 'bad-replay' | 'other-game' | 'unfinished' | 'helped' | 'copy';

/** A replay's value, or why it has none. */
export type Verdict = number | RefusalReason;

export interface Standings {
  /** The best first. `index` is the entry's place in the list that was given, and equal values share a `rank`. */
  ranked: { index: number; rank: number; value: number }[];
  refused: { index: number; reason: RefusalReason }[];
}

/** Judges the replays of one contest. It remembers those that it has ranked, so as to know a copy. */
export class Judge {
  readonly measure: Measure;
  private readonly game: RankedGame<GameTypes>;
  private readonly options: GameTypes['snapshot']['options'];
  private readonly header: Record<string, unknown>;
  private readonly seen = new Set<string>();

  /** Throws a `GameError` on a bad contest. */
  constructor({ game, options }: Contest) {
    if (game !== 'tree' && game !== 'tetris') throw optionError('game', game, 'use tree or tetris');
    this.game = RANKED_GAMES[game];
    const { rules, ranking } = this.game;
    const start = rules.create(options ?? {});
    this.options = rules.snapshot(start).options;
    this.header = { ...rules.codec.header(start) };
    this.measure = ranking.measureOf(this.options);
  }

  /** Entries come from strangers, so `text` may be anything at all. */
  *judge(text: unknown): Steps<Verdict> {
    try {
      return yield* this.play(text);
    } catch (error) {
      if (error instanceof GameError) return 'bad-replay';
      throw error;
    }
  }

  /** `verdicts` go by each entry's index, and have a gap for one that is yet to be judged. */
  standingsOf(verdicts: readonly (Verdict | undefined)[]): Standings {
    const { ranked, refused }: Standings = { ranked: [], refused: [] };
    verdicts.forEach((verdict, index) => {
      if (typeof verdict === 'number') ranked.push({ index, rank: 0, value: verdict });
      else if (verdict) refused.push({ index, reason: verdict });
    });
    ranked.sort((a, b) => sortKeyOf(this.measure, a.value) - sortKeyOf(this.measure, b.value));
    ranked.forEach((entry, place) => {
      const above = ranked[place - 1] as typeof entry | undefined;
      entry.rank = above?.value === entry.value ? above.rank : place + 1;
    });
    return { ranked, refused };
  }

  /** `judged` hears how many entries are done. */
  *rank(replays: readonly unknown[], judged?: (count: number) => void): Steps<Standings> {
    const verdicts: Verdict[] = [];
    for (const replay of replays) {
      verdicts.push(yield* this.judge(replay));
      judged?.(verdicts.length);
      yield;
    }
    return this.standingsOf(verdicts);
  }

  private *play(text: unknown): Steps<Verdict> {
    const { game, options: wanted, seen } = this;
    const { rules, ranking } = game;
    const envelope = readEnvelope(text);
    if (envelope.game !== rules.name) return 'other-game';
    if (seen.has(envelope.text)) return 'copy';
    if (game.resembles?.(readClaims(envelope).header, this.header) === false) return 'other-game';
    const replay = readReplay(rules, envelope);
    const { options } = rules.snapshot(replay.start);
    const [own, others] = [wanted, options].map((some) => JSON.stringify(ranking.comparedOptions(some)));
    if (own !== others || (wanted.seed && wanted.seed !== options.seed)) return 'other-game';
    const end = yield* playThrough(rules, replay);
    const value = ranking.valueFor(end);
    if (value === undefined) return 'unfinished';
    if (end.assisted) return 'helped';
    seen.add(envelope.text);
    return value;
  }
}
