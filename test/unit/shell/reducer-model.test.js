// Random sequences of everything that can happen to an element, against a small model and the reducer's invariants.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyReplay } from '#lib/engine/index.js';
import { replayOf, statusOf } from '#lib/engine/session.js';
import { domEvents, snapshotOf } from '#lib/shell/outputs/dom-events.js';
import { eventOf, has } from '#lib/shell/state/events.js';
import { nextWake, reduce } from '#lib/shell/state/reducer.js';
import { problemOf, screenOf } from '#lib/shell/state/state.js';
import { API, commandTypesOf, declared, runSteps, stepsFor } from '../../support/any-message.js';
import { command, drive, GAMES } from '../../support/reducer.js';

/** The tree can't take a loss back, and is no exercise. */
const NEVER = { tetris: [], tree: ['reopened', 'drill-changed'] };

/** The status that a call of the API leads to, as docs/reference.md words it. */
function modelled(kind, status) {
  if (kind === 'reset') return 'ready';
  if (kind === 'pause') return status === 'playing' ? 'paused' : status;
  if (kind === 'resume') return status === 'paused' ? 'playing' : status;
  return 'playing';
}

function checkState(definition, state) {
  const { session, countdown, dialog, suspendedGame, identity, resumable } = state;
  const status = statusOf(session);
  const isRunning = status === 'playing' && !session.held;
  assert.equal(
    nextWake(definition, state) < Infinity,
    isRunning || Boolean(countdown),
    'Only what runs has a timer',
  );
  if (!state.isVisible || problemOf(state) || dialog)
    assert.ok(!isRunning && !countdown, 'Nothing runs unseen');
  if (state.deal) assert.ok((suspendedGame ?? session).phase === 'ready', 'No game starts before its deal');
  if (countdown) assert.ok(status === 'ready' || status === 'paused');
  if (session.playback) assert.ok(!session.isRobotOn && !session.recording, 'A replay is only watched');
  if (suspendedGame) assert.ok(session.playback && suspendedGame.phase !== 'running');
  const ids = [identity, ...resumable.map((game) => game.identity)].map(({ id }) => id);
  if (!problemOf(state)) assert.equal(new Set(ids).size, ids.length, 'A game is in one place');
}

function checkUpdate(definition, update, { message, before }) {
  const { state } = update;
  const { session } = state;
  const isApiCall = API.some(({ kind }) => kind === message.kind);
  // A start that waits for its deal has not happened yet.
  if (
    isApiCall &&
    !problemOf(before) &&
    !has(update, 'ended') &&
    !(message.kind === 'start' && state.deal?.start)
  )
    assert.equal(statusOf(session), modelled(message.kind, statusOf(before.session)));
  if (has(update, 'started') && !session.playback && message.kind !== 'play-from-here')
    assert.equal(session.isRobotOn, state.config.autoplay);
  if (has(update, 'entry-changed') && has(update, 'ended') && state.entry.replay !== 'stored')
    assert.ok(
      !state.identity.isGuest && !session.playback && session.isAttended,
      'Only one’s own game is an entry',
    );
  if (state.identity.rival && !session.playback && !problemOf(state))
    assert.equal(
      session.game.options.seed,
      state.identity.rival.timeline.start.options.seed,
      'A race is of one game',
    );
  if (!has(update, 'loaded')) assert.ok(session.game.elapsed >= before.session.game.elapsed);
  if (eventOf(update, 'moved')?.by === 'robot') assert.ok(before.session.isRobotOn && session.game.assisted);
  if (problemOf(before) && problemOf(state)) assert.ok(!has(update, 'moved'));
  const replay = has(update, 'ended') && replayOf(session);
  if (replay) assert.deepEqual(verifyReplay(replay), definition.rules.snapshot(session.game));
}

