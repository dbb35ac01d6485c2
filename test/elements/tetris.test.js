import { expect } from 'chai';
import { tetris } from '#lib/engine/index.js';
import {
  add,
  cleanUp,
  click,
  clock,
  eventually,
  find,
  heard,
  make,
  mount,
  part,
  said,
  press,
  settle,
  started,
  TETRIS,
} from '../support/elements.js';
import { atMost } from '../support/loops.js';

afterEach(cleanUp);

it('moves, turns, holds and drops by keys, and draws the piece where it is', async () => {
  const game = await started({ queue: 'OTIL' });
  await press('ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowDown');
  expect(game.snapshot().piece.cells[0]).to.eql([3, 18]);
  const [well, piece] = [part(game, 'well'), find(game, '.piece .block')].map((node) =>
    node.getBoundingClientRect(),
  );
  expect((10 * (piece.left - well.left)) / well.width).to.be.closeTo(3, 0.1);
  expect((20 * (well.bottom - piece.bottom)) / well.height).to.be.closeTo(18, 0.1);
  await press(' ', 'ArrowUp', 'x', 'z', 'a');
  expect(game.snapshot().piece.rotation).to.equal('L');
  await press('c');
  expect(game.snapshot()).to.deep.include({ hold: 'T', pieces: 1, field: ['...OO.....', '...OO.....'] });
  expect(heard(game, 'start')).to.have.length(1);
});

it('calls out and announces a clear, and reads out the field', async () => {
  const game = await started({ field: '#........./###....###', queue: 'IO', mode: 'zen' });
  await press(' ');
  await eventually(() => part(game, 'callout'));
  expect(part(game, 'callout').textContent).to.contain('Single');
  expect(said(game)).to.equal('Locked. Single. +100. O piece.');
  await press('i');
  expect(said(game)).to.contain('O piece, columns 5 to 6.').and.contain('Column heights: 1, 0, 0,');
});

/** Which cells of a picture are painted, by asking it about the middle of each. */
function cellsPainted(picture, left, top, columns, rows) {
  const blocks = [...picture.querySelectorAll('.block')];
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => {
      const middle = Object.assign(picture.createSVGPoint(), { x: left + x + 0.5, y: top + y + 0.5 });
      const kinds = blocks
        .filter((block) => block.isPointInFill(middle))
        .map(({ classList }) => classList[1]);
      return kinds.join('') || '.';
    }).join(''),
  );
}

const stackDrawn = (game) =>
  cellsPainted(find(game, '.stack'), 0, -22, 10, 22).filter((row) => row !== '..........');

const piecesIn = (game, tray) =>
  [...part(game, tray).querySelectorAll('.block')].map(({ classList }) => classList[1]).join('');

it('draws the stack at once, and the rest by the next frame, through locks, holds and clears', async () => {
  const game = await started({ seed: 'regions', mode: 'zen' });
  let state = tetris.create({ seed: 'regions', mode: 'zen' });
  for (const within = atMost(60); within(game.snapshot().lines < 5);) {
    for (const command of tetris.suggest(state)) {
      state = tetris.step(state, { ...command, at: 0 }).state;
      game.send(command);
    }
    const { field, next, hold, pieces } = game.snapshot();
    expect(stackDrawn(game)).to.eql(field);
    await new Promise(requestAnimationFrame);
    expect(part(game, 'pieces').querySelector('dd').textContent).to.equal(`${pieces}`);
    expect([piecesIn(game, 'next'), piecesIn(game, 'hold')]).to.eql([next.join(''), hold ?? '']);
  }
});

it('shows the score, the preview and the flash in the frame after a clear, even while keys come', async () => {
  const game = await started({ field: '#........./###....###', queue: 'IOT', mode: 'zen' });
  game.send({ type: 'hard-drop' });
  game.send({ type: 'left' });
  await new Promise(requestAnimationFrame);
  expect(part(game, 'score').querySelector('dd').textContent).to.equal(`${game.snapshot().score}`);
  expect([piecesIn(game, 'next')[0], find(game, '.flash').getAnimations().length]).to.eql(['T', 1]);
});

it('keeps its figures up to date when there is a move in every frame', async () => {
  const game = await started({ mode: 'zen' });
  game.send({ type: 'hard-drop' });
  for (let frames = 0; frames < 20; frames++) {
    game.send({ type: frames % 2 ? 'left' : 'right' });
    await new Promise(requestAnimationFrame);
  }
  expect(part(game, 'pieces').textContent).to.contain('1');
});

it('hears keys only while focused, and apart from its neighbour', async () => {
  const input = add(make('input'));
  const games = [];
  for (const side of ['left', 'right'])
    games.push(await mount(TETRIS, { autostart: '', style: `height: 400px; width: 45%; float: ${side}` }));
  input.focus();
  await press(' ');
  games[1].focus();
  await press(' ');
  expect([input.value, ...games.map((game) => game.snapshot().pieces)]).to.eql([' ', 0, 1]);
});

