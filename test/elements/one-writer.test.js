import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  add,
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

afterEach(cleanUp);

it('a replay that a listener pauses between commands of one time still gives its result', async () => {
  const played = await mount(TETRIS, { mode: 'zen' });
  played.start();
  clock.advance(500);
  for (const type of ['left', 'hard-drop', 'right', 'hard-drop', 'quit']) played.send({ type });
  const [replay, result] = [played.getReplay(), played.snapshot()];
  cleanUp();

  const game = await mount(TETRIS, { replay });
  game.addEventListener('game-change', () => game.pause(), { once: true });
  clock.advance(2000);
  expect(game.snapshot().status).to.equal('paused');
  game.resume();
  clock.advance(2000);
  expect(game.snapshot()).to.eql(result);
});

it('an attribute that is mended inside the error listener gives the game', async () => {
  const game = make(TREE, { rows: '99', storage: 'off' });
  game.addEventListener('game-error', () => game.setAttribute('rows', '5'));
  add(game);
  await settle();
  expect([part(game, 'error'), find(game, '[role=grid]').ariaRowCount]).to.eql([null, '5']);
});

for (const tag of TAGS) {
  it(`${tag} gives start() to the person, after a game that the robot ended`, async () => {
    const game = await mount(tag);
    await click(part(game, 'start'));
    await click(part(game, 'autoplay'));
    clock.advance(1000);
    game.send({ type: 'quit' });
    game.start();
    clock.advance(900);
    await settle();
    expect([game.snapshot().assisted, part(game, 'autoplay').ariaPressed]).to.eql([false, 'false']);
  });
}

it('keys="page" hears keys after a move in the document, with no redraw', async () => {
  const game = await mount(TETRIS, { keys: 'page', mode: 'zen' });
  game.start();
  await settle();
  add(make('div')).append(game);
  await sendKeys({ press: ' ' });
  expect(game.snapshot().pieces).to.equal(1);
});

it('an output that throws stops no other', async () => {
  const game = await mount(TETRIS, { mode: 'zen' });
  game.start();
  await settle();
  const faults = [];
  const { onerror } = window;
  window.onerror = (message) => faults.push(message) > 0;
  const carrier = find(game, '.piece');
  Object.defineProperty(carrier, 'style', { configurable: true, get: () => expect.fail('Broken view') });
  game.send({ type: 'quit' });
  game.start();
  delete carrier.style;
  await settle();
  window.onerror = onerror;
  expect(faults.join()).to.contain('Broken view');
  expect([heard(game, 'start').length, heard(game, 'end').length]).to.eql([2, 1]);
});
