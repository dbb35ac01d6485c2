// Takes in what decides the next game: the host's attributes, the player's settings, and the size of the box.
import { attempt, GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { readConfig, type Config } from './config.js';
import { emit, type Draft } from './draft.js';
import { isDaily, isSameRequest, readRequest, type Attributes } from './game-request.js';
import { chosenOptions, prepare, start } from './new-game.js';
import { toSession } from './session.js';
import { NO_SETTINGS } from './settings.js';
import { problemOf, type ElementState } from './state.js';

const NARROW_PX = 560;
const SHORT_PX = 400;

/** A newly set attribute overrules what the player had switched. */
function setConfig<G extends GameTypes>(draft: Draft<G>, config: Config): void {
  const { state } = draft;
  const previous = state.config;
  state.config = config;
  if (config.autoplay !== previous.autoplay)
    toSession(draft, { kind: 'robot', on: config.autoplay, by: 'host' });
  const changed = { ...state.settings.changed };
  for (const name of ['sound', 'music'] as const) if (config[name] !== previous[name]) delete changed[name];
  state.settings = { ...state.settings, changed };
}

export function setAttributes<G extends GameTypes>(draft: Draft<G>, attributes: Attributes): void {
  const { definition, state } = draft;
  const previous = state.config;
  const hadProblem = problemOf(state) !== undefined;
  const hasNewOptions =
    !state.attributes || !isSameRequest(definition.optionNames, state.attributes, attributes);
  state.attributes = attributes;

  const config = attempt(() => {
    definition.checkAttributes?.(attributes);
    return readConfig(attributes, definition.defaultScene?.(attributes));
  });
  state.configProblem = config instanceof GameError ? config : undefined;
  if (!(config instanceof GameError)) setConfig(draft, config);
  // Another store is another player's, so nothing of this one's goes with it.
  const isNewStore = state.config.storage !== previous.storage;
  if (isNewStore) {
    [state.settings, state.helped] = [NO_SETTINGS, {}];
    state.drill = undefined;
    emit(draft, { type: 'store-changed' });
  }
  const isNewRequest =
    hasNewOptions || isNewStore || (state.config.timeZone !== previous.timeZone && isDaily(state.request));
  if (isNewRequest) {
    state.request = readRequest(definition.rules, definition.optionNames, attributes);
    state.resumable = [];
    state.hasPrize = false;
    state.entry = undefined;
    emit(draft, { type: 'request-changed' });
    prepare(draft, { fate: 'left' });
  }

  const isFresh = isNewRequest || hadProblem;
  const isSwitchedOn = (name: 'autostart' | 'autoplay'): boolean =>
    state.config[name] && (isFresh || !previous[name]);
  const startsItself =
    isSwitchedOn('autostart') || isSwitchedOn('autoplay') || (isFresh && state.request.replay);
  if (startsItself && !problemOf(state) && state.session.phase === 'ready') start(draft, 'element', false);
}

/** The ready screen shows a choice at once. After a game, it is for the next. */
export function setChoices<G extends GameTypes>(
  draft: Draft<G>,
  changes: Partial<Pick<ElementState<G>, 'settings' | 'box' | 'contest'>>,
): void {
  const { state } = draft;
  const chosen = (): string => JSON.stringify(chosenOptions(draft));
  const chosenBefore = chosen();
  Object.assign(state, changes);
  const { isGuest, rival } = state.identity;
  const isOnShow =
    state.session.phase === 'ready' && !state.countdown && !isGuest && !rival && state.attributes;
  if (chosen() !== chosenBefore && isOnShow)
    prepare(draft, { fate: 'dropped', isAsked: state.identity.isAsked });
}

export function setBox<G extends GameTypes>(draft: Draft<G>, width: number, height: number): void {
  const { box } = draft.state;
  const isNarrow = width < NARROW_PX;
  const isCompact = isNarrow || height < SHORT_PX;
  // A box of no size is only hidden.
  if (width && (isNarrow !== box.isNarrow || isCompact !== box.isCompact))
    setChoices(draft, { box: { isNarrow, isCompact } });
}
