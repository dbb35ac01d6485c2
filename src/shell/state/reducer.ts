// The one writer of an element's state: a pure function from a message to the next state and what happened.
import { mergeHelp } from '../../browser/storage/helped.js';
import type { Timed } from '../../engine/pipeline.js';
import type { GameTypes } from '../../engine/rules.js';
import { openSession, statusOf, wakeTime } from '../../engine/session.js';
import { trackHelp } from './assistance.js';
import { setFocused, setMostlyVisible, setVisible } from './auto-pause.js';
import { readConfig } from './config.js';
import { addStoredEntry, markSent, setEntry, trackEntry } from './contest.js';
import { emit, retract, setDialog, type Draft } from './draft.js';
import { setDrill, trackDrill } from './drill.js';
import { eventOf, type Update } from './events.js';
import type { GameLogic } from './game-logic.js';
import type { Message } from './messages.js';
import { invite, playFromHere, prepare, reset, start, takeDeal } from './new-game.js';
import { setAttributes, setBox, setChoices } from './options.js';
import { isAskedPause, passTime, pause, pressStart, runCommand, startCountdown, toggle } from './play.js';
import { seek, stopWatching, watch } from './playback.js';
import { awardPrize } from './prize.js';
import { addSaves, catchUp, continueGame, takeChallenge } from './restore.js';
import { toSession } from './session.js';
import { NO_SETTINGS } from './settings.js';
import { hasKeys, problemOf, type ElementState } from './state.js';
import { summarize } from './summary.js';

export function initialState<G extends GameTypes>(
  definition: GameLogic<G>,
  rngState: number,
): ElementState<G> {
  return {
    config: readConfig({}),
    request: { options: {} },
    settings: NO_SETTINGS,
    session: openSession({ game: definition.rules.create(definition.standIn), phase: 'ready' }),
    outcome: 'playing',
    helped: {},
    identity: { id: '', isAsked: false, isGuest: false },
    resumable: [],
    isInline: false,
    hasGreeting: false,
    hasPrize: false,
    isNewcomer: true,
    box: { isNarrow: false, isCompact: false },
    isVisible: false,
    isFocused: false,
    rngState,
  };
}

/** These messages are ignored while an attribute is wrong. */
function handleGameMessage<G extends GameTypes>(draft: Draft<G>, message: Message<G>): void {
  const { state } = draft;
  switch (message.kind) {
    case 'start':
      return start(draft, 'host');
    case 'reset':
      return reset(draft);
    case 'press-start':
      return pressStart(draft);
    case 'toggle':
      return toggle(draft, message.mayStart);
    case 'command':
      return runCommand(draft, message);
    case 'resume':
      return toSession(draft, { kind: 'resume', by: 'host' });
    case 'robot':
      return toSession(draft, { ...message, by: 'player' });
    case 'continue':
      return continueGame(draft, message.id);
    case 'invitation':
      setDialog(draft, undefined);
      return invite(draft, message.game);
    case 'challenge':
      setDialog(draft, undefined);
      return takeChallenge(draft, message.rival);
    case 'form-reset':
      setEntry(draft, undefined);
      if (state.session.phase !== 'ready') reset(draft);
      return;
    case 'entry-sent':
      return markSent(draft, message.replay, message.isSent);
    case 'entry-found':
      if (message.request === state.request) addStoredEntry(draft, message.entry);
      return;
    case 'dealt':
      return takeDeal(draft, message.from, message.game);
    case 'watch':
      setDialog(draft, undefined);
      return watch(draft, message.timeline);
    case 'seek':
      return seek(draft, message.to, message.speed);
    case 'stop-watching':
      return stopWatching(draft);
    case 'play-from-here':
      if (playFromHere(draft)) startCountdown(draft);
      return;
    case 'superseded':
      return catchUp(draft, message.from, message.ahead);
    case 'saves-found':
      state.isNewcomer &&= !message.hasPlayed;
      if (message.request !== state.request) return;
      state.hasPrize ||= message.hasPrize;
      addSaves(draft, message.games, message.ended);
  }
}

