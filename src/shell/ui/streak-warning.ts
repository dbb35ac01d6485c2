// Seeing the answer to a daily game can't be undone, so the built-in controls ask first.
import type { GameTypes } from '../../engine/rules.js';
import type { Post } from '../state/messages.js';
import { screenOf, type ElementState } from '../state/state.js';

/** Gives the game to the robot, or sends a `command` that shows the answer. A paused game goes on for it. */
export function showAnswer<G extends GameTypes>(
  state: ElementState<G>,
  post: Post<G>,
  command?: G['command'],
): void {
  if (screenOf(state) === 'ready') post({ kind: 'press-start' });
  if (!command) post({ kind: 'robot', on: true });
  if (screenOf(state) === 'paused') post({ kind: 'toggle', mayStart: false });
  if (command) post({ kind: 'command', command, source: 'player' });
}

/** For a game that keeps a streak. */
export function askBeforeAnswer<G extends GameTypes>(
  state: ElementState<G>,
  post: Post<G>,
  command?: G['command'],
): void {
  const { day, fingerprint } = state.identity;
  const costsTheDay =
    day && fingerprint && state.helped[fingerprint] !== 'answer' && state.config.storage !== null;
  if (costsTheDay) post({ kind: 'dialog', dialog: { name: 'endsStreak', command } });
  else showAnswer(state, post, command);
}

/** The AutoPlay button. */
export function handToRobot<G extends GameTypes>(
  { state, scorekeeper }: { state: ElementState<G>; scorekeeper: { keepsStreak: boolean } },
  post: Post<G>,
): void {
  (scorekeeper.keepsStreak ? askBeforeAnswer : showAnswer)(state, post);
}
