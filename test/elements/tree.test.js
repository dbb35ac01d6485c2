import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { tree } from '#lib/engine/index.js';
import {
  cell,
  cleanUp,
  click,
  clock,
  find,
  mount,
  part,
  said,
  press,
  settle,
  TREE,
} from '../support/elements.js';
import { atMost } from '../support/loops.js';
import { armsOf, clicksToSolve } from '../support/play.js';

afterEach(cleanUp);

const SMALL = { puzzle: '3x2:1922e6', autostart: '' };
const ARM_BITS = { right: 1, up: 2, left: 4, down: 8 };
const cells = (game) => [...game.shadowRoot.querySelectorAll('[role=gridcell]')];
const armsIn = (label) =>
  Object.entries(ARM_BITS).reduce(
    (arms, [word, bit]) => (new RegExp(`\\b${word}\\b`).test(label) ? arms | bit : arms),
    0,
  );

it('shows a lit tree before Start that is not the answer', async () => {
  const game = await mount(TREE, { seed: 'fixed' });
  const answer = armsOf(tree.solve(game.snapshot().puzzle)[0]).arms.filter(Boolean);
  expect(cells(game).filter((tile) => /, lit/.test(tile.ariaLabel))).to.have.length(65);
  expect(cells(game).map((tile) => armsIn(tile.ariaLabel))).not.to.eql(answer);
});

it('is solved by clicks, which light the star and stop the clock', async () => {
  const game = await mount(TREE, { puzzle: SMALL.puzzle });
  await click(part(game, 'start'));
  const dullStar = getComputedStyle(find(game, '.topper path')).fill;
  clock.advance(61_000);
  for (const place of clicksToSolve(SMALL.puzzle)) await click(cell(game, place));
  clock.advance(9000);
  await settle();
  expect(game.snapshot()).to.include({ status: 'won', assisted: false });
  expect(part(game, 'time').textContent).to.contain('01:01');
  expect(getComputedStyle(find(game, '.topper path')).fill).not.to.equal(dullStar);
  expect(game.shadowRoot.querySelectorAll('.tile.lit')).to.have.length(6);
});

it('turns on past a full circle, about the centre of the tile, under zoom too', async () => {
  const game = await mount(TREE, { ...SMALL, style: 'height: 380px; zoom: 1.25' });
  const tile = cell(game, { x: 0, y: 0 });
  for (let turns = 0; turns < 5; turns++) game.send({ type: 'rotate', x: 0, y: 0 });
  const art = tile.firstElementChild;
  expect(art.style.transform).to.equal('rotate(450deg)');
  await settle();
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  for (const side of ['x', 'y', 'width'])
    expect(art.getBoundingClientRect()[side]).to.be.closeTo(tile.getBoundingClientRect()[side], 0.6);
});

it('turns back by a right click or the switch, and locks in lock mode', async () => {
  const game = await mount(TREE, SMALL);
  const first = cell(game, { x: 0, y: 0 });
  await click(first, 'right');
  await click(part(game, 'reverse'));
  await click(first);
  await click(part(game, 'lock'));
  await click(first);
  expect(first.ariaLabel).to.equal('bulb, left, unlit, locked');
  await click(part(game, 'undo'));
  await click(part(game, 'undo'));
  await click(part(game, 'redo'));
  expect([first.ariaLabel, game.snapshot().moves]).to.eql(['bulb, left, unlit', 2]);
});

