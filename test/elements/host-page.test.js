import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  add,
  cell,
  cleanUp,
  click,
  clock,
  find,
  loadScript,
  make,
  mount,
  part,
  settle,
  TAGS,
  TETRIS,
  TREE,
} from '../support/elements.js';

afterEach(cleanUp);

const styled = (css) => add(Object.assign(make('style'), { textContent: css }));
const progress = (game) => game.snapshot().moves ?? game.snapshot().pieces;

async function playOneMove(game) {
  await click(part(game, 'start'));
  if (game.localName === TREE) await click(cell(game, { x: 7, y: 3 }));
  else await sendKeys({ press: ' ' });
}

it('can be loaded again, whole or one game at a time', async () => {
  const first = customElements.get(TREE);
  for (const name of ['tinsel-arcade', ...TAGS]) await loadScript(`/dist/${name}.js`);
  expect(customElements.get(TREE)).to.equal(first);
  expect(Object.keys(window.TinselArcade).sort()).to.eql(['TetrisBoard', 'XmasTreePuzzle', 'addMessages']);
});

it('takes another tag name, and properties that were set before the upgrade', async () => {
  const game = add(Object.assign(make('falling-blocks'), { mode: 'zen', label: 'Stack', storage: 'off' }));
  customElements.define('falling-blocks', class extends window.TinselArcade.TetrisBoard {});
  await settle();
  expect([game.snapshot().options.mode, part(game, 'heading').textContent.trim()]).to.eql(['zen', 'Stack']);
});

it('runs twenty at once', async () => {
  const games = Array.from({ length: 20 }, (_, index) =>
    add(make(TAGS[index % 2], { autoplay: '', style: 'float: left; width: 20%; height: 110px' })),
  );
  await settle();
  clock.advance(3000);
  expect(games.filter((game) => progress(game) > 1)).to.have.length(20);
  expect(new Set(games.map((game) => game.snapshot().options.seed)).size).to.equal(20);
});

it('draws with no reference to a URL, which a <base> tag or a new address could break', async () => {
  for (const tag of TAGS) {
    const { shadowRoot } = await mount(tag);
    const css = shadowRoot.adoptedStyleSheets
      .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
      .join('');
    const attributes = [...shadowRoot.querySelectorAll('*')].flatMap((node) =>
      [...node.attributes].map(({ name, value }) => `${name}=${value}`),
    );
    expect(css).to.contain('gradient(');
    expect(css + attributes.join()).not.to.match(/url\(|href=/);
  }
});

for (const tag of TAGS) {
  describe(tag, () => {
    it('keeps its game when moved, and stops when removed', async () => {
      const game = await mount(tag);
      game.start();
      game.send({ type: tag === TREE ? 'hint' : 'hard-drop' });
      const before = game.snapshot();
      add(make('div')).append(game);
      await settle();
      expect(game.snapshot()).to.eql(before);
      clock.advance(1000);
      game.remove();
      await settle();
      expect([game.snapshot().elapsed, clock.pending()]).to.eql([1000, 0]);
      add(game).reset();
      await settle();
      await playOneMove(game);
      expect(progress(game)).to.equal(1);
    });

    it('plays inside another shadow root, under a scaled ancestor and hostile CSS', async () => {
      styled(
        '* { line-height: 4 !important; letter-spacing: 1em !important; font-size: 40px !important; text-transform: uppercase; position: static; direction: rtl } button, svg { display: none !important }',
      );
      const outer = add(make('div', { style: 'transform: scale(0.8); transform-origin: 0 0' }));
      const game = await mount(tag, {}, outer.attachShadow({ mode: 'open' }));
      expect(getComputedStyle(part(game, 'heading')).letterSpacing).to.match(/^-/);
      await playOneMove(game);
      expect(progress(game)).to.equal(1);
      const [left, right] =
        tag === TREE
          ? [cell(game, { x: 0, y: 7 }), cell(game, { x: 1, y: 7 })]
          : [part(game, 'hold'), part(game, 'next')];
      expect(left.getBoundingClientRect().x).to.be.below(right.getBoundingClientRect().x);
    });

    for (const container of ['details', 'dialog']) {
      it(`waits in a closed <${container}>, and plays once that opens`, async () => {
        const box = add(make(container, { style: 'width: 600px' }));
        const game = await mount(tag, { autoplay: '' }, box);
        clock.advance(3000);
        expect([progress(game), clock.pending()]).to.eql([0, 0]);
        box.open = true;
        await settle();
        await settle();
        clock.advance(3000);
        expect(progress(game)).to.be.above(1);
        expect(part(game, tag === TREE ? 'board' : 'well').offsetWidth).to.be.above(150);
      });
    }

    it('fills the box that it is given, has a size without one, and honours hidden', async () => {
      const box = add(make('div', { style: 'width: 300px; height: 350px' }));
      const game = await mount(tag, { style: '' }, box);
      expect([game.offsetWidth, game.offsetHeight, box.scrollWidth, box.scrollHeight]).to.eql([
        300, 350, 300, 350,
      ]);
      box.style.height = '';
      expect(game.offsetHeight).to.equal(Math.min(600, innerHeight));
      game.hidden = true;
      expect(game.offsetHeight).to.equal(0);
    });

    it('takes variables from an ancestor, over a preset', async () => {
      styled(
        ':root { --tinsel-accent: rgb(0, 90, 40); --tinsel-radius: 3px; --tinsel-font: serif; --tinsel-background: transparent }',
      );
      const game = await mount(tag, { theme: 'daylight' });
      const { backgroundColor, borderTopLeftRadius, fontFamily } = getComputedStyle(part(game, 'start'));
      expect([backgroundColor, borderTopLeftRadius, fontFamily]).to.eql(['rgb(0, 90, 40)', '3px', 'serif']);
      expect(getComputedStyle(part(game, 'card')).backgroundColor).not.to.match(/\/|rgba/);
    });

    it('follows the language of the page, and text that the host replaces', async () => {
      const box = add(make('div', { lang: 'de-AT' }));
      const game = await mount(tag, {}, box);
      const helpName = async () => (await settle(), part(game, 'help').ariaLabel);
      await loadScript('/dist/locales/de.js');
      expect(await helpName()).to.equal('Anleitung');
      box.lang = `x-${tag}`;
      expect([await helpName(), find(game, '.frame').lang]).to.eql(['How to play', 'en']);
      window.TinselArcade.addMessages(`x-${tag}`, { help: 'Uitleg' });
      expect(await helpName()).to.equal('Uitleg');
    });
  });
}

it('keeps game keys from scrolling the page, and lets Tab and other keys through', async () => {
  const game = await mount(TETRIS);
  const next = add(make('input'));
  const passed = [];
  const stop = new AbortController();
  addEventListener('keydown', ({ key, defaultPrevented }) => defaultPrevented || passed.push(key), {
    signal: stop.signal,
  });
  await click(part(game, 'start'));
  for (const key of ['ArrowDown', ' ', 'ArrowUp', 'ArrowLeft', 'q']) await sendKeys({ press: key });
  for (let stops = 0; stops < 12 && document.activeElement !== next; stops++)
    await sendKeys({ press: 'Tab' });
  stop.abort();
  expect([[...new Set(passed)], document.activeElement]).to.eql([['q', 'Tab'], next]);
});
