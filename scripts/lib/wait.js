import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Tries `check` until it gives something truthy, and returns that. */
export async function until(check, seconds = 60) {
  let failure;
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(50)) {
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      failure = error;
    }
  }
  throw new Error(`Gave up waiting for ${check}`, { cause: failure });
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function stopProcess(child) {
  if (!child || child.exitCode !== null || child.signalCode) return;
  child.kill();
  await once(child, 'exit');
}