function handle<G extends GameTypes>(draft: Draft<G>, message: Message<G>): void {
  const { state } = draft;
  const { stored, changed } = state.settings;
  switch (message.kind) {
    case 'attributes':
      setAttributes(draft, message.attributes);
      return setDrill(draft);
    case 'greeting':
      state.hasGreeting = message.isPresent;
      return;
    case 'contest':
      return setChoices(draft, { contest: message.contest });
    case 'settings':
      emit(draft, { type: 'settings-changed', values: message.values, isEcho: message.isEcho ?? false });
      return setChoices(draft, { settings: { stored, changed: { ...changed, ...message.values } } });
    case 'settings-found':
      return setChoices(draft, {
        settings: { stored: message.values, changed: message.replacesChanges ? {} : changed },
      });
    case 'drill-found':
      // Whatever was played while storage was being read is newer.
      if (state.drill === message.from) state.drill = { ...message.from, progress: message.progress };
      return;
    case 'help-found':
      state.helped = mergeHelp(state.helped, message.helped);
      return;
    case 'erased':
      [state.settings, state.helped, state.resumable] = [NO_SETTINGS, {}, []];
      state.hasPrize = false;
      state.entry = undefined;
      state.drill &&= { ...state.drill, progress: { count: 0, best: 0 } };
      emit(draft, { type: 'erased' });
      return prepare(draft, { fate: 'gone' });
    case 'visible':
      return setVisible(draft, message.isVisible, message.isArrival);
    case 'mostly-visible':
      return setMostlyVisible(draft, message.isMostlyVisible);
    case 'box':
      return setBox(draft, message.width, message.height);
    case 'focus':
      return setFocused(draft, message.isFocused, message.isFromHostControl);
    case 'dialog':
      setDialog(draft, message.dialog);
      return message.dialog && pause(draft, 'dialog');
    case 'pause':
      return pause(draft, 'asked');
    case 'tick':
      return passTime(draft);
    default:
      if (!problemOf(state)) handleGameMessage(draft, message);
  }
}

/** Ends whatever can't go on in the new state, whichever message led there. */
function settle<G extends GameTypes>(draft: Draft<G>): void {
  const { state } = draft;
  const status = statusOf(state.session);
  const hasProblem = problemOf(state) !== undefined;
  if (state.countdown && (hasProblem || !state.isVisible || (status !== 'ready' && status !== 'paused'))) {
    state.countdown = undefined;
    retract(draft, 'counted');
  }
  state.isInline = !state.session.playback && draft.definition.isExercise?.(state.session.game) === true;
  const reason = eventOf(draft, 'paused')?.reason;
  if (state.isInline && reason && !isAskedPause(reason)) state.waitsFor ??= 'press';
  if (status === 'playing' || state.countdown) setDialog(draft, undefined);
  if (state.waitsFor === 'keys' ? hasKeys(state) || state.session.isRobotOn : status !== 'paused')
    state.waitsFor = undefined;
  const held = !state.isVisible || state.waitsFor === 'keys' || hasProblem;
  if (held !== state.session.held) toSession(draft, { kind: 'hold', held });
}

export function reduce<G extends GameTypes>(
  definition: GameLogic<G>,
  initial: ElementState<G>,
  { message, time }: Timed<Message<G>>,
  date: number,
): Update<G> {
  const draft: Draft<G> = { definition, time, date, initial, state: { ...initial }, events: [] };
  handle(draft, message);
  const { game } = draft.state.session;
  draft.state.outcome = definition.outcomeOf?.(game) ?? game.status;
  if (!problemOf(draft.state)) {
    trackDrill(draft);
    trackHelp(draft);
    awardPrize(draft);
    trackEntry(draft);
  }
  settle(draft);
  summarize(draft);
  return { state: draft.state, events: draft.events, time, date };
}

/** The wall time at which something next happens by itself, or Infinity. */
export function nextWake<G extends GameTypes>(definition: GameLogic<G>, state: ElementState<G>): number {
  return state.countdown?.until ?? wakeTime(definition.rules, state.session);
}
