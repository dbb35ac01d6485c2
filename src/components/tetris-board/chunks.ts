// This game's own chunks.
import { lazy } from '../../browser/lazy.js';
// Two chunks use this. Here it comes with the first files, so that each chunk is one file and can be asked for again.
import '../../engine/tetris/robot/stack.js';

export const PANELS = lazy(() => import('./dialogs/panels.js'));
export const ROBOT = lazy(() => import('./robot.js'));
export const SOUNDTRACK = lazy(() => import('./music.js'));
