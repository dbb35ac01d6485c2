import { sendKeys } from '@web/test-runner-commands';
import 'axe-core/axe.min.js';
import { expect } from 'chai';
import { cleanUp, find, IS_CHROMIUM, mount, part, settle, TAGS } from '../support/elements.js';
import { gameStates } from '../support/states.js';

afterEach(cleanUp);

const EVERY_RULE = { rules: { 'target-size': { enabled: true } } };
/** A theme changes only styles, so these are the rules that can tell one from another. */
const RULES_OF_LOOKS = {
  runOnly: ['color-contrast', 'link-in-text-block', 'target-size', 'scrollable-region-focusable'],
};
/** A theme's colours are the same numbers in every browser, so one browser is enough for the other themes. */
const RULES_BY_THEME = {
  night: EVERY_RULE,
  ...(IS_CHROMIUM && { daylight: RULES_OF_LOOKS, retro: RULES_OF_LOOKS, contrast: RULES_OF_LOOKS }),
};

it('axe finds nothing in a puzzle with a face and a greeting', async () => {
  for (const name of ['ready', 'playing', 'paused', 'won']) {
    const game = await mount('xmas-tree-puzzle', { rows: '4', label: 'For Anna' });
    const face = Object.assign(new Image(), {
      slot: 'face',
      alt: 'Anna',
      src: document.createElement('canvas').toDataURL(),
    });
    game.append(face, Object.assign(document.createElement('p'), { slot: 'won', textContent: 'Well done' }));
    await face.decode();
    await gameStates()[name](game);
    await settle();
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    const { violations } = await window.axe.run(game, EVERY_RULE);
    expect(violations.map(({ id }) => `${name}: ${id}`)).to.eql([]);
    cleanUp();
  }
});

for (const tag of TAGS) {
  for (const [theme, rules] of Object.entries(RULES_BY_THEME)) {
    it(`axe finds nothing in ${tag}, ${theme}, in any state`, async () => {
      const found = [];
      for (const [name, enter] of Object.entries(gameStates())) {
        const game = await mount(tag, { theme, rows: '6' });
        await enter(game);
        await settle();
        for (const animation of game.shadowRoot.getAnimations()) animation.finish();
        const { violations } = await window.axe.run(game, { ...rules, resultTypes: ['violations'] });
        found.push(
          ...violations.map(
            ({ id, nodes }) => `${name}: ${id}: ${nodes[0].target} ${nodes[0].failureSummary}`,
          ),
        );
        cleanUp();
      }
      expect(found.join('\n')).to.equal('');
    });
  }

  it(`a dialog of ${tag} pauses the game, takes the focus and gives it back`, async () => {
    const game = await mount(tag, { autostart: '' });
    part(game, 'help').focus();
    await sendKeys({ press: 'Enter' });
    await settle();
    expect([game.shadowRoot.activeElement, game.snapshot().status]).to.eql([
      find(game, '[role=dialog]'),
      'paused',
    ]);
    await sendKeys({ press: 'Tab' });
    expect(getComputedStyle(game.shadowRoot.activeElement).outlineStyle).to.equal('solid');
    await sendKeys({ press: 'Escape' });
    await settle();
    expect([game.shadowRoot.activeElement, find(game, '[role=dialog]')]).to.eql([part(game, 'help'), null]);
    expect(game.shadowRoot.querySelectorAll('[role=status], [aria-live]')).to.have.length(1);
  });
}
