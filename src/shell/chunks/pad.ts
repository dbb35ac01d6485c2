// The chunk for gamepads, which is fetched when there is one.
import { padPresses } from '../../browser/gamepad.js';
import { usePad } from '../inputs/pad.js';

export default { padPresses, usePad };
