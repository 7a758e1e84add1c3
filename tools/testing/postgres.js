// A PostgreSQL of the tests' own, from the programs that Debian installs.
import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.js';

const VERSIONS = '/usr/lib/postgresql';

/** The folder with `initdb` in it, if there is one. POSTGRES_BIN names another than Debian's. */
export function findPostgres() {
  const folders = existsSync(VERSIONS) ? readdirSync(VERSIONS).map((version) => `${VERSIONS}/${version}/bin`) : [];
  return process.env.POSTGRES_BIN ?? folders.findLast((folder) => existsSync(`${folder}/initdb`));
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

export async function startPostgres() {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed. Install it, or set POSTGRES_BIN to its bin folder.');
  const folder = mkdtempSync(join(tmpdir(), 'playtag-postgres-'));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  // Recovery can outlast a server's keep-alive, and a caller that is blocked meanwhile would reuse a closed socket.
  const run = (program, ...args) => promisify(execFile)(join(programs, program), args, { cwd: folder, ...user });
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder}`;
  const control = (action) => run('pg_ctl', action, '-w', '-D', 'data', '-l', 'log', '-m', 'immediate', '-o', options);
  await run('initdb', '-D', 'data', '-U', 'playtag', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  await control('start');
  let databases = 0;
  return {
    /** Makes an empty database and returns its URL. */
    async create() {
      const name = `scores${++databases}`;
      await run('createdb', '-h', '127.0.0.1', '-p', String(port), '-U', 'playtag', name);
      return `postgres://playtag@127.0.0.1:${port}/${name}`;
    },
    crash: () => control('stop'),
    restart: () => control('start'),
    async close() {
      await control('stop');
      rmSync(folder, { recursive: true });
    },
  };
}
