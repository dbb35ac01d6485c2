'use client';
import * as elements from '../tinsel-leaderboard.js';
import { wrap, type Component } from './wrap.js';

export const TinselLeaderboard: Component<'tinsel-leaderboard'> = wrap(
  'tinsel-leaderboard',
  elements.TinselLeaderboard,
);
