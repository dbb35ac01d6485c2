// react-tetris, showing what our element shows: the well, hold, the queue and the figures.
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';
import imported from 'react-tetris';

const Tetris = imported.default ?? imported;
const keyboardControls = { left: 'MOVE_LEFT', right: 'MOVE_RIGHT', up: 'FLIP_CLOCKWISE', space: 'HARD_DROP' };

const root = createRoot(document.querySelector('#app'));
let games = 0;

window.startAfresh = () =>
  root.render(
    h(
      Tetris,
      { keyboardControls, key: games++ },
      ({ HeldPiece, Gameboard, PieceQueue, points, linesCleared }) =>
        h('main', null, h(HeldPiece), h('p', null, `${points} ${linesCleared}`), h(Gameboard), h(PieceQueue)),
    ),
  );
window.startAfresh();
