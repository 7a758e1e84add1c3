// A WordPress of the tests' own, from the programs that Debian installs. It reaches no other host.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.js';

const run = promisify(execFile);

/** Resolves once the program has said that it is ready. */
async function started(program, args, ready) {
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const failed = ended.then(() => Promise.reject(new Error(log)));
  while (!ready.test(log)) await Promise.race([once(child.stderr, 'data'), failed]);
  failed.catch(() => {});
  return () => child.kill() && ended;
}

const config = (url, socket) => `<?php
define('DB_NAME', 'wordpress'); define('DB_USER', 'root'); define('DB_PASSWORD', ''); define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4'); define('WP_HOME', '${url}'); define('WP_SITEURL', '${url}');
define('WP_HTTP_BLOCK_EXTERNAL', true); define('WP_ACCESSIBLE_HOSTS', '127.0.0.1'); define('DISABLE_WP_CRON', true);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

/** Only a provider on the loopback address needs this. It changes nothing of how an embed is filtered. */
const allowing = (port) => `<?php
add_filter('http_request_host_is_external', fn($isExternal, $host) => $host === '127.0.0.1', 10, 2);
add_filter('http_allowed_safe_ports', fn() => [${port}]);
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');`;

/** It has the user `author`, whose password is the same, with that role. */
export async function startWordPress(providerPort) {
  const folder = mkdtempSync(join(tmpdir(), 'playtag-wordpress-'));
  const [site, socket, port] = [join(folder, 'site'), join(folder, 'socket'), await freePort()];
  const url = `http://localhost:${port}`;
  const database = ['--no-defaults', `--datadir=${join(folder, 'data')}`, `--user=${userInfo().username}`];
  await run('mariadb-install-db', [...database, '--auth-root-authentication-method=normal', '--skip-test-db']);
  const stopDatabase = await started(
    '/usr/sbin/mariadbd',
    [...database, `--socket=${socket}`, '--skip-networking'],
    /ready for connections/,
  );
  await run('mariadb', ['--no-defaults', `--socket=${socket}`, '--user=root', '-e', 'create database wordpress']);

  // Debian's copy is full of links, some of them to files that only an administrator would make.
  await run('cp', ['-rL', '/usr/share/wordpress', site]).catch(() => {});
  mkdirSync(join(site, 'wp-content/mu-plugins'), { recursive: true });
  writeFileSync(join(site, 'wp-content/mu-plugins/loopback.php'), allowing(providerPort));
  writeFileSync(join(site, 'wp-config.php'), config(url, socket));
  const php = async (code, before = '') =>
    (
      await run(
        'php',
        ['-r', `${before} $_SERVER['HTTP_HOST'] = 'localhost:${port}'; require 'wp-load.php'; ${code}`],
        { cwd: site },
      )
    ).stdout;
  await php(
    `require 'wp-admin/includes/upgrade.php';
     wp_install('Shop', 'admin', 'admin@example.org', false);
     update_option('permalink_structure', '');
     wp_insert_user(['user_login' => 'author', 'user_pass' => 'author', 'role' => 'author']);`,
    "define('WP_INSTALLING', true);",
  );
  const stopSite = await started('php', ['-S', `localhost:${port}`, '-t', site], /started/);

  return {
    url,
    /** Publishes a post as that user, through the filters of their role. Gives its address. */
    async post(login, content) {
      const text = `base64_decode('${Buffer.from(content).toString('base64')}')`;
      const id = await php(`wp_set_current_user(get_user_by('login', '${login}')->ID); kses_init();
        echo wp_insert_post(['post_title' => 'Win', 'post_status' => 'publish', 'post_content' => wp_slash(${text})]);`);
      return `${url}/?p=${/\d+$/.exec(id)[0]}`;
    },
    async close() {
      await Promise.all([stopSite(), stopDatabase()]);
      rmSync(folder, { recursive: true });
    },
  };
}
