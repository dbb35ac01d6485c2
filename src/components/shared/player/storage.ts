// The later part that keeps a player's data.
import { keepPlayerData } from './player-data.js';

export default { keepPlayerData };
