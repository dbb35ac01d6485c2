// The samples in the docs, as a reader would use them.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { freePort, until } from '../../scripts/lib/wait.js';
import { openWithSettings, startingAt } from '../support/kiosk.js';
import { helpers, usePages } from '../support/pages.js';
import { DOCS, samplesIn } from '../support/samples.js';

const site = usePages();
const SAMPLES = DOCS.flatMap(samplesIn);
const ofKind = (wanted) => SAMPLES.filter(({ kind }) => kind === wanted);

test('no sample is of a kind that no test runs', () => {
  // The `build` suite runs the engine's, the `wordpress` suite the shortcodes, and the architecture has only diagrams.
  const elsewhere = [
    'docs/engine.md js',
    'docs/wordpress.md text',
    'docs/architecture.md text',
    'docs/architecture.md mermaid',
  ];
  const others = SAMPLES.filter(({ kind }) => !['html', 'ini', 'sh'].includes(kind)).map(
    ({ path, kind }) => `${path} ${kind}`,
  );
  assert.deepEqual(new Set(others), new Set(elsewhere));
});

for (const [index, { path, code }] of ofKind('html').entries()) {
  test(`HTML sample ${index + 1}, in ${path}, shows working elements`, async () => {
    const head = /<script[^>]* src|<iframe/.test(code) ? '' : '<script src="tinsel-arcade.js"></script>';
    const page = await site.open(code, { path: '/dist/example.html', head });
    const frame = code.includes('<iframe') ? helpers(await (await page.$('iframe')).contentFrame()) : page;
    await until(() => frame.evaluate(() => !document.querySelector(':not(:defined)')));
    const works = await frame.evaluate(() =>
      [...document.body.querySelectorAll('*')]
        .filter((node) => node.localName.includes('-'))
        .map((element) =>
          element.start
            ? (element.start(), element.snapshot().status === 'playing')
            : element.snapshot() !== null,
        ),
    );
    assert.deepEqual([...new Set(works)], [true], code);
  });
}

test('the kiosk takes the sample of its settings', async () => {
  const [{ code }, ...others] = ofKind('ini');
  const page = await openWithSettings(site, code, { prepare: startingAt('2027-12-01T12:00') });
  await page.waitForSelector('>>> .venue');
  const shown = await page.$eval('arcade-kiosk', (kiosk) => kiosk.shadowRoot.textContent);
  assert.deepEqual(
    [others, /Town Library.*Deutsch/s.test(shown), await page.$('>>> .fault')],
    [[], true, null],
  );
});

test('the README’s commands are `npm test`, which runs this, and `npm start`, which serves the maker', async (context) => {
  // The desk's own test redoes its draw.
  const commands = ofKind('sh')
    .filter(({ path }) => path !== 'docs/desk.md')
    .flatMap(({ code }) => code.replace(/ *#.*/g, '').trim().split('\n'));
  assert.deepEqual(commands, ['npm start', 'npm test']);
  const port = await freePort();
  const server = spawn('npm', ['start', '--', '--port', port], { stdio: 'ignore', detached: true });
  context.after(() => process.kill(-server.pid));
  await until(async () => (await fetch(`http://127.0.0.1:${port}`)).ok);
  const page = await site.visit(`http://127.0.0.1:${port}`, { realTime: true });
  await page.waitForSelector('xmas-tree-puzzle >>> [part~=start]');
});
