import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BehaviorSubject } from 'rxjs';
import { renderField } from '#lib/components/tetris-board/view/field-view.js';
import { Translator } from '#lib/shell/i18n/translator.js';
import { drawFrom } from '#lib/shell/ui/redraw.js';
import { command, drive, GAMES } from '../../support/reducer.js';

/** Gives a function that takes new data, and says whether the template was drawn again for it. */
function drawer(first, template) {
  const sources = new BehaviorSubject(first);
  let isAsked;
  const render = drawFrom({ requestUpdate: () => (isAsked = true) }, sources, template);
  render();
  return (data) => {
    isAsked = false;
    sources.next(data);
    if (isAsked) render();
    return isAsked;
  };
}

test('a field that no list names is drawn again once a template reads it, and only then', () => {
  const data = (isOpen, novelty, unread) => ({ state: { isOpen, session: { game: { novelty, unread } } } });
  const redraws = drawer(data(false, 1, 1), ({ state }) => state.isOpen && state.session.game.novelty);
  assert.deepEqual(
    [data(false, 2, 1), data(true, 2, 1), data(true, 2, 2), data(true, 3, 2), data(true, 3, 2)].map(redraws),
    [false, true, false, true, false],
  );
});

test('a container that comes or goes is a change', () => {
  const redraws = drawer({}, ({ playback }) => playback?.timeline);
  assert.deepEqual([{ playback: { timeline: 1 } }, { playback: { timeline: 1, next: 5 } }, {}].map(redraws), [
    true,
    false,
    true,
  ]);
});

test('the well’s template leaves moves, ticks, a hold and a lock to its insets, and is drawn for the end', () => {
  const translator = new Translator('en', GAMES.tetris.english);
  for (const attributes of [{ mode: 'sprint' }, { mode: 'zen' }]) {
    const driver = drive('tetris', attributes);
    const redraws = drawer(driver.post('start'), ({ state }) =>
      renderField({ state, translator }, { lastScore: [] }, {}),
    );
    const after = (wait, message) => (driver.wait(wait), redraws(driver.post(message)));
    assert.deepEqual(
      [
        after(300, command('left')),
        after(300, command('rotate')),
        after(300, 'tick'),
        after(300, 'tick'),
        after(0, command('hold')),
        after(0, command('hard-drop')),
        after(0, command('quit')),
      ],
      [false, false, false, false, false, false, true],
    );
  }
});
