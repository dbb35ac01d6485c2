// What is stored when a person's game ends.
import { LONGEST_NAME } from '../../browser/storage/basics.js';
import { VERSION, type Entry } from '../../browser/storage/entries.js';
import { addDays, addSolved, countWin, readHelp } from '../../browser/storage/profile.js';
import { addRecord } from '../../browser/storage/record-lists.js';
import { gameIdOf, readEntry, type Table } from '../../browser/storage/table.js';
import type { GameTypes } from '../../engine/rules.js';
import { replayOf } from '../../engine/session.js';
import { eventOf, type Update } from '../state/events.js';
import { setting } from '../state/settings.js';
import { ownSession, type ElementState } from '../state/state.js';
import { refileRecords } from './refile.js';
import { DAILY, recordsPrefix, type Scorekeeper, type Scoring } from './scorekeeper.js';

export interface List {
  listId: string;
  /** For a list that has no name of its own: the host's title for it, and its shape in rows of `#` and `.`. */
  label?: string;
  outline?: string[];
}

export interface FinishedGame {
  key: string;
  record: Entry<'record'>;
  /** A win from a position that can be played again. With a `day`, it is for the daily streak. */
  win?: { fingerprint: string; day?: string };
  /** The count of wins that it adds one to. */
  countedIn?: string;
}

/** The list in which the player's own game belongs. */
export function listOf<G extends GameTypes>(scorekeeper: Scorekeeper<G>, state: ElementState<G>): List {
  const { game } = ownSession(state);
  const { listId } = scorekeeper.resultOf(game);
  const list = { listId: state.identity.day ? DAILY + listId : listId };
  if (!scorekeeper.isDrawn?.(listId)) return list;
  return {
    ...list,
    label: state.identity.isGuest ? '' : state.config.label,
    outline: scorekeeper.outlineOf?.(game),
  };
}

/** Undefined unless this update ended a game in which a person took part. */
export function finishedGameOf<G extends GameTypes>(
  scoring: Scoring<G>,
  update: Update<G>,
): FinishedGame | undefined {
  const { rules, scorekeeper } = scoring;
  const { state, date } = update;
  const { session, identity } = state;
  if (!eventOf(update, 'ended')?.isOwn || !session.isAttended || scoring.nextRound?.(session.game))
    return undefined;
  const { rank, figures, isCountedWin, listId: plainList } = scorekeeper.resultOf(session.game);
  const { listId, label } = listOf(scorekeeper, state);
  const { day, fingerprint } = identity;
  const isWon = session.game.status === 'won';
  const countsForStreak = scorekeeper.keepsStreak && state.helped[fingerprint ?? ''] !== 'answer';
  return {
    key: `${recordsPrefix(rules)}${listId}/${gameIdOf(identity.id)}`,
    record: {
      version: VERSION,
      date,
      name: setting<string>(state.settings, 'name', '').slice(0, LONGEST_NAME),
      assisted: session.game.assisted,
      rank: identity.isGuest && !identity.rival && !scorekeeper.guests.areRanked ? null : rank,
      figures,
      replay: replayOf(session) ?? '',
      ...(label && { label }),
    },
    countedIn: isCountedWin ? `${rules.name}/${plainList}` : undefined,
    win: isWon && fingerprint ? { fingerprint, day: countsForStreak ? day : undefined } : undefined,
  };
}

async function wasSolved(table: Table, fingerprint: string): Promise<boolean> {
  return (await readEntry(table, 'solved'))?.fingerprints.includes(fingerprint) ?? false;
}

export async function storeFinishedGame<G extends GameTypes>(
  table: Table,
  scoring: Scoring<G>,
  { key, record, win, countedIn }: FinishedGame,
): Promise<void> {
  // First, or this game could push out a record that belongs in another list.
  await refileRecords(table, scoring);
  const isRepeat = win && (await wasSolved(table, win.fingerprint));
  await addRecord(table, key, isRepeat ? { ...record, isRepeat } : record);
  if (countedIn) await countWin(table, countedIn);
  if (!win) return;
  await addSolved(table, [win.fingerprint]);
  // Another tab may have shown the answer.
  if (win.day && (await readHelp(table))?.[win.fingerprint] !== 'answer') await addDays(table, [win.day]);
}
