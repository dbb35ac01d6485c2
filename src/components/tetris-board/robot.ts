// The chunk that plays, and gives hints.
import { createRobot } from '../../engine/tetris/robot/player.js';
import { EXERCISE } from './exercise/chunk.js';

export default createRobot((state, work) => EXERCISE.value?.advise(state, work));
