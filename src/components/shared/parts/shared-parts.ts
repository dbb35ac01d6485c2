// The later parts that every game has.
import { later } from '../../../browser/later.js';

export const STORAGE = later(() => import('../player/storage.js'));
export const DIALOGS = later(() => import('../ui/dialogs/dialogs.js'));
export const AUDIO = later(() => import('../audio/audio.js'));
