// Apart from this game's other chunks, since the robot's chunk needs to know of this one.
import { lazy } from '../../../browser/lazy.js';

export const EXERCISE = lazy(() => import('./exercise.js'));
