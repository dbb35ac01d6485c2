// Usage: node scripts/test.js [--all | suite…]. With no argument it runs the suites that need only Chromium.
import { existsSync, readdirSync } from 'node:fs';
import { installDebianPackages, installModules, run } from './install.js';
import { findChromium } from './lib/browser.js';

function nodeTests(folder, concurrency) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.test.js'));
  return `node --test --test-reporter=spec --test-concurrency=${concurrency} ${files.map((name) => `${folder}/${name}`).join(' ')}`;
}

const systemTest = (name) => `node --test --test-reporter=spec test/system/${name}.test.js`;

const SUITES = {
  lint: { command: 'npm run -s lint && npx tsc && npx tsc -p src/engine' },
  build: { command: 'npm run -s build' },
  engine: { command: nodeTests('test/engine', 2) },
  elements: { command: 'npx web-test-runner' },
  pages: { command: nodeTests('test/pages', 2) },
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

const asked = process.argv.slice(2);
const everyday = Object.keys(SUITES).filter((name) => !SUITES[name].packages);
const names = asked.includes('--all') ? Object.keys(SUITES) : asked.length ? asked : everyday;
if (names.some((name) => !SUITES[name])) {
  console.error(`Use --all, or some of: ${Object.keys(SUITES).join(', ')}`);
  process.exit(1);
}
if (!names.includes('build') && !existsSync('dist/site')) names.unshift('build');

installModules();
// Text is only measured truly with real Chinese and Japanese glyphs.
const fonts = asked.includes('--all') ? ['fonts-noto-cjk'] : [];
installDebianPackages([
  ...(findChromium() ? [] : ['chromium']),
  ...fonts,
  ...names.flatMap((name) => SUITES[name].packages ?? []),
]);

for (const name of names) {
  try {
    run(SUITES[name].command, SUITES[name].environment);
  } catch {
    console.error(`\nThe ${name} suite failed. To run it alone: npm test -- ${name}`);
    process.exit(1);
  }
}
console.log(`\nsuites: ${names.length} passed, 0 failed`);
