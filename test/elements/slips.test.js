// One key too many must cost nothing.
import { expect } from 'chai';
import {
  cleanUp,
  click,
  clock,
  heard,
  mount,
  part,
  press,
  settle,
  started,
  TAGS,
  TETRIS,
  TREE,
} from '../support/elements.js';

afterEach(cleanUp);

const key = (game, type, code, name = code) =>
  game.shadowRoot.activeElement.dispatchEvent(
    new KeyboardEvent(type, { code, key: name, bubbles: true, composed: true, cancelable: true }),
  );

it('R starts again, and the game before it is one step back', async () => {
  const game = await started({ mode: 'zen' });
  await press(' ', ' ');
  const before = game.snapshot();
  await press('r', 'r');
  expect(game.snapshot().pieces).to.equal(0);
  await press('p');
  await click(part(game, 'continue'));
  expect(game.snapshot()).to.eql({ ...before, status: 'paused' });
});

it('under classic rules a held Down locks one piece, and leaves the next alone', async () => {
  const game = await started({ rules: 'classic', queue: 'OO' });
  key(game, 'keydown', 'ArrowDown');
  clock.advance(1500);
  expect([game.snapshot().pieces, game.snapshot().piece.cells[0][1]]).to.eql([1, 19]);
  key(game, 'keyup', 'ArrowDown');
  key(game, 'keydown', 'ArrowDown');
  clock.advance(700);
  expect(game.snapshot().pieces).to.equal(2);
});

it('after the game is taken back by keyboard, Space drops the piece', async () => {
  const game = await started({ mode: 'zen' });
  part(game, 'autoplay').focus();
  await press('Enter', 'Enter', ' ');
  expect([part(game, 'autoplay').ariaPressed, game.snapshot().pieces]).to.eql(['false', 1]);
});

it('Shift holds, and Shift+Tab neither holds nor is bound', async () => {
  const game = await started({ mode: 'zen', queue: 'TO' });
  const shiftTab = () => [key(game, 'keydown', 'ShiftLeft', 'Shift'), key(game, 'keydown', 'Tab')];
  expect(shiftTab()[1]).to.equal(true);
  key(game, 'keyup', 'ShiftLeft', 'Shift');
  expect(game.snapshot().hold).to.equal(null);
  key(game, 'keydown', 'ShiftLeft', 'Shift');
  key(game, 'keyup', 'ShiftLeft', 'Shift');
  expect(game.snapshot().hold).to.equal('T');

  await click(part(game, 'settings'));
  part(game, 'key').focus();
  await press('Enter');
  shiftTab();
  part(game, 'key').blur();
  await settle();
  expect(part(game, 'key').textContent.trim()).to.equal('←');
});

it('taking another action’s key says so', async () => {
  const game = await mount(TETRIS);
  await click(part(game, 'settings'));
  part(game, 'key').focus();
  await press('Enter', 'z');
  expect(part(game, 'note').textContent).to.equal('Z was the key for “Turn anticlockwise”, which now has ←.');
});

for (const tag of TAGS) {
  it(`${tag}: Enter starts from a picker, and Space on the seek bar plays and pauses`, async () => {
    const game = await mount(tag);
    part(game, 'picker').querySelector(':checked').focus();
    await press('Enter');
    expect(heard(game, 'start')).to.have.length(1);
    game.send({ type: tag === TREE ? 'hint' : 'left' });
    clock.advance(3000);
    game.send({ type: 'quit' });
    await settle();
    await click(part(game, 'watch'));
    part(game, 'seek').focus();
    expect([key(game, 'keydown', 'Space', ' '), game.snapshot().status]).to.eql([false, 'paused']);
  });
}
