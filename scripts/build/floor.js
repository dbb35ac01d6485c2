// The oldest browsers that are supported. `browserslist` in package.json is the one place that names them.
import { readFileSync } from 'node:fs';

const { browserslist } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

/** Such as `{ chrome: '111' }`. */
export const FLOOR = Object.fromEntries(browserslist.map((line) => line.split(' ')));

export const SCRIPT_TARGETS = Object.entries(FLOOR).map(
  ([name, version]) => name.replace('ios_saf', 'ios') + version,
);

export const STYLE_TARGETS = Object.fromEntries(
  Object.entries(FLOOR).map(([name, version]) => {
    const [major, minor = 0] = version.split('.').map(Number);
    return [name, (major << 16) | (minor << 8)];
  }),
);
