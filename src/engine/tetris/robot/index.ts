// The whole robot, with its solver for exercises.
import { createRobot } from './player.js';
import { advise } from './solver.js';

export const tetrisRobot = createRobot(advise);
export const { adviceFor } = tetrisRobot;
