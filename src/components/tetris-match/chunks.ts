// This game's own chunks.
import { lazy } from '../../browser/lazy.js';

export const PANELS = lazy(() => import('./dialogs/panels.js'));
export const SOUNDTRACK = lazy(() => import('./music.js'));
