// The chunk that only an exercise needs: the solver, the dealer and the tutor.
import { advise } from '../../../engine/tetris/robot/solver.js';
import './english.js';
import { renderKeys, speakKeys } from './keys.js';
import { Tutor } from './tutor.js';

export default { advise, renderKeys, speakKeys, Tutor };
