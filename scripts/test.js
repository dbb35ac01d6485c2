// Usage: node scripts/test.js [--all | [--watch] suite…]. With no argument it runs the suites that need only Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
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
const ON_SOURCE = `--import @oxc-node/core/register --conditions tinsel-source ${options.includes('--watch') ? '--watch' : ''}`;

const SUITES = {
  lint: { command: 'npm run -s lint && npx tsc && npx tsc -p src/engine', onSource: true },
  unit: { command: nodeTests('test/unit', ON_SOURCE), onSource: true },
  engine: { command: nodeTests('test/unit/engine', ON_SOURCE), onSource: true, partOf: 'unit' },
  shell: { command: nodeTests('test/unit/shell', ON_SOURCE), onSource: true, partOf: 'unit' },
  build: { command: nodeTests('test/built') },
  elements: { command: 'npx web-test-runner' },
  pages: { command: nodeTests('test/pages') },
  package: { command: systemTest('package'), packages: ['git'] },
  next: { command: systemTest('next'), packages: ['git'] },
  'old-firefox': { command: systemTest('old-firefox'), packages: ['firefox-esr', 'libdbus-glib-1-2'] },
  workflow: { command: systemTest('workflow'), packages: ['shellcheck'], onSource: true },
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
    packages: ['php-cli', 'php-mysql', 'php-xml', 'php-mbstring', 'mariadb-server'],
  },
  kiosk: { command: systemTest('launcher'), packages: ['sway', 'grim', 'wtype', 'shellcheck', 'chromium'] },
};

const SUITES_AT_ONCE = 2;
const ENDING_LENGTH = 4000;
const LONGEST = ['pages', 'wordpress', 'package', 'webkit', 'firefox', 'next'];

const whole = Object.keys(SUITES).filter((name) => !SUITES[name].partOf);
const everyday = whole.filter((name) => !SUITES[name].packages);
const names = options.includes('--all') ? whole : asked.length ? asked : everyday;
if (names.some((name) => !SUITES[name]) || options.some((option) => !['--all', '--watch'].includes(option))) {
  console.error(`Use --all, or some of: ${Object.keys(SUITES).join(', ')}`);
  process.exit(1);
}
const needsBuild = names.some((name) => !SUITES[name].onSource);

// Text is only measured truly with real Chinese and Japanese glyphs. The headless shell only saves time.
const extras = options.includes('--all') ? ['fonts-noto-cjk', 'chromium-headless-shell'] : [];
// These arrive while npm installs and the build runs.
const packagesInstalled = installDebianPackages([
  ...(needsBuild && !findChromium() ? ['chromium'] : []),
  ...extras,
  ...names.flatMap((name) => SUITES[name].packages ?? []),
]);
installModules();
if (needsBuild) run('npm run -s build');
await packagesInstalled;

/** Beside another, a suite's output is held back until it ends, so that the two don't mix. */
async function runSuite(name, isAlone) {
  const { command, environment } = SUITES[name];
  const began = Date.now();
  const suite = spawn(command, {
    shell: true,
    stdio: isAlone ? 'inherit' : 'pipe',
    env: { ...process.env, ...environment },
  });
  const output = [];
  for (const stream of [suite.stdout, suite.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [code] = await once(suite, 'close');
  console.log(
    `${Buffer.concat(output)}\n${name}: ${code === 0 ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - began) / 1000)} s`,
  );
  if (code === 0) return;
  failed.push(name);
  endings.push(`\nThe end of ${name}:\n${String(Buffer.concat(output)).slice(-ENDING_LENGTH)}`);
}

const failed = [];
const endings = [];
// The long ones go first, so that the short ones fill the time beside the last of them.
const waiting = [...new Set([...LONGEST.filter((name) => names.includes(name)), ...names])];
async function runWaiting() {
  while (waiting.length) await runSuite(waiting.shift(), names.length === 1);
}

await Promise.all(Array.from({ length: SUITES_AT_ONCE }, runWaiting));

// Whoever reads a long log starts from its end.
if (names.length > 1) endings.forEach((ending) => console.log(ending));
console.log(`\nsuites: ${names.length - failed.length} passed, ${failed.length} failed`);
if (failed.length) {
  console.error(`To run what failed alone: npm test -- ${failed.join(' ')}`);
  process.exit(1);
}
