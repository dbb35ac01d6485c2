import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'tinsel-arcade/tetris-board';

function Game() {
  const [score, setScore] = useState(0);
  return h(
    'main',
    null,
    h('tetris-board', {
      mode: 'zen',
      level: 3,
      autoplay: false,
      'ongame-change': (event) => setScore(event.detail.score),
    }),
    h('output', null, score),
  );
}

createRoot(document.querySelector('#app')).render(h(Game));
