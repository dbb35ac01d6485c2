// The chunk that plays, and gives hints.
import { tetrisRobot } from '../../engine/tetris/robot/index.js';

export default tetrisRobot;
