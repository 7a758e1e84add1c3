// The server's pages of the manual, run as they are written. Only ports, folders and the host name are changed.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { promisify } from 'node:util';
import { freePort } from '../../tools/testing/free-port.js';
import { findPostgres, startPostgres } from '../../tools/testing/postgres.js';
import { dataUrl, newAuthor, pageDataOf, publish, spelled, spellingGame } from '../support/publishing.js';
import { killServers, launch } from '../support/scores.js';

const home = mkdtempSync(join(tmpdir(), 'playtag-manual-'));
afterEach(killServers);
after(() => rmSync(home, { recursive: true }));

/** The one block in that page which has this text. */
function block(page, text) {
  const blocks = [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/```\w+\n([^]*?)```/g)].map(([, code]) => code);
  const found = blocks.filter((code) => code.includes(text));
  assert.equal(found.length, 1, text);
  return found[0];
}

async function shell(script, environment = {}) {
  const env = { ...process.env, PATH: `${findPostgres()}:${process.env.PATH}`, ...environment };
  return (await promisify(execFile)('sh', ['-ec', script], { cwd: home, env })).stdout;
}

test('the leaderboard’s lines start a server, show a board and remove its top entry', async () => {
  // Without npm in between, which cannot pass on the SIGKILL that ends a test.
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const starting = block('scores', 'npm run scores')
    .replace('npm ci\n', '')
    .replace('npm run scores', `exec ${scripts.scores}`);
  const server = await launch({ PATH: process.env.PATH, DATABASE_URL: join(home, 'boards.db') }, [
    'bash',
    '-c',
    starting,
  ]);
  const [{ board }] = [await server.save('Cheat', 9), await server.save('Ada', 3)];
  assert.match(await shell(block('scores', 'curl').replace('8787', server.port)), /1,Cheat,9,.*\r\n2,Ada,3/);
  assert.deepEqual(
    (await server.read(board)).entries.map(({ name }) => name),
    ['Ada'],
  );
});

/** `restore` gives the address of the restored database. */
async function checkBackup(DATABASE_URL, backUp, restore) {
  const server = await launch({ DATABASE_URL });
  const [, token] = /#token=(\w+)/.exec(server.log());
  const { key } = await newAuthor(server, token);
  const game = await publish(server, key, spellingGame(undefined, { looks: { logo: dataUrl('image/png', 'a logo') } }));
  await game.ask('PATCH', '', { classList: ['Ada', 'Ben'] });
  await game.handIn('Ada', spelled({ weird: 'wierd' }));
  const { board } = await server.save('Ada', 3);
  const everything = async (at) => {
    const { looks } = (await pageDataOf(at, game.id)).game;
    const asked = [['/authors', token], [`${game.path}/results`, key], [`/boards/${board}`], [looks.logo]]; // prettier-ignore
    const answers = await Promise.all(asked.map(([path, token]) => at.ask('GET', path, { token })));
    return answers.map(({ status, text }) => (assert.equal(status, 200), text.replaceAll(at.url, '')));
  };
  const before = await everything(server);
  await shell(backUp, { DATABASE_URL });
  await game.ask('DELETE');
  await server.kill();
  assert.deepEqual(await everything(await launch({ DATABASE_URL: await restore() })), before);
}

test('one backup of a running SQLite server brings everything back', () => {
  const file = join(home, 'scores.db');
  return checkBackup(file, block('server', '.backup'), () => shell(block('server', 'cp backup.db')).then(() => file));
});

test('one backup of a running PostgreSQL server brings everything back', async (context) => {
  const postgres = await startPostgres();
  context.after(() => postgres.close());
  await checkBackup(await postgres.create(), block('server', 'pg_dump'), async () => {
    const DATABASE_URL = await postgres.create();
    await shell(block('server', 'psql'), { DATABASE_URL });
    return DATABASE_URL;
  });
});

test('the service’s command and settings serve a published game through Caddy, over HTTPS', async (context) => {
  const site = `localhost:${await freePort()}`;
  const local = (text) =>
    text
      .replaceAll('/opt/playtag', process.cwd())
      .replaceAll(/\/var\/lib\/playtag|\/etc(?=\/playtag)/g, join(home, 'service'))
      .replaceAll('games.example.org', site);
  mkdirSync(join(home, 'service'));
  const unit = local(block('server', '[Service]'));
  writeFileSync(join(home, 'playtag.service'), unit);
  assert.doesNotMatch(await shell('systemd-analyze verify ./playtag.service 2>&1'), /playtag/);

  // Tests start no service, so this does what systemd would.
  await shell(local(block('server', 'openssl')).split('\n')[0]);
  const setting = (name) => new RegExp(`^${name}=(.*)`, 'm').exec(unit)[1];
  assert.equal(statSync(setting('EnvironmentFile')).mode & 0o777, 0o600);
  const pairs = `${setting('Environment')} ${readFileSync(setting('EnvironmentFile'), 'utf8').trim()}`.split(' ');
  const environment = Object.fromEntries(pairs.map((pair) => pair.split('=')));
  const server = await launch({ PATH: process.env.PATH, ...environment }, setting('ExecStart').split(' '));
  assert.doesNotMatch(server.log(), /token=/);

  const ownCertificate =
    '{\n admin off\n local_certs\n skip_install_trust\n auto_https disable_redirects\n default_bind 127.0.0.1\n}\n';
  writeFileSync(
    join(home, 'Caddyfile'),
    ownCertificate + local(block('server', 'reverse_proxy')).replace('8787', server.port),
  );
  const caddy = spawn('caddy', ['run'], { cwd: home, env: { PATH: process.env.PATH, HOME: home } });
  context.after(() => caddy.kill() && once(caddy, 'close'));
  let log = '';
  caddy.stderr.on('data', (text) => (log += text));
  const ended = once(caddy, 'close').then(() => Promise.reject(new Error(log)));
  while (!/certificate obtained successfully/.test(log)) await Promise.race([once(caddy.stderr, 'data'), ended]);
  ended.catch(() => {});

  const trusted = join(home, '.local/share/caddy/pki/authorities/local/root.crt');
  // Caddy takes up its certificate just after it has logged it.
  const curl = (rest) => shell(`curl -fsS --noproxy '*' --retry 5 --retry-all-errors --cacert ${trusted} ${rest}`);
  writeFileSync(join(home, 'game.json'), JSON.stringify({ game: spellingGame() }));
  const { id, url } = JSON.parse(
    await curl(`-H "Authorization: Bearer ${environment.ADMIN_TOKEN}" -d @game.json https://${site}/games`),
  );
  assert.equal(url, `https://${site}/g/${id}`);
  assert.match(await curl(url), /<title>Week 1</);
});
