import { chromeLauncher } from '@web/test-runner-chrome';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { execSync } from 'node:child_process';
import { CHROMIUM_FLAGS, findChromium, findProgram } from './scripts/lib/browser.js';
import { freePort } from './scripts/lib/wait.js';

const LAUNCHERS = {
  chromium: () => chromeLauncher({ launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } }),
  firefox: () =>
    Object.assign(
      chromeLauncher({
        launchOptions: {
          browser: 'firefox',
          executablePath: findProgram('firefox-esr', 'firefox'),
          args: [],
        },
      }),
      {
        name: 'Firefox',
      },
    ),
  async webkit() {
    const { webdriverLauncher } = await import('@web/test-runner-webdriver');
    const binary = execSync('ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser', { encoding: 'utf8' }).trim();
    return webdriverLauncher({
      hostname: '127.0.0.1',
      port: Number(process.env.WEBKIT_PORT),
      path: '/',
      logLevel: 'error',
      capabilities: {
        browserName: 'MiniBrowser',
        'wdio:enforceWebDriverClassic': true,
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      },
    });
  },
};

export default {
  files: 'test/elements/*.test.js',
  hostname: '127.0.0.1',
  port: await freePort(),
  concurrency: 1,
  nodeResolve: { exportConditions: ['es2015'] },
  browsers: [await LAUNCHERS[process.env.BROWSER_ENGINE ?? 'chromium']()],
  plugins: [sendKeysPlugin(), sendMousePlugin()],
  browserStartTimeout: 90_000,
  testsStartTimeout: 90_000,
  testsFinishTimeout: 400_000,
  testFramework: { config: { timeout: 180_000 } },
  // The tests are of the built script, loaded as a site would load it.
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><title>Tests</title><body style="margin:0"><script src="/dist/tinsel-arcade.js"></script><script type="module" src="${framework}"></script>`,
};
