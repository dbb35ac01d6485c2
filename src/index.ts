import './tetris-board.js';
import './xmas-tree-puzzle.js';

export * from './elements.js';
