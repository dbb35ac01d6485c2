import type { PadActions } from '../../../shell/inputs/pad.js';

export const PAD_ACTIONS: PadActions = {
  left: 'left',
  right: 'right',
  down: 'softDrop',
  up: 'hardDrop',
  a: 'cw',
  b: 'ccw',
  x: 'hold',
  y: 'half',
  shoulder: 'hold',
  select: 'hint',
};
