import { expect } from 'chai';
import {
  add,
  cleanUp,
  clock,
  eventually,
  find,
  loadScript,
  make,
  mount,
  part,
  TETRIS,
} from '../support/elements.js';

afterEach(cleanUp);

function finish(game, drops) {
  game.start();
  clock.advance(100);
  for (let count = 0; count < drops; count++) game.send({ type: 'hard-drop' });
  game.send({ type: 'quit' });
  return game.getReplay();
}

it('a game is a field of its form, which it holds back until it is finished', async () => {
  const form = add(document.createElement('form'));
  const game = await mount(TETRIS, { name: 'replay', required: '' }, form);
  expect(form.checkValidity()).to.equal(false);
  const replay = finish(game, 2);
  expect([form.checkValidity(), new FormData(form).get('replay')]).to.eql([true, replay]);
});

it('a leaderboard ranks its list, and a row is raced in its game', async () => {
  await loadScript('/dist/tinsel-leaderboard.js');
  const game = await mount(TETRIS, { id: 'contest' });
  const entries = [1, 4].map((drops) => ({ name: `${drops} drops`, replay: finish(game, drops) }));
  const src = URL.createObjectURL(new Blob([JSON.stringify({ version: 1, entries })]));
  const list = add(make('tinsel-leaderboard', { for: 'contest', src }));
  await eventually(() => part(list, 'race'));
  expect(list.snapshot().rows.map(({ name }) => name)).to.eql(['4 drops', '1 drops']);

  part(list, 'race').click();
  game.start();
  await eventually(() => find(game, '.rival-well')?.getBoundingClientRect().height > 50);
  const winners = [];
  game.addEventListener('race-end', ({ detail }) => winners.push(detail.winner));
  game.send({ type: 'quit' });
  expect(winners).to.eql(['rival']);
});
