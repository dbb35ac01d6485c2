// Apart from this game's other chunks, since the face's chunk needs to know of this one.
import { lazy } from '../../../browser/lazy.js';

export const BODIES = lazy(() => import('./other-bodies.js'));
