import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Opponent } from '#lib/engine/match/robot/opponent.js';
import { match, verifyReplay } from '#lib/engine/index.js';
import { SKILLS } from '#lib/engine/match/robot/skills.js';
import { matchRules } from '#lib/engine/match/rules.js';
import { Random } from '#lib/engine/random.js';
import { Recording } from '#lib/engine/replay/format.js';
import { attackOf } from '#lib/engine/tetris/attack.js';
import { fixture } from '../../support/fixtures.js';
import { atSkill, atTheirPaces, pieceForPiece, playAlone } from '../../support/matches.js';
import { times } from '../../support/play.js';

const INTO_WELL = ['rotate', ...times(5, 'right'), 'hard-drop'];
/** Ready for so many quads, with a cell left over so that none is a perfect clear. */
const wells = (quads) => ({
  queue: 'I'.repeat(quads) + 'OOOO',
  field: ['#.........', ...times(4 * quads, '#########.')],
});
const by = (player, ...types) => types.flat().map((type) => ({ type, player, at: 0 }));

function run(options, commands) {
  let state = match.create(options);
  const events = commands.flatMap((command) => {
    const step = match.step(state, command);
    state = step.state;
    return step.events;
  });
  return { ...match.snapshot(state), state, events };
}

/** Two middling robots at uneven times, with long waits now and then in which pieces lock by themselves. */
function anyMatch(seed) {
  const random = new Random(seed);
  const options = {
    seed: `${seed}`,
    players: [
      { ...wells(1), level: 1 + random.below(12) },
      { ...wells(2), level: 1 + random.below(12) },
    ],
  };
  const commands = [];
  let [state, at] = [match.create(options), 0];
  for (let turn = 0; turn < 70 && state.status === 'playing'; turn++) {
    const player = random.below(2);
    at += random.below(10) ? random.below(300) : random.below(16_000);
    state = match.step(state, { type: 'tick', at }).state;
    for (const command of match.suggest(state, player, 3)) {
      commands.push({ ...command, at });
      state = match.step(state, commands.at(-1)).state;
    }
  }
  return { options, commands: [...commands, { type: 'tick', at: at + random.below(60_000) }] };
}

const forAnyMatch = (check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => void check(anyMatch(seed), seed)),
    { seed: 5, numRuns: 15 },
  );
const rowsOf = (events, type, player, field = 'rows') =>
  events
    .filter((event) => event.type === type && event.player === player)
    .reduce((sum, event) => sum + event[field], 0);

test('clears send the usual rows', () => {
  const sent = (spin, ...sizes) => sizes.map((rows) => attackOf(rows, spin, 0, false, false));
  assert.deepEqual(
    [sent('none', 1, 2, 3, 4), sent('full', 0, 1, 2, 3), sent('mini', 1, 2)],
    [
      [0, 1, 2, 4],
      [0, 2, 4, 6],
      [0, 1],
    ],
  );
  assert.deepEqual(
    Array.from({ length: 13 }, (_, combo) => attackOf(1, 'none', combo, false, false)),
    [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5],
  );
  assert.deepEqual([attackOf(4, 'none', 0, true, false), attackOf(4, 'none', 3, true, true)], [5, 10]);
});

test('an attack cancels first, eight rows rise at most, one attack has one hole, and both get the same holes', () => {
  const twoQuads = (player) => by(player, INTO_WELL, INTO_WELL);
  const sent = run({ seed: 'holes', players: [wells(2), {}] }, [...twoQuads(0), ...by(1, 'hard-drop')]);
  const holes = sent.players[1].field.slice(-8).map((row) => row.indexOf('.'));
  assert.deepEqual(
    [sent.players[0].sent, sent.players[1].incoming, holes],
    [9, 1, [...times(4, holes[0]), ...times(4, holes[4])]],
  );
  const rest = run({ seed: 'holes', players: [wells(2), {}] }, [
    ...twoQuads(0),
    ...by(1, 'hard-drop', 'hard-drop'),
  ]);
  assert.equal(rest.players[1].field.at(-1).indexOf('.'), holes[4]);
  const mirror = run({ seed: 'holes', players: [{}, wells(2)] }, [...twoQuads(1), ...by(0, 'hard-drop')]);
  assert.deepEqual(mirror.players[0], sent.players[1]);

  const countered = run({ players: [wells(1), wells(2)] }, [...by(0, INTO_WELL), ...twoQuads(1)]);
  assert.deepEqual(
    countered.players.map(({ sent, incoming }) => [sent, incoming]),
    [
      [4, 5],
      [9, 0],
    ],
  );
});