/** Outputs never compare states, so whatever a comparison would show must have its event. */
function checkEvents(update, { before }) {
  const { state } = update;
  const [was, status] = [statusOf(before.session), statusOf(state.session)];
  const says = (type, isSo) => assert.equal(has(update, type), Boolean(isSo), type);
  says('replaced', state.identity.id !== before.identity.id && !has(update, 'reopened'));
  says('counted', state.countdown && state.countdown !== before.countdown);
  says('dialog-opened', state.dialog && state.dialog !== before.dialog);
  says('dialog-closed', before.dialog && !state.dialog);
  says('shown', state.isVisible && !before.isVisible);
  says('store-changed', state.config.storage !== before.config.storage);
  const { fate, previous } = eventOf(update, 'replaced') ?? {};
  const kept = previous && state.resumable.find(({ identity }) => identity.id === previous.identity.id);
  if (previous)
    assert.equal(
      fate,
      kept ? (kept.isGivenUp ? 'given-up' : 'shelved') : fate.match(/dropped|left|gone/)?.[0],
    );
  if (has(update, 'loaded')) return;
  says('paused', status === 'paused' && was !== 'paused');
  says('resumed', status === 'playing' && was === 'paused');
  says('ended', status !== was && (status === 'won' || status === 'lost'));
  says('reopened', was === 'lost' && status !== 'lost');
  says('robot-switched', state.session.isRobotOn !== before.session.isRobotOn);
}

for (const [name, definition] of Object.entries(GAMES)) {
  test(`${name}: the invariants hold, whatever happens in whatever order`, () => {
    const seen = { kinds: new Set(), commands: new Set(), events: new Set(), screens: new Set() };
    const property = fc.property(stepsFor(name), ({ attributes, steps }) => {
      let mayEnd = false;
      let told;
      const host = { hasHeard: false };
      const hear = ({ type, detail }) => {
        if (type === 'game-end') assert.ok(mayEnd, 'A game ends once for each time that it began or went on');
        if (type === 'game-start' || type === 'game-end') mayEnd = type === 'game-start';
        if (type === 'game-change') told = detail;
        host.hasHeard = true;
      };
      const publish = domEvents({ dispatchEvent: hear }, definition);
      const driver = drive(name, attributes, (update, cause) => {
        const { state } = update;
        Object.freeze(state);
        seen.kinds.add(cause.message.kind);
        seen.screens.add(screenOf(state));
        for (const { type, command: sent } of update.events) {
          seen.events.add(type);
          if (type === 'moved') seen.commands.add(sent.type);
        }
        checkState(definition, state);
        checkUpdate(definition, update, cause);
        checkEvents(update, cause);
        // A restored game has no start of its own, and a loss that was taken back or a replay that was wound back ends again.
        mayEnd ||=
          has(update, 'restored', 'reopened') ||
          (has(update, 'loaded') &&
            state.session.phase !== 'ready' &&
            state.session.game.status === 'playing' &&
            !has(update, 'started'));
        publish(update);
        const snapshot = snapshotOf(definition.rules, state.session);
        if (told) assert.deepEqual({ ...told, elapsed: 0 }, { ...snapshot, elapsed: 0 }, 'The host was told');
        if (cause.message.kind !== 'start') return;
        const again = reduce(definition, cause.before, { ...cause, time: update.time }, update.date).state;
        assert.deepEqual(
          [snapshotOf(definition.rules, again.session), again.identity],
          [snapshot, state.identity],
        );
      });
      runSteps(driver, steps, host);
    });
    fc.assert(property, { seed: 12, numRuns: 300 });
    const all = (names) => names.filter((one) => !NEVER[name].includes(one)).sort();
    assert.deepEqual([...seen.kinds].sort(), all([...declared('messages', 'kind'), 'command']));
    assert.deepEqual([...seen.commands].sort(), commandTypesOf(name).sort());
    assert.deepEqual([...seen.events].sort(), all(declared('events', 'type')));
    assert.deepEqual(
      [...seen.screens].sort(),
      all(['ready', 'countdown', 'playing', 'paused', 'ended', 'watching', 'error']),
    );
  });
}

test('a loss that is taken back ends again, with no second start', () => {
  const heard = [];
  const publish = domEvents({ dispatchEvent: ({ type }) => heard.push(type) }, GAMES.tetris);
  const driver = drive('tetris', { goal: 'quad', queue: 'O' }, publish);
  for (const message of ['start', command('hard-drop'), command('undo'), command('hard-drop')])
    driver.post(message);
  assert.deepEqual(
    heard.filter((type) => type !== 'game-change'),
    ['game-start', 'game-end', 'game-end'],
  );
});