it('can be solved with only the keyboard and what the labels say', async () => {
  const game = await mount(TREE, { rows: '4', seed: 'keys' });
  part(game, 'start').focus();
  await press('Enter');
  const grid = find(game, '[role=grid]');
  const [width, height] = [+grid.getAttribute('aria-colcount'), +grid.getAttribute('aria-rowcount')];
  const placeOf = (tile) => ({
    x: tile.getAttribute('aria-colindex') - 1,
    y: tile.getAttribute('aria-rowindex') - 1,
  });
  const digits = Array(width * height).fill(0);
  for (const tile of cells(game))
    digits[placeOf(tile).y * width + placeOf(tile).x] = armsIn(tile.ariaLabel).toString(16);
  for (const { x, y } of clicksToSolve(`${width}x${height}:${digits.join('')}`)) {
    const within = atMost(20);
    for (let at; within((at = placeOf(game.shadowRoot.activeElement)).x !== x || at.y !== y);) {
      await sendKeys({
        press: at.y > y ? 'ArrowUp' : at.y < y ? 'ArrowDown' : at.x > x ? 'ArrowLeft' : 'ArrowRight',
      });
    }
    expect(cells(game).filter((tile) => tile.tabIndex === 0)).to.have.length(1);
    await press(' ');
  }
  expect(said(game)).to.contain('The star is lit!');
});

it('explains a hint, points at its tile, and sets it on the second press', async () => {
  const game = await mount(TREE, { seed: 'hint', autostart: '' });
  game.focus();
  await press('h');
  expect(part(game, 'note').textContent).to.contain('can’t point off the tree');
  expect(find(game, '.hinted')).to.equal(game.shadowRoot.activeElement);
  await press('h');
  expect([game.snapshot().hints, game.snapshot().moves, part(game, 'note')]).to.eql([1, 1, null]);
});

it('hides the board in a pause, where keys do nothing, and can show the solution from there', async () => {
  const game = await mount(TREE, SMALL);
  game.focus();
  await press('p', 'd');
  expect(getComputedStyle(cell(game, { x: 0, y: 0 })).visibility).to.equal('hidden');
  expect([game.snapshot().moves, game.shadowRoot.activeElement]).to.eql([0, part(game, 'resume')]);
  await click(part(game, 'solve'));
  expect(game.snapshot()).to.include({ status: 'lost', lit: 6, assisted: true });
});

it('marks a loop, and rings the last dark tile', async () => {
  const game = await mount(TREE, { puzzle: '4x3:1dd4977c2142', autostart: '' });
  expect(
    cells(game).filter((tile) => tile.ariaLabel.includes('in a loop') && tile.matches('.loop')),
  ).to.have.length(4);
  game.puzzle = '3x2:8c8176';
  game.send({ type: 'rotate', x: 0, y: 0 });
  await settle();
  expect([...game.shadowRoot.querySelectorAll('.stray')]).to.eql([cell(game, { x: 0, y: 0 })]);
});

it('lets the player pick a size and grade, unless the host has, and hide the clock', async () => {
  const game = await mount(TREE);
  await click(part(game, 'size').querySelectorAll('input')[2]);
  await click(part(game, 'difficulty').querySelectorAll('input')[2]);
  expect(game.snapshot().options).to.include({ rows: 13, difficulty: 'hard' });
  game.rows = 5;
  await settle();
  expect([game.snapshot().options.rows, part(game, 'size')]).to.eql([5, null]);
  await click(part(game, 'settings'));
  await click([...game.shadowRoot.querySelectorAll('[role=switch]')].at(-1));
  expect(part(game, 'time')).to.equal(null);
});

it('can be zoomed when its tiles are under 24 px, and follows the cursor', async () => {
  const game = await mount(TREE, { rows: '25', autostart: '' });
  const size = () => cells(game)[0].getBoundingClientRect().width;
  // In a small window it opens zoomed.
  for (let zooms = 0; zooms < 3 && size() >= 24; zooms++) await click(part(game, 'zoom-out'));
  expect(size()).to.be.below(24);
  for (let zooms = 0; zooms < 3; zooms++) await click(part(game, 'zoom-in'));
  expect(size()).to.be.above(24);
  game.focus();
  await press('ArrowUp', 'Home');
  const { x, y } = game.shadowRoot.activeElement.getBoundingClientRect();
  expect(game.shadowRoot.elementFromPoint(x + 9, y + 9)).to.equal(game.shadowRoot.activeElement);
});
