// The state of an element. docs/architecture.md has a diagram of its screens.
import type { ContestEntry } from '../../browser/storage/contest-entry.js';
import type { Helped } from '../../browser/storage/helped.js';
import type { DrillProgress } from '../../browser/storage/profile.js';
import type { GameError } from '../../engine/errors.js';
import type { Timeline } from '../../engine/replay/timeline.js';
import type { GameTypes, Outcome } from '../../engine/rules.js';
import { statusOf, type LoadedGame, type Session } from '../../engine/session.js';
import type { Config, ControlGroup } from './config.js';
import type { Attributes, GameRequest } from './game-request.js';
import type { Settings, SettingValues } from './settings.js';

export type ScreenName = 'ready' | 'countdown' | 'playing' | 'paused' | 'ended' | 'watching' | 'error';

export type Dialog =
  | { name: 'help' | 'settings' | 'records' | 'erase' | 'prize' }
  | { name: 'copyThis' | 'import'; text: string }
  // The second asks for the file of a game that was too long for its link.
  | { name: 'challenge' | 'challengeFile' }
  // Without a command, it is the robot that would show the answer.
  | { name: 'endsStreak'; command?: { type: string } }
  | { name: 'otherSettings'; values: SettingValues };

/** A recorded game that the player races. */
export interface Rival {
  readonly timeline: Timeline<GameTypes>;
  /** The host's `rival` has none here, since `rival-name` can change. */
  readonly name?: string;
  /** It is one of the player's own records. */
  readonly isOwn?: boolean;
}

/** Tells one game from every other, in any tab. */
export interface GameIdentity {
  readonly id: string;
  /** Someone asked for it, so no saved game may take its place. */
  readonly isAsked: boolean;
  /** Not the host's game: one that a friend shared, or one that was taken up from a replay. */
  readonly isGuest: boolean;
  /** The date for which a daily game counts. */
  readonly day?: string;
  /** Names a starting position that can be played again, and so keeps the help that it was given. */
  readonly fingerprint?: string;
  readonly rival?: Rival;
}

/** A game that is not showing, and that the player can go back to. */
export interface ResumableGame<G extends GameTypes> {
  readonly identity: GameIdentity;
  readonly session: LoadedGame<G>;
  readonly isGivenUp: boolean;
}

/** The player's own game, with the attributes that decide where it is stored. */
export interface OwnGame<G extends GameTypes> {
  readonly identity: GameIdentity;
  readonly session: LoadedGame<G>;
  readonly config: Config;
  readonly request: GameRequest<G>;
  readonly hasGreeting: boolean;
}

/** The exercise that the host has set, and how the player is doing at it. */
export interface Drill {
  readonly id: string;
  /** How many deals in a row pass it. */
  readonly needed: number;
  readonly progress: DrillProgress;
}

/** The game on the ready screen is not yet known to have a solution. `start` is a start that waits for one that has. */
export interface Deal {
  readonly status: 'searching' | 'failed';
  readonly start?: { by: Cause; isAsked: boolean };
}

/** While entries are taken, it is as a `field` of the host's form, by a leaderboard's own `form`, or in some other way. */
export type ContestStatus = 'field' | 'form' | 'open' | 'closed';

/** A built-in control, a method that the host called, the replay viewer, or the element by itself. */
export type Cause = 'player' | 'host' | 'viewer' | 'element';

export interface ElementState<G extends GameTypes> {
  /** What the host has set, as it was typed. `config` and `request` are read from it. */
  readonly attributes?: Attributes;
  readonly config: Config;
  readonly configProblem?: GameError;
  readonly request: GameRequest<G>;
  readonly settings: Settings;
  readonly helped: Helped;

  /** The game that is showing. */
  readonly session: Session<G>;
  /** Whether that game has won or lost the whole contest, which decides the host's greeting. */
  readonly outcome: Outcome;
  readonly identity: GameIdentity;
  readonly resumable: readonly ResumableGame<G>[];
  /** The game to go back to, while the player watches a record. */
  readonly suspendedGame?: LoadedGame<G>;
  /** The number that is showing, and the wall time at which it goes. */
  readonly countdown?: { count: number; until: number };
  readonly dialog?: Dialog;
  /** The game is an exercise in a page's prose, which has no start card and no menu. */
  readonly isInline: boolean;
  readonly drill?: Drill;
  readonly deal?: Deal;
  /** The host takes entries, so everyone plays the same options and has nothing to choose. */
  readonly contest?: ContestStatus;
  /** The finished game that the player would enter. */
  readonly entry?: ContestEntry;

