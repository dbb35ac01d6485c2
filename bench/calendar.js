import { compareLoading } from './loading.js';

const script = 'tinsel-calendar.js';
await compareLoading(
  'Loading a calendar of 24 doors, beside two trees',
  { script, body: '<tinsel-calendar></tinsel-calendar>' },
  { script, body: '<xmas-tree-puzzle style="height: 50%"></xmas-tree-puzzle>'.repeat(2) },
);
