// Runs the element tests in WebKitGTK. It needs a display, so start it under xvfb-run.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { run } from './install.js';
import { freePort, stopProcess, until } from './lib/wait.js';

const port = await freePort();
const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
  stdio: 'ignore',
  // The virtual display has no GPU, and imitating one doubles the cost of tests that read no pixels.
  env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
});
try {
  await until(() => fetch(`http://127.0.0.1:${port}/status`));
  run(`npx web-test-runner ${process.argv.slice(2).join(' ')}`, {
    BROWSER_ENGINE: 'webkit',
    WEBKIT_PORT: String(port),
  });
} finally {
  await stopProcess(driver);
  // Without this, xvfb-run can try to clean up while the browser is still closing.
  await sleep(1000);
}
