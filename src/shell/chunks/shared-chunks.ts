// The chunks that every game has.
import { lazy } from '../../browser/lazy.js';

export const STORAGE = lazy(() => import('./storage.js'));
export const DIALOGS = lazy(() => import('./dialogs.js'));
export const AUDIO = lazy(() => import('./audio.js'));
export const PAD = lazy(() => import('./pad.js'));
export const GREETING = lazy(() => import('./greeting.js'));
