import { expect } from 'chai';
import { cleanUp, clock, mount, settle, TAGS } from '../support/elements.js';
import { gameStates } from '../support/states.js';

afterEach(cleanUp);

it('the idle check sees an interval, a timeout and a frame loop', async () => {
  let frame;
  const loop = () => (frame = requestAnimationFrame(loop));
  const [interval, timeout] = [setInterval(() => {}, 1e6), setTimeout(() => {}, 1e6), loop()];
  await settle();
  expect(clock.pending()).to.equal(3);
  clearInterval(interval);
  clearTimeout(timeout);
  cancelAnimationFrame(frame);
  expect(clock.pending()).to.equal(0);
});

for (const tag of TAGS) {
  it(`${tag} has no timer and no frame loop unless it is running`, async () => {
    const busy = [];
    for (const [name, enter] of Object.entries(gameStates())) {
      const game = await mount(tag, { rows: '4' });
      await enter(game);
      // Long enough for the light to finish its run, and too short for the replay to end.
      clock.advance(1000);
      await settle();
      if (clock.pending()) busy.push(name);
      cleanUp();
      await settle();
    }
    expect(busy).to.eql(['playing', 'replay']);
  });
}
