// Random sequences of every kind of message and command that an element can get.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { attempt } from '#lib/engine/errors.js';
import { Timeline } from '#lib/engine/replay/timeline.js';
import { ownSession } from '#lib/shell/state/state.js';
import { fixture } from './fixtures.js';
import { command, GAMES, NOON } from './reducer.js';

export const API = ['start', 'reset', 'pause', 'resume'].map((kind) => ({ kind }));

const SHARED = {
  seed: ['a', 'daily'],
  theme: ['retro', 'bad'],
  controls: ['none', 'hint'],
  autoplay: [true],
  autostart: [true],
  keys: ['page'],
  storage: ['other'],
};
const PLAY = {
  tetris: {
    starts: [
      {},
      { mode: 'zen' },
      { goal: 'quad', queue: 'OO' },
      { goal: 'lines-1', queue: 'I', field: '###....###' },
      { goal: 'lines-1', queue: '[IO]', field: '###....###', streak: 2 },
    ],
    attributes: { mode: ['sprint', 'zen', 'bad'], level: [20] },
    common: ['hard-drop', 'hard-drop', 'undo'],
    choice: { 'tetris.mode': 'ultra' },
  },
  tree: {
    starts: [{ rows: 3 }, { rows: 3, seed: 'a' }],
    attributes: { rows: [3, 'bad'], puzzle: ['3x2:1922e6', '2x1:14'] },
    common: ['hint', 'rotate', 'undo'],
    choice: { 'tree.difficulty': 'medium' },
  },
};

/** The values that a field has in a union of the shell's types, so that a new one can't be left out of a test. */
export function declared(file, field) {
  const source = readFileSync(`src/shell/state/${file}.ts`, 'utf8');
  return [...source.matchAll(new RegExp(`\\b${field}: ('[^;}]*)`, 'g'))].flatMap(([, names]) =>
    names.match(/[\w-]+/g),
  );
}

/** The engine lists them when it refuses one. */
export function commandTypesOf(name) {
  const { message } = attempt(() => GAMES[name].rules.readCommand({}));
  return /one of (.*)\./.exec(message)[1].split(', ');
}

const either = (make) => [make(true), make(false)];

/** Those that depend on the state are functions of it. */
function storageMessages(name) {
  const { rules, fingerprintOf } = GAMES[name];
  const playedOn = ({ recording, game }) =>
    recording && game.status === 'playing' ? new Timeline(rules, recording.text(game.elapsed)) : undefined;
  const saved = (state) => playedOn(ownSession(state));
  return [
    ...either((replacesChanges) => ({ kind: 'settings-found', values: PLAY[name].choice, replacesChanges })),
    ({ session }) => ({ kind: 'help-found', helped: { [fingerprintOf(session.game)]: 'hint' } }),
    (state) => ({
      kind: 'saves-found',
      request: state.request,
      games: saved(state)
        ? [{ id: 'found', saved: saved(state), date: NOON, isGuest: false, isGivenUp: false }]
        : [],
      ended: [],
      hasPlayed: true,
      hasPrize: false,
    }),
    ...either((isOver) => (state) => ({
      kind: 'superseded',
      from: ownSession(state).recording ?? {},
      ahead: isOver ? undefined : saved(state),
    })),
    ({ drill }) => ({ kind: 'drill-found', from: drill ?? {}, progress: { count: 1, best: 1 } }),
    ({ request }) => ({ kind: 'entry-found', request, entry: { replay: 'stored', rank: 5, assisted: true } }),
    { kind: 'erased' },
  ];
}

export function stepsFor(name) {
  const { starts, attributes, common, choice } = PLAY[name];
  const { rules } = GAMES[name];
  const replay = fixture(`replay-v1-${name}.txt`);
  const values = Object.entries({
    ...SHARED,
    ...attributes,
    replay: [replay, 'bad'],
    rival: [replay, 'bad'],
  });
  const moves = [...commandTypesOf(name), ...common].map((type) =>
    command(type, rules.readCommand({ type, x: 1, y: 1 })),
  );
  const call = fc.constantFrom(...API, API[0], ...moves, { ...moves[0], isFromHostControl: true });
  const controls = fc.constantFrom(
    { kind: 'press-start' },
    { kind: 'press-start' },
    ...either((mayStart) => ({ kind: 'toggle', mayStart })),
    ...either((on) => ({ kind: 'robot', on })),
    ...either((opens) => () => ({ kind: 'dialog', dialog: opens ? { name: 'help' } : undefined })),
    { kind: 'settings', values: choice },
    { kind: 'watch', timeline: new Timeline(rules, replay) },
    { kind: 'challenge', rival: { timeline: new Timeline(rules, replay), name: 'Ann' } },
    { kind: 'seek', to: 1500 },
    { kind: 'seek', speed: 8 },
    { kind: 'stop-watching' },
    ...[true, true, false].map((isFound) => ({ session: { game } }) => ({
      kind: 'dealt',
      from: game,
      game: isFound ? game : undefined,
    })),
    { kind: 'play-from-here' },
    { kind: 'invitation', game: rules.create({ ...starts[0], seed: 'a' }) },
    ({ resumable }) => ({ kind: 'continue', id: resumable[0]?.identity.id }),
    { ...moves[0], source: 'robot', assisted: true },
    { ...command('tick'), assisted: true },
  );
  const browser = fc.constantFrom(
    ...either((isPresent) => ({ kind: 'greeting', isPresent })),
    ...['open', 'open', undefined].map((contest) => ({ kind: 'contest', contest })),
    ({ entry }) => ({ kind: 'entry-sent', replay: entry?.replay, isSent: true }),
    { kind: 'form-reset' },
    ...either((isFocused) => ({ kind: 'focus', isFocused })),
    ...[true, true, false].map((isVisible) => ({ kind: 'visible', isVisible })),
    ...either((isMostlyVisible) => ({ kind: 'mostly-visible', isMostlyVisible })),
    ...either((isNarrow) => ({ kind: 'box', width: isNarrow ? 360 : 800, height: 600 })),
  );
  const change = fc.constantFrom(
    ...values.flatMap(([key, list]) => [...list, undefined, undefined].map((value) => ({ [key]: value }))),
  );
  const step = fc.oneof(
    { weight: 9, arbitrary: fc.record({ message: call }) },
    { weight: 7, arbitrary: fc.record({ message: controls }) },
    { weight: 2, arbitrary: fc.record({ message: browser }) },
    { weight: 1, arbitrary: fc.record({ message: fc.constantFrom(...storageMessages(name)) }) },
    { weight: 2, arbitrary: fc.record({ change }) },
    { weight: 3, arbitrary: fc.record({ wait: fc.integer({ min: 1, max: 1600 }) }) },
    { weight: 2, arbitrary: fc.record({ listener: call }) },
  );
  return fc.record({
    attributes: fc.constantFrom(...starts),
    steps: fc.array(step, { minLength: 40, maxLength: 90 }),
  });
}

/** A `listener` step is the host's answer to the next event that it hears, which sets `host.hasHeard`. */
export function runSteps(driver, steps, host) {
  let answer;
  for (const { message, change, wait, listener } of steps) {
    host.hasHeard = false;
    if (message) driver.post(typeof message === 'function' ? message(driver.state) : message);
    else if (change) driver.set(change);
    else if (wait) driver.wait(wait);
    else answer = listener;
    if (!host.hasHeard || !answer) continue;
    driver.post(answer);
    answer = undefined;
  }
}
