// Unpacks packages of another Debian suite into a folder, and leaves the system as it is.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';

/** Returns the folder that stands for the root. The packages come from the system's own mirror. */
export function unpackFromSuite(suite, packages, folder) {
  const run = (program, ...flags) =>
    execFileSync(program, flags, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  for (const path of ['lists/partial', 'cache/archives/partial', 'none'])
    mkdirSync(`${folder}/${path}`, { recursive: true });
  const mirrors = run('apt-get', 'indextargets', '--no-release-info', '--format', '$(REPO_URI)').split('\n');
  const mirror = mirrors.find((uri) => /\/debian\/?$/.test(uri));
  writeFileSync(
    `${folder}/sources.list`,
    `deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror} ${suite} main\n`,
  );
  // With nothing counted as installed, the suite's own version is always the one fetched.
  writeFileSync(`${folder}/status`, '');
  const settings = {
    'Dir::Etc::sourcelist': 'sources.list',
    'Dir::Etc::sourceparts': 'none',
    'Dir::State::lists': 'lists',
    'Dir::Cache': 'cache',
    'Dir::State::status': 'status',
  };
  const options = Object.entries(settings).flatMap(([name, path]) => ['-o', `${name}=${folder}/${path}`]);
  run('apt-get', ...options, '-o', 'Acquire::Languages=none', 'update');
  run('apt-get', ...options, 'download', ...packages);
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.deb')))
    run('dpkg', '-x', file, 'root');
  return `${folder}/root`;
}