it('with keys="page" hears keys anywhere, except in a text field', async () => {
  const input = add(make('input'));
  const game = await mount(TETRIS, { keys: 'page' });
  await press('Enter', ' ');
  input.focus();
  await press(' ');
  expect(game.snapshot()).to.include({ status: 'playing', pieces: 1 });
});

it('with autostart holds its first piece until it has the keys', async () => {
  const game = await mount(TETRIS, { autostart: '' });
  clock.advance(5000);
  expect([game.snapshot().elapsed, clock.pending()]).to.eql([0, 0]);
  game.focus();
  await settle();
  clock.advance(1000);
  expect(game.snapshot().elapsed).to.equal(1000);
});

it('pauses when it loses the focus, ignores keys then, and resumes after a countdown', async () => {
  const input = add(make('input'));
  const game = await started();
  await click(input);
  expect([game.snapshot().status, clock.pending()]).to.eql(['paused', 0]);
  game.focus();
  await press(' ', 'ArrowLeft');
  await click(part(game, 'resume'));
  expect(part(game, 'countdown').textContent.trim()).to.equal('3');
  clock.advance(1499);
  expect(game.snapshot()).to.include({ status: 'paused', pieces: 0 });
  clock.advance(1);
  expect(game.snapshot().status).to.equal('playing');
});

it('pauses out of view, where only a robot carries on by itself', async () => {
  const games = [
    await mount(TETRIS, { style: 'height: 200px' }),
    await mount(TETRIS, { autoplay: '', style: 'height: 200px' }),
  ];
  games[0].start();
  add(make('div', { style: 'height: 5000px' }));
  const statusesAt = async (top) => (
    scrollTo(0, top),
    await settle(),
    games.map((game) => game.snapshot().status)
  );
  expect(await statusesAt(2000)).to.eql(['paused', 'paused']);
  expect(clock.pending()).to.equal(0);
  expect(await statusesAt(0)).to.eql(['paused', 'playing']);
});

it('counts a long stall as a pause', async () => {
  const game = await started();
  clock.stall(60_000);
  clock.advance(1);
  expect(game.snapshot()).to.include({ status: 'paused', elapsed: 0 });
});

it('opens a sprint with a countdown, restarts by key without doubling input, and can be ended', async () => {
  const game = await mount(TETRIS);
  await click(part(game, 'mode').querySelectorAll('input')[2]);
  await click(part(game, 'start'));
  expect(game.snapshot().status).to.equal('ready');
  clock.advance(1500);
  await press(' ', 'r');
  clock.advance(1500 + 2000);
  await press(' ');
  expect([game.snapshot().pieces, game.snapshot().options.mode]).to.eql([1, 'sprint']);
  await eventually(() => part(game, 'pace').textContent.includes('0.5'));
  await press('Escape');
  await click(part(game, 'end'));
  expect(heard(game, 'end').map(({ status, score }) => [status, score > 0])).to.eql([['lost', true]]);
});

it('shows where the robot would go, marks the game, and leaves Space a game key', async () => {
  const game = await started({ field: '######....', queue: 'IIIIII' });
  await click(part(game, 'hint'));
  expect(find(game, '.suggestion').getBBox().width).to.be.above(0.5);
  await press(' ');
  expect(game.snapshot()).to.include({ assisted: true, pieces: 1 });
});

it('takes keys from the host, and from the player over those', async () => {
  const game = await mount(TETRIS, { queue: 'O' });
  game.keyBindings = { left: ['KeyA'] };
  await click(part(game, 'settings'));
  game.shadowRoot.querySelectorAll('[part~=key]')[1].focus();
  await press('Enter', 'l', 'Escape');
  await click(part(game, 'start'));
  await press('a', 'a', 'a', 'l', 'ArrowLeft', 'ArrowRight');
  expect(game.snapshot().piece).to.deep.include({
    rotation: '0',
    cells: [
      [2, 19],
      [3, 19],
      [2, 20],
      [3, 20],
    ],
  });
  game.handling = { das: -1 };
  await settle();
  expect(heard(game, 'error')[0].message).to.contain('handling.das');
});

it('can tell pieces apart without colour', async () => {
  const game = await mount(TETRIS, { theme: 'contrast', queue: 'OIOTSZ' });
  game.start();
  await settle();
  const marks = () => [...part(game, 'next').querySelectorAll('.mark')];
  // Each mark as the points that it covers in the preview's first cell.
  const shapes = () =>
    marks().map((mark) => {
      const start = mark.getPointAtLength(0);
      const { x, y } = mark.parentNode.querySelector('.block').getPointAtLength(0);
      expect(Math.hypot(start.x - x, start.y - y)).to.be.below(1);
      return Array.from({ length: 400 }, (_, at) => {
        const point = Object.assign(start, { x: x + (at % 20) / 20, y: y - 0.2 + Math.floor(at / 20) / 20 });
        return Number(mark.isPointInStroke(point));
      }).join('');
    });
  expect(getComputedStyle(marks()[0]).display).not.to.equal('none');
  const first = shapes();
  game.queue = 'OJLJLJ';
  game.start();
  await settle();
  expect(new Set([...first, ...shapes()]).size).to.equal(7);
});
