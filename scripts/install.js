// Installs what is missing. It imports nothing from node_modules, because that may not exist yet.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { IS_ROOT } from './lib/browser.js';

export function run(command, environment = {}) {
  console.log(`\n$ ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, ...environment } });
}

function succeeds(command) {
  try {
    execSync(command, { stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}

export function installModules() {
  const receipt = 'node_modules/.package-lock.json';
  if (existsSync(receipt) && statSync(receipt).mtimeMs + 5000 >= statSync('package-lock.json').mtimeMs)
    return;
  run('npm ci --include=dev --ignore-scripts');
}

/** Without the right to install, it prints the line to run and stops. */
export async function installDebianPackages(packages) {
  const missing = packages.filter(
    (name) => !succeeds(`dpkg-query -W -f '\${Status}' ${name} | grep -q 'ok installed'`),
  );
  if (!missing.length) return;
  const install = `apt-get install -y --no-install-recommends ${missing.join(' ')}`;
  const prefix = IS_ROOT ? '' : 'sudo -n ';
  if (!succeeds(`${prefix}apt-get --version`)) {
    console.error(
      `Something is missing. On Debian, run this and try again (or set CHROME_PATH for a browser):\n\n  sudo ${install}\n`,
    );
    process.exit(1);
  }
  const command = `${prefix}apt-get update -qq && ${prefix}env DEBIAN_FRONTEND=noninteractive ${install} -qq`;
  console.log(`\n$ ${command}`);
  const [code] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'close');
  if (code !== 0) throw new Error(`Command failed: ${command}`);
}

/** Installs programs from conda-forge into a cache of the project's own, and returns their folder. */
export function installFromCondaForge(name, packages) {
  const prefix = resolve(`node_modules/.cache/${name}`);
  if (existsSync(`${prefix}/bin`)) return `${prefix}/bin`;
  if (!succeeds('micromamba --version'))
    throw new Error(`Install micromamba, which fetches ${packages.join(' and ')}.`);
  run(`micromamba create -q -y -p "${prefix}" --override-channels -c conda-forge ${packages.join(' ')}`);
  return `${prefix}/bin`;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  installModules();
  // The maker offers the built files for download.
  if (!existsSync('dist/site')) run('npm run -s build');
}
