import { expect } from 'chai';
import { verifyReplay } from '#lib/engine/index.js';
import {
  cleanUp,
  click,
  clock,
  find,
  heard,
  make,
  mount,
  part,
  settle,
  TAGS,
  TETRIS,
  TREE,
} from '../support/elements.js';
import { goldenGames } from '../support/golden.js';

afterEach(cleanUp);

const MOVE = { [TREE]: { type: 'rotate', x: 7, y: 0 }, [TETRIS]: { type: 'hard-drop' } };
const load = (name) => fetch(`/test/fixtures/${name}`);

for (const tag of TAGS) {
  describe(tag, () => {
    it('goes through its statuses, and ignores calls that do not apply', async () => {
      const game = await mount(tag);
      const after = (call) => (call(), game.snapshot().status);
      const calls = ['resume', 'pause', 'start', 'resume', 'pause', 'resume'].map(
        (name) => () => game[name](),
      );
      calls.push(
        () => game.send({ type: 'quit' }),
        () => game.pause(),
        () => game.start(),
        () => game.reset(),
      );
      expect(calls.map(after).join(' ')).to.equal(
        'ready ready playing playing paused playing lost lost playing ready',
      );
      expect([heard(game, 'start').length, heard(game, 'end').length]).to.eql([2, 1]);
    });

    it('fires game-change for a move, and not for time alone', async () => {
      const game = await mount(tag, { mode: 'zen' });
      game.start();
      game.heard.length = 0;
      clock.advance(5000);
      game.send(MOVE[tag]);
      expect(game.heard).to.eql([['change', game.snapshot()]]);
      expect(game.snapshot().elapsed).to.equal(5000);
    });

    it('repeats a seed, changes without one, and takes daily from the calendar', async () => {
      const game = await mount(tag);
      const seeds = [1, 2].map(() => (game.start(), game.snapshot().options.seed));
      expect(seeds[0]).not.to.equal(seeds[1]);
      game.seed = ' “Daily” ';
      expect(game.snapshot().options.seed).to.equal(new Date().toLocaleDateString('sv'));
      expect(game.snapshot().status).to.equal('ready');
    });

    it('names a wrong attribute, inside itself and in an event, and is mended with it', async () => {
      const [name, value] = tag === TREE ? ['rows', '<b>99</b>'] : ['mode', '<b>99</b>'];
      const game = await mount(tag, { [name]: value, autostart: '' });
      const [error, ...others] = heard(game, 'error');
      expect([error.code, error.fatal, others]).to.eql(['bad-option', true, []]);
      expect(part(game, 'error').textContent).to.contain(`${name}="${value}"`).and.contain(error.message);
      game.start();
      expect([game.snapshot(), heard(game, 'start')]).to.eql([null, []]);
      game.removeAttribute(name);
      await settle();
      expect([game.snapshot().status, part(game, 'error')]).to.eql(['playing', null]);
    });

    it('keeps its game through a wrong theme, and reports a malformed command', async () => {
      const game = await mount(tag);
      game.start();
      game.send(MOVE[tag]);
      const before = game.snapshot();
      game.theme = 'mauve';
      await settle();
      clock.advance(9000);
      game.theme = ' RETRO';
      game.send({ type: 'fly' });
      expect(game.snapshot()).to.eql(before);
      expect(heard(game, 'error').map(({ code, fatal }) => [code, fatal])).to.eql([
        ['bad-option', true],
        ['bad-command', false],
      ]);
    });

    it('reads a switch as off when it says so', async () => {
      for (const [value, status] of [
        ['', 'playing'],
        ['yes', 'playing'],
        ['False', 'ready'],
        [' “off” ', 'ready'],
        ['no', 'ready'],
        ['0', 'ready'],
      ]) {
        expect((await mount(tag, { autostart: value })).snapshot().status, value).to.equal(status);
      }
      expect(document.activeElement).to.equal(document.body);
    });

    it('shows only the controls that are asked for', async () => {
      const buttons = async (controls) => {
        cleanUp();
        const game = await mount(tag, { controls, autostart: '' });
        return [...game.shadowRoot.querySelectorAll('button')].map((button) => button.part[1]).sort();
      };
      expect(await buttons('none')).to.eql([]);
      expect(await buttons('Hint, sound')).to.eql(['help', 'hint', 'sound']);
      const game = document.querySelector(tag);
      game.pause();
      await settle();
      expect(part(game, 'resume')).not.to.equal(null);
    });

    it('shows the won or lost slot only at that end', async () => {
      const game = await mount(tag);
      const [won, lost] = ['won', 'lost'].map((slot) =>
        game.appendChild(Object.assign(make('p', { slot }), { textContent: slot })),
      );
      const shown = async () => (await settle(), [won, lost].map((content) => content.offsetHeight > 0));
      expect(await shown()).to.eql([false, false]);
      game.start();
      game.send({ type: 'quit' });
      expect(await shown()).to.eql([false, true]);
      Object.assign(game, { mode: 'sprint', autoplay: true });
      game.start();
      clock.advance(120_000);
      expect(await shown()).to.eql([true, false]);
      expect([game.snapshot().assisted, game.getReplay(), clock.pending()]).to.eql([true, null, 0]);
    });

    it('lets a player hand over to the robot and take back, all in one replay', async () => {
      const game = await mount(tag);
      await click(part(game, 'start'));
      game.send(MOVE[tag]);
      await click(part(game, 'autoplay'));
      clock.advance(3000);
      await click(part(game, 'autoplay'));
      const played = () => game.snapshot().moves ?? game.snapshot().pieces;
      const byRobot = played();
      expect([byRobot > 3, game.snapshot().assisted]).to.eql([true, true]);
      // The robot may have lowered its piece for a spin, and that piece would lock by itself.
      game.send(MOVE[tag]);
      clock.advance(3000);
      expect(played()).to.equal(byRobot + 1);
      expect(verifyReplay(game.getReplay())).to.eql(game.snapshot());
    });

    it('shows a replay the same each time, and seeks, pauses and speeds up', async () => {
      const name = tag === TREE ? 'tree' : 'tetris';
      const replay = await (await load(`replay-v1-${name}.txt`)).text();
      const end = (await (await load('replay-v1-results.json')).json())[name];
      const game = await mount(tag, { replay });
      for (const wait of [end.elapsed, end.elapsed + 5000]) {
        game.send(MOVE[tag]);
        clock.advance(wait);
        expect(game.snapshot()).to.eql(end);
        game.start();
      }
      await settle();
      await click(part(game, 'speed'));
      clock.advance(1000);
      await click(part(game, 'play'));
      expect(game.snapshot()).to.include({ status: 'paused', elapsed: 2000 });
      await click(part(game, 'seek'));
      expect(game.snapshot().elapsed).to.be.closeTo(end.elapsed / 2, 1500);
      await click(part(game, 'play'));
      clock.advance(end.elapsed);
      expect(game.snapshot()).to.eql(end);
      game.replay = replay.slice(0, -20);
      await settle();
      expect(heard(game, 'error')[0].code).to.equal('bad-replay');
    });
  });
}

