// The server when its database, its disk or its callers misbehave.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { test } from 'node:test';
import Sqlite from 'libsql';
import pg from 'pg';
import { boardOf } from 'playtag/rules';
import { ADMIN_TOKEN, databases, onPostgres, start } from '../support/databases.js';
import { dataUrl, spellingGame } from '../support/publishing.js';
import { recordScoring } from '../support/scores.js';

const BOARD = boardOf(recordScoring(1), false);
const BODY = JSON.stringify({ name: 'Slow', player: 'secret', record: recordScoring(2) });

/** Another program holds what a save needs. Gives what lets go. */
async function lock(address) {
  if (!onPostgres) {
    const file = new Sqlite(address);
    file.exec('begin exclusive');
    return () => file.exec('rollback');
  }
  const client = new pg.Client(address);
  await client.connect();
  await client.query('begin; lock table boards in exclusive mode');
  return () => client.end();
}

/** A request that the server has begun to read. */
async function halfSent({ port }) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  socket.write(`POST /scores HTTP/1.1\r\nhost: a\r\nexpect: 100-continue\r\ncontent-length: ${BODY.length}\r\n\r\n`);
  await once(socket, 'data');
  await new Promise((resolve) => socket.write(BODY.slice(0, 10), resolve));
  return socket;
}

test('reads go on while saves wait for a lock, and those saves go in once it is gone', async () => {
  const server = await start();
  await server.save('Ada', 3);
  const unlock = await lock(server.DATABASE_URL);
  let answered = 0;
  const saves = Array.from({ length: 12 }, (_, each) => server.save(`P${each}`, 2).finally(() => answered++));
  for (let read = 0; read < 20; read++) assert.equal((await server.read(BOARD)).total, 1);
  assert.deepEqual([(await server.ask('GET', '/health')).status, answered], [200, 0]);
  await unlock();
  assert.deepEqual(new Set((await Promise.all(saves)).map(({ score }) => score)), new Set([2]));
});

test('a lock that stays is named in the log, and costs no later save', async () => {
  const server = await start();
  const unlock = await lock(server.DATABASE_URL);
  const refused = await Promise.all(['A', 'B', 'C'].map((name) => server.save(name, 2)));
  assert.deepEqual(new Set(refused.map(({ code }) => code)), new Set(['unavailable']));
  await server.logs(/The database failed: .*(locked|timeout)/);
  await unlock();
  assert.equal((await server.save('D', 2)).total, 1);
});

test('at SIGTERM it answers a request that is finished in time, cuts off one that never is, and stops', async () => {
  const server = await start();
  const [finishing] = [await halfSent(server), await halfSent(server)];
  const stopped = server.kill('SIGTERM');
  while (await server.ask('GET', '/health').catch(() => false));
  finishing.write(BODY.slice(10));
  assert.match(String(await once(finishing, 'data')), /^HTTP\/1.1 200/);
  assert.equal(await stopped, 0);
  const { entries } = await (await start({ DATABASE_URL: server.DATABASE_URL })).read(BOARD);
  assert.deepEqual(
    entries.map(({ name }) => name),
    ['Slow'],
  );
});

test('SIGTERM to npm stops the server too', async () => {
  const server = await start({ PATH: process.env.PATH }, ['npm', 'run', '--silent', 'scores']);
  // This waits for the output to close, which the server holds open too.
  await server.kill('SIGTERM');
  await assert.rejects(server.read(BOARD), /fetch failed/);
});

test('a caller that hangs up gets one line in the log', async () => {
  const server = await start();
  (await halfSent(server)).destroy();
  await server.logs(/hung up/);
  assert.doesNotMatch(server.log(), /^\s+at /m);
});

if (!onPostgres) {
  test('a disk with no room is named in the log, and nothing is half stored', async () => {
    const server = await start({}, ['/usr/bin/prlimit', '--fsize=1000000', process.execPath, 'server/dist/main.js']);
    const game = spellingGame(undefined, { looks: { logo: dataUrl('image/png', Buffer.alloc(5e6)) } });
    assert.equal((await server.ask('POST', '/games', { token: ADMIN_TOKEN, body: { game } })).status, 503);
    await server.logs(/The database failed: .*disk/);
    assert.doesNotMatch(server.log(), /rollback|^\s+at /m);
    assert.deepEqual((await server.ask('GET', '/games', { token: ADMIN_TOKEN })).body.games, []);
    assert.equal((await server.save('Ada', 2)).rank, 1);
  });
}

/** Passes connections on to PostgreSQL. After `silence`, those that are open take bytes and give none, and never close. */
async function relayTo(address) {
  const url = new URL(address);
  const [port, pairs] = [Number(url.port), []];
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => {}).unref();
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  url.port = relay.address().port;
  const silence = () => pairs.splice(0).forEach((pair) => pair.forEach((socket) => socket.unpipe().resume()));
  return { address: url.href, silence };
}

if (onPostgres) {
  test('connections that have gone silent are given up, and do not keep it from stopping', async () => {
    const relay = await relayTo(await databases.create());
    const server = await start({ DATABASE_URL: relay.address });
    const rush = async () => {
      const asked = Array.from({ length: 20 }, (_, each) => [server.save(`P${each}`, 2), server.read(BOARD)]);
      return new Set((await Promise.all(asked.flat())).map(({ code }) => code));
    };
    assert.deepEqual(await rush(), new Set([undefined]));
    relay.silence();
    assert.ok((await rush()).has('unavailable'));
    assert.deepEqual(await rush(), new Set([undefined]));
    relay.silence();
    assert.equal(await server.kill('SIGTERM'), 0);
  });

  test('health is 503 while PostgreSQL is down', async () => {
    const server = await start();
    await databases.crash();
    const { status } = await server.ask('GET', '/health');
    await databases.restart();
    assert.deepEqual([status, (await server.ask('GET', '/health')).status], [503, 200]);
  });
}
