// Usage: node scripts/test.js [--all | [--watch] suite…]. With no argument it runs the suites that need only Chromium.
import { readdirSync } from 'node:fs';
import { installDebianPackages, installModules, run } from './install.js';
import { findChromium } from './lib/browser.js';

const options = process.argv.slice(2).filter((word) => word.startsWith('--'));
const asked = process.argv.slice(2).filter((word) => !options.includes(word));

function nodeTests(folder, flags = '') {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.test.js'));
  return `node ${flags} --test --test-reporter=spec --test-concurrency=2 ${files.map((name) => `${folder}/${name}`).join(' ')}`;
}

const systemTest = (name) => `node --test --test-reporter=spec test/system/${name}.test.js`;
/** Under this condition, `#lib/` in package.json leads to the source instead of the build. */
const ON_SOURCE = `--import tsx --conditions tinsel-source ${options.includes('--watch') ? '--watch' : ''}`;

const SUITES = {
  lint: { command: 'npm run -s lint && npx tsc && npx tsc -p src/engine', onSource: true },
  unit: { command: nodeTests('test/unit', ON_SOURCE), onSource: true },
  engine: { command: nodeTests('test/unit/engine', ON_SOURCE), onSource: true, partOf: 'unit' },
  shell: { command: nodeTests('test/unit/shell', ON_SOURCE), onSource: true, partOf: 'unit' },
  build: { command: nodeTests('test/built') },
  elements: { command: 'npx web-test-runner' },
  pages: { command: nodeTests('test/pages') },
  package: { command: systemTest('package'), packages: ['git'] },
  net: { command: systemTest('sgt-net'), packages: ['sgt-puzzles'] },
  firefox: {
    command: 'npx web-test-runner',
    environment: { BROWSER_ENGINE: 'firefox' },
    packages: ['firefox-esr'],
  },
  webkit: {
    command: 'xvfb-run -a -s "-screen 0 1280x1024x24" node scripts/webkit.js',
    packages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
  },
  wordpress: {
    command: systemTest('wordpress'),
    packages: [
      'wordpress',
      'wordpress-theme-twentytwentythree',
      'php-cli',
      'php-mysql',
      'php-xml',
      'php-mbstring',
      'mariadb-server',
    ],
  },
  kiosk: { command: systemTest('launcher'), packages: ['sway', 'grim', 'wtype', 'shellcheck', 'chromium'] },
};

const whole = Object.keys(SUITES).filter((name) => !SUITES[name].partOf);
const everyday = whole.filter((name) => !SUITES[name].packages);
const names = options.includes('--all') ? whole : asked.length ? asked : everyday;
if (names.some((name) => !SUITES[name]) || options.some((option) => !['--all', '--watch'].includes(option))) {
  console.error(`Use --all, or some of: ${Object.keys(SUITES).join(', ')}`);
  process.exit(1);
}
const firstOnBuild = names.find((name) => !SUITES[name].onSource);

installModules();
// Text is only measured truly with real Chinese and Japanese glyphs.
const fonts = options.includes('--all') ? ['fonts-noto-cjk'] : [];
installDebianPackages([
  ...(firstOnBuild && !findChromium() ? ['chromium'] : []),
  ...fonts,
  ...names.flatMap((name) => SUITES[name].packages ?? []),
]);

for (const name of names) {
  try {
    if (name === firstOnBuild) run('npm run -s build');
    run(SUITES[name].command, SUITES[name].environment);
  } catch {
    console.error(`\nThe ${name} suite failed. To run it alone: npm test -- ${name}`);
    process.exit(1);
  }
}
console.log(`\nsuites: ${names.length} passed, 0 failed`);
