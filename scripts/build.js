// Builds everything in dist/.
import { zipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { bundle, classicScripts } from './build/bundles.js';
import { deskScript } from './build/desk.js';
import { createManifest } from './build/manifest.js';
import { loaderModules } from './build/modules.js';
import { licences } from './build/notices.js';
import { singleFilePage } from './build/pages.js';
import { PLUGIN_SOURCE, pluginFiles } from './build/wordpress.js';

function write(path, content) {
  mkdirSync(dirname(`dist/${path}`), { recursive: true });
  writeFileSync(`dist/${path}`, content);
}

function copy(paths, folder) {
  for (const path of paths) cpSync(`dist/${path}`, `dist/${folder}/${path}`, { recursive: true });
}

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path))]),
  );
}

/** An install from a git URL runs `prepare` twice in a row. */
function isCurrent() {
  const builtAt = statSync('dist/site/LICENSES.txt', { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const within = (folder) => [
    folder,
    ...readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
  ];
  const inputs = [
    ...['src', 'demo', 'integrations', 'scripts'].flatMap(within),
    ...readdirSync('.').filter((name) => statSync(name).isFile() && name !== 'package-lock.json'),
  ];
  return inputs.every((path) => statSync(path).mtimeMs < builtAt);
}

if (process.argv.includes('--unless-current') && isCurrent()) process.exit();
rmSync('dist', { recursive: true, force: true });
// Lint checks the types.
execFileSync(
  process.execPath,
  ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json', '--noCheck'],
  {
    stdio: 'inherit',
  },
);
for await (const [path, code] of classicScripts()) write(path, code);
for await (const [path, code] of loaderModules()) write(`modules/${path}`, code);
write('embed.html', await singleFilePage('demo/embed.html'));
// The kiosk's logo is a file beside it.
const kiosk = await singleFilePage('demo/kiosk.html', { imageSources: ["'self'", 'file:'] });
write('kiosk.html', kiosk);
const manifest = createManifest();
write('custom-elements.json', JSON.stringify(manifest, null, 2));
write('placeholder.css', readFileSync('src/placeholder.css'));
for (const path of ['LICENSES.txt', 'modules/LICENSES.txt']) write(path, licences());

cpSync('integrations/kiosk', 'dist/tinsel-kiosk', { recursive: true });
copy(['kiosk.html', 'LICENSES.txt'], 'tinsel-kiosk');

cpSync('integrations/wordpress', 'dist/wordpress', { recursive: true });
for (const [path, text] of Object.entries(pluginFiles(manifest)))
  write(`wordpress/tinsel-arcade/${path}`, text);
copy(
  [
    'tinsel-arcade.js',
    'tinsel-calendar.js',
    'tetris-match.js',
    'tetris-diagram.js',
    'tinsel-leaderboard.js',
    'locales',
    'modules',
    'embed.html',
    'placeholder.css',
    'LICENSES.txt',
  ],
  'wordpress/tinsel-arcade/assets',
);
write('wordpress/tinsel-arcade/assets/messages.js', await bundle('src/messages.ts'));
write('wordpress/tinsel-arcade/assets/desk.js', await deskScript());
for (const path of PLUGIN_SOURCE)
  cpSync(path, `dist/wordpress/tinsel-arcade/source/${path}`, { recursive: true });
write('tinsel-arcade-wordpress.zip', zipSync(filesIn('dist/wordpress'), { level: 9 }));
rmSync('dist/wordpress', { recursive: true });

write('maker.html', await singleFilePage('index.html', { framed: kiosk, fetchesData: true }));
// It is there to be copied, so it stays as it was written.
write('lesson.html', readFileSync('demo/lesson.html'));
await build({ logLevel: 'warn' });
copy(
  readdirSync('dist').filter((name) => /\.(js|css|html|zip|txt)$|^(locales|modules)$/.test(name)),
  'site',
);