  /** The host has a greeting for winners, and the player has won it, now or on an earlier visit. */
  readonly hasGreeting: boolean;
  readonly hasPrize: boolean;
  /** No person has made a move in this game yet, on this device. */
  readonly isNewcomer: boolean;
  /** A narrow box is a phone held upright. A compact one has room only for the chief controls. */
  readonly box: { isNarrow: boolean; isCompact: boolean };
  readonly isVisible: boolean;
  readonly isFocused: boolean;
  /**
   * What a stopped real-time game needs in order to go on by itself:
   * - `keys`: it started by an attribute, and waits until it has the keys.
   * - `view`: it needs no player, and waits to be in view again.
   * - `press`: it lost the focus, and goes on at a press of the host's own controls. An exercise goes on at any press.
   */
  readonly waitsFor?: 'keys' | 'view' | 'press';
  /** Where the next seed comes from, so that the reducer stays pure. */
  readonly rngState: number;
}

const HELP: ControlGroup[] = ['hint', 'solve', 'autoplay'];

export function problemOf<G extends GameTypes>(state: ElementState<G>): GameError | undefined {
  return state.configProblem ?? state.request.problem;
}

export function screenOf<G extends GameTypes>(state: ElementState<G>): ScreenName {
  if (problemOf(state)) return 'error';
  if (state.session.playback) return 'watching';
  if (state.countdown) return 'countdown';
  const status = statusOf(state.session);
  return status === 'won' || status === 'lost' ? 'ended' : status;
}

/** The player's own game, even while they watch a record. */
export function ownSession<G extends GameTypes>({ suspendedGame, session }: ElementState<G>): LoadedGame<G> {
  return suspendedGame ?? session;
}

export function ownGameOf<G extends GameTypes>(state: ElementState<G>): OwnGame<G> {
  const { identity, config, request, hasGreeting } = state;
  return { identity, session: ownSession(state), config, request, hasGreeting };
}

/** A person has taken part in it or asked for it, so it is neither a mere visit nor a demonstration. */
export function isPlayersGame<G extends GameTypes>({ identity, session, config }: OwnGame<G>): boolean {
  return session.isAttended || (identity.isAsked && !config.autoplay);
}

/** Whether what is showing is the visitor's own game of what the host set: no replay, guest or demonstration. */
export function isOwnAttempt<G extends GameTypes>({ identity, session, config }: ElementState<G>): boolean {
  return !session.playback && !identity.isGuest && (session.isAttended || !config.autoplay);
}

/** Whether a game that was won comes back after a reload: it has a greeting, or it would only be the same again. */
export function staysWon({ isGuest, fingerprint }: GameIdentity, hasGreeting: boolean): boolean {
  return !isGuest && (hasGreeting || fingerprint !== undefined);
}

/** Whether the game is in view, and keys and pads go to it. */
export function hasKeys<G extends GameTypes>({ isVisible, isFocused, config }: ElementState<G>): boolean {
  return isVisible && (isFocused || config.keys === 'page');
}

/** A contest ranks no game that had help, so it offers none unless the host asks. */
export function shows(
  { config, contest }: { config: Config; contest?: ContestStatus },
  group: ControlGroup,
): boolean {
  if (contest && config.hasDefaultControls && HELP.includes(group)) return false;
  return config.controls.includes(group);
}

/** Whether the player may choose the size or mode of the next game. */
export function mayChoose<G extends GameTypes>(state: ElementState<G>): boolean {
  return shows(state, 'options') && !state.contest && !state.identity.rival;
}

/** Whether a rival is on show beside the game. */
export function isRacing<G extends GameTypes>(state: ElementState<G>): boolean {
  return state.identity.rival !== undefined && ['countdown', 'playing', 'paused'].includes(screenOf(state));
}

/** Whether an exercise shows only its position, and starts or goes on at the first press. */
export function waitsForPress<G extends GameTypes>(state: ElementState<G>): boolean {
  if (!state.isInline || state.dialog) return false;
  const screen = screenOf(state);
  return screen === 'ready'
    ? shows(state, 'play')
    : screen === 'paused' && state.waitsFor === 'press' && state.config.controls.length > 0;
}

/** Whether a win is the end of the matter. In a streak, it is only once the streak is long enough. */
export function isPassed({ drill }: { drill?: Drill }): boolean {
  return !drill || drill.needed === 1 || drill.progress.best >= drill.needed;
}

/** Whether the lesser controls wait behind Pause. */
export function isCollapsed<G extends GameTypes>(state: ElementState<G>): boolean {
  return state.box.isCompact && shows(state, 'play');
}

/** Whether to show a first move. */
export function showsCoach<G extends GameTypes>(state: ElementState<G>): boolean {
  return state.isNewcomer && screenOf(state) === 'playing' && !state.session.isRobotOn;
}