it('delivers what listeners send from inside events in order, while the timer fires', async () => {
  const game = await mount(TETRIS, { seed: 'order', queue: 'O' });
  const seen = [];
  let hasActed = false;
  game.start();
  game.addEventListener('game-change', () => {
    if (hasActed) return;
    hasActed = true;
    game.send({ type: 'left' });
    game.pause();
    game.send({ type: 'left' });
    game.start();
    game.send({ type: 'right' });
  });
  document.addEventListener(
    'game-change',
    ({ detail }) => seen.push(`${detail.status} ${detail.piece.cells[0]} @${detail.elapsed}`),
    { signal: AbortSignal.timeout(1) },
  );
  clock.advance(2000);
  expect(seen).to.eql([
    'playing 4,18 @1000',
    'playing 3,18 @1000',
    'paused 3,18 @1000',
    'playing 4,19 @0',
    'playing 5,19 @0',
    'playing 5,18 @1000',
  ]);
  expect(verifyReplay(game.getReplay())).to.eql(game.snapshot());
});

it('refuses a board of over 2,600 tiles', async () => {
  const game = await mount(TREE, { shape: '52x51' });
  expect(heard(game, 'error')[0]).to.include({ code: 'too-large' });
  expect(find(game, '[role=alert]').textContent).to.contain('2600');
});

it('gives the same seeds and replays as Node', async () => {
  expect(goldenGames()).to.eql(await (await load('golden.json')).json());
  for (const [name, end] of Object.entries(await (await load('replay-v1-results.json')).json())) {
    expect(verifyReplay(await (await load(`replay-v1-${name}.txt`)).text())).to.eql(end);
  }
});
