// The current WordPress, from Debian unstable, in a scratch folder, on loopback, with the built plugin installed from its zip.
import { unzipSync } from 'fflate';
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram, IS_ROOT } from '../../scripts/lib/browser.js';
import { unpackFromSuite } from '../../scripts/lib/debian.js';
import { freePort, stopProcess, until } from '../../scripts/lib/wait.js';

const PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentyfive',
  'libjs-lodash',
  'libjs-underscore',
  'libjs-jquery-ui',
  'libjs-cropper',
  'libphp-phpmailer',
  'php-getid3',
];
const run = (program, ...flags) => execFileSync(findProgram(program), flags, { stdio: 'pipe' });

// Tests rewrite PHP files, and by default the server goes on with the old ones for two seconds.
const serve = (folder, port, options) =>
  spawn('php', ['-d', 'opcache.revalidate_freq=0', '-S', `127.0.0.1:${port}`, '-t', folder], {
    stdio: 'ignore',
    ...options,
  });

/** Serves the same site from many processes for as long as `use` runs, and gives it their address. */
export async function withWorkers({ folder }, count, use) {
  const port = await freePort();
  // The workers would outlive their parent, so they get a process group that can be ended as one.
  const server = serve(folder, port, {
    detached: true,
    env: { ...process.env, PHP_CLI_SERVER_WORKERS: count },
  });
  try {
    await until(() => fetch(`http://127.0.0.1:${port}/wp-includes/version.php`));
    return await use(`http://127.0.0.1:${port}`);
  } finally {
    process.kill(-server.pid);
  }
}

/** Ways to change the site in a folder from outside. */
export function controlsFor(folder, url) {
  const write = (path, content) => {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, content);
  };
  /** A plugin that is always on. Without code it does nothing. */
  const setPlugin = (name, code = '') => write(`wp-content/mu-plugins/${name}.php`, `<?php ${code}`);

  /** Runs PHP in the site as that user, with `$given`, and gives what it returns. A warning is an error. */
  async function php(code, given = null, user = '') {
    const name = `${randomUUID()}.php`;
    write(
      name,
      `<?php require 'wp-load.php';
      require ABSPATH . 'wp-admin/includes/admin.php';
      set_error_handler(fn($level, $message, $file) => str_contains($file, 'tinsel') && exit("$message in $file"));
      wp_set_current_user((int) username_exists('${user}'));
      echo json_encode((function ($given) { ${code} })(json_decode(file_get_contents('php://input'), true)));`,
    );
    const answer = await (
      await fetch(`${url}/${name}`, { method: 'POST', body: JSON.stringify(given) })
    ).text();
    rmSync(`${folder}/${name}`);
    try {
      return JSON.parse(answer);
    } catch {
      throw new Error(answer);
    }
  }

  return {
    folder,
    url,
    write,
    php,
    setPlugin,
    setLanguage: (locale) => setPlugin('language', `add_filter('locale', fn() => '${locale}');`),
    setTime: (time) => setPlugin('time', `add_filter('tinsel_arcade_now', fn() => ${time / 1000});`),
  };
}

export async function startWordPress() {
  const root = mkdtempSync(join(tmpdir(), 'tinsel-wordpress-'));
  const [site, socket, port, password] = [`${root}/site`, `${root}/socket`, await freePort(), randomUUID()];
  const url = `http://127.0.0.1:${port}`;
  const controls = controlsFor(site, url);
  const { write } = controls;
  const children = [];
  const stop = async () => {
    for (const child of children) await stopProcess(child);
    rmSync(root, { recursive: true, force: true });
  };

  try {
    const unpacked = unpackFromSuite('sid', PACKAGES, `${root}/debian`);
    // Some links are absolute, and would lead out of the unpacked tree.
    for (const link of String(run('find', unpacked, '-type', 'l', '-lname', '/*'))
      .split('\n')
      .filter(Boolean)) {
      const target = unpacked + readlinkSync(link);
      rmSync(link);
      if (existsSync(target)) symlinkSync(target, link);
    }
    run('find', unpacked, '-xtype', 'l', '-delete');
    run('cp', '-rL', `${unpacked}/usr/share/wordpress`, site);
    const constants = {
      DB_NAME: 'site',
      DB_USER: 'root',
      DB_PASSWORD: '',
      DB_HOST: `localhost:${socket}`,
      DB_CHARSET: 'utf8mb4',
      WP_HOME: url,
      WP_SITEURL: url,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
      AUTOMATIC_UPDATER_DISABLED: true,
    };
    const defines = Object.entries(constants).map(
      ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
    );
    write(
      'wp-config.php',
      `<?php ${defines.join('')} $table_prefix = 'wp_'; require_once ABSPATH . 'wp-settings.php';`,
    );
    write(
      'wp-content/mu-plugins/offline.php',
      "<?php add_filter('pre_http_request', fn() => new WP_Error('offline')); add_filter('pre_wp_mail', '__return_true');",
    );
    for (const [path, content] of Object.entries(unzipSync(readFileSync('dist/tinsel-arcade-wordpress.zip'))))
      write(`wp-content/plugins/${path}`, content);

    const database = ['--no-defaults', `--datadir=${root}/data`, ...(IS_ROOT ? ['--user=root'] : [])];
    run('mariadb-install-db', ...database, '--auth-root-authentication-method=normal', '--skip-test-db');
    children.push(
      spawn(findProgram('mariadbd'), [...database, `--socket=${socket}`, '--skip-networking'], {
        stdio: 'ignore',
      }),
    );
    await until(() =>
      run('mariadb', '--no-defaults', `--socket=${socket}`, '-uroot', '-e', 'create database site'),
    );

    run(
      'php',
      '-r',
      `
      define('WP_INSTALLING', true);
      $_SERVER['HTTP_HOST'] = '127.0.0.1:${port}';
      function wp_new_blog_notification() {}
      require '${site}/wp-load.php';
      require ABSPATH . 'wp-admin/includes/upgrade.php';
      wp_install('Test', 'admin', 'admin@example.invalid', false, '', '${password}');
      wp_insert_user(['user_login' => 'author', 'user_pass' => '${password}', 'role' => 'author']);
      wp_insert_user(['user_login' => 'contributor', 'user_pass' => '${password}', 'role' => 'contributor']);
      wp_insert_user(['user_login' => 'editor', 'user_pass' => '${password}', 'role' => 'editor']);
      update_option('show_avatars', 0);
      update_option('default_pingback_flag', 0);
      exit(is_wp_error(activate_plugin('tinsel-arcade/tinsel-arcade.php')) ? 1 : 0);`,
    );
    children.unshift(serve(site, port));
    await until(async () => (await fetch(url)).ok);
  } catch (error) {
    await stop();
    throw error;
  }

  return { ...controls, password, stop };
}