test('left alone, both top out in one instant, which is a draw; a quit loses; and the level rises every 30 seconds', () => {
  const idle = run({}, [{ type: 'tick', at: 1e9 }]);
  assert.deepEqual([idle.status, idle.winner], ['lost', null]);
  assert.equal(rowsOf(run({}, [{ type: 'tick', at: 60_000 }]).events, 'level', 0, 'level'), 2 + 3);
  assert.deepEqual(
    [0, 1].map((player) => run({}, by(player, 'quit'))).map(({ status, winner }) => [status, winner]),
    [
      ['lost', 1],
      ['won', 0],
    ],
  );
});

test('the result is the same at any tick rate', () => {
  forAnyMatch(({ options, commands }, seed) => {
    const random = new Random(seed);
    let at = 0;
    const ticked = commands.flatMap((command) => {
      const ticks = [];
      while ((at += 1 + random.below(400)) < command.at) ticks.push({ type: 'tick', at });
      at = command.at;
      return [...ticks, command];
    });
    assert.deepEqual(run(options, ticked), run(options, commands));
  });
});

test('the rows that are sent equal those that are cancelled, have risen, or wait', () => {
  const totals = { cancelled: 0, risen: 0 };
  forAnyMatch(({ options, commands }) => {
    const { players, events } = run(options, commands);
    const cancelled = rowsOf(events, 'attack', 0, 'cancelled') + rowsOf(events, 'attack', 1, 'cancelled');
    for (const player of [0, 1]) {
      const risen = rowsOf(events, 'garbage', 1 - player);
      assert.equal(players[player].sent, cancelled + risen + players[1 - player].incoming);
      totals.risen += risen;
    }
    totals.cancelled += cancelled;
  });
  assert.ok(totals.cancelled > 10 && totals.risen > 10);
});

test('neither side has an edge', () => {
  forAnyMatch(({ options, commands }) => {
    const straight = run(options, commands);
    const swapped = run(
      { ...options, players: options.players.toReversed() },
      commands.map((command) => ({ ...command, player: 1 - command.player })),
    );
    assert.deepEqual(
      [swapped.players.toReversed(), swapped.winner],
      [straight.players, straight.winner === null ? null : 1 - straight.winner],
    );
  });
});

test('a replay gives the match, and those that were released still do', () => {
  forAnyMatch(({ options, commands }) => {
    const { state } = run(options, commands);
    const played = commands.filter(({ at }) => at <= state.elapsed);
    const recording = played.reduce(
      (so, command) => so.plus(command),
      Recording.of(matchRules, match.create(options)),
    );
    assert.deepEqual(verifyReplay(recording.text(state.elapsed)), match.snapshot(state));
  });
  for (const { replay, end } of fixture('replays-match-v3.json')) assert.deepEqual(verifyReplay(replay), end);
});

test('wrong options and commands are named', () => {
  const state = match.create();
  for (const [act, message] of [
    [() => match.create({ players: [{}, { level: 99 }] }), /^players\[1]\.level="99"/],
    [() => match.create({ players: 'two' }), /^players="two"/],
    [() => match.step(state, { type: 'left', at: 0 }), /player is "undefined": use 0 or 1/],
    [() => match.step(state, { type: 'undo', player: 0, at: 0 }), /type is "undo"/],
    [() => match.suggest(state, 0, 6), /^skill="6"/],
  ])
    assert.throws(act, { name: 'GameError', message });
});

test('the robot sees no piece past the previews', () => {
  const suggestion = (queue) => match.suggest(match.create({ players: [{ queue }] }), 0, 5);
  for (const rest of ['TTTTTT', 'IIIIII'])
    assert.deepEqual(suggestion(`SZLJOI${rest}`), suggestion('SZLJOIOOOOOO'));
});

test('the best skill spins, and digs out from under garbage', () => {
  const { spins, sent, isDead } = playAlone('test', 100, { ...SKILLS[5], width: 20 }, 12);
  assert.ok(spins >= 6 && sent >= 55 && !isDead, `${spins} ${sent}`);
});

test('a better skill beats a worse one, piece for piece and at their own paces, at the highest gravity too', () => {
  assert.equal(pieceForPiece('test', [atSkill(2), atSkill(4)]).winner, 1);
  assert.equal(atTheirPaces({ seed: 'test' }, [3, 1]).winner, 0);
  const fast = atTheirPaces({ seed: 'test', players: [{ level: 14 }, { level: 1 }] }, [4, 2]);
  assert.deepEqual([fast.winner, fast.assisted], [0, false]);
});

test('on a slow device the robot thinks in more slices, and makes the same moves', () => {
  const state = match.create({ seed: 'slow' });
  const firstMove = (now) => {
    const robot = new Opponent(0, 5, now);
    for (let beats = 1; ; beats++) {
      const { commands } = robot.beat(state);
      if (commands.length) return { beats, commands };
    }
  };
  let time = 0;
  const [quick, slow] = [firstMove(() => 0), firstMove(() => time++)];
  assert.deepEqual(slow.commands, quick.commands);
  assert.ok(slow.beats > 10 * quick.beats);
});
