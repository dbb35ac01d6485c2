'use client';
import * as elements from '../tetris-match.js';
import { wrap, type Component } from './wrap.js';

export const TetrisMatch: Component<'tetris-match'> = wrap('tetris-match', elements.TetrisMatch);
