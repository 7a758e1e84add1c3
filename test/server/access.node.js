// Who reaches what.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN_TOKEN, databases, onPostgres, start } from '../support/databases.js';
import { newAuthor, publish, spelled, spellingGame } from '../support/publishing.js';
import { runSql } from '../support/scores.js';

const TABLES = ['authors', 'games', 'versions', 'results'];
const stored = async ({ DATABASE_URL }) =>
  JSON.stringify(
    await Promise.all(TABLES.map((table) => runSql(DATABASE_URL, `select * from ${table} order by 1, 2`))),
  );

test('every route refuses no key, a wrong one, a revoked one and another author’s, and changes nothing', async () => {
  const server = await start();
  const [author, other] = [await newAuthor(server, ADMIN_TOKEN), await newAuthor(server, ADMIN_TOKEN, 'Other')];
  const game = await publish(server, author.key);
  const { id: result } = (await game.handIn('Ada', spelled())).body;
  await server.ask('DELETE', `/authors/${author.id}/key`, { token: ADMIN_TOKEN });
  const before = await stored(server);

  const body = { game: spellingGame({ a: 'b', c: 'd' }), closed: true, name: 'Changed', ids: [result] };
  const [authors, admins] = [other.key, ADMIN_TOKEN];
  // Each has the valid keys that it refuses too.
  const routes = [
    ['GET /games'],
    ['POST /games'],
    [`PUT ${game.path}`, authors],
    [`DELETE ${game.path}`, authors],
    ...['GET', 'PATCH'].map((method) => [`${method} ${game.path}`, authors, admins]),
    ...['GET', 'PATCH', 'DELETE'].map((method) => [`${method} ${game.path}/results`, authors, admins]),
    [`GET ${game.path}/results.csv`, authors, admins],
    [`DELETE ${game.path}/results/${result}`, authors, admins],
    ...['GET /authors', 'POST /authors', 'GET /boards', 'GET /boards/any/export.csv'].map((route) => [route, authors]),
    ...[`POST /authors/${other.id}/key`, `DELETE /authors/${other.id}/key`].map((route) => [route, authors]),
    [`DELETE /authors/${other.id}`, authors],
  ];
  for (const [route, ...keys] of routes) {
    const [method, path] = route.split(' ');
    for (const token of [undefined, 'wrong', author.key, ...keys]) {
      const { status, text } = await server.ask(method, path, { token, body: method === 'GET' ? undefined : body });
      assert.deepEqual([route, token, status], [route, token, token ? 403 : 401]);
      assert.doesNotMatch(text, /Ada|Week 1/);
    }
  }
  assert.equal(await stored(server), before);
  assert.equal((await server.ask('GET', `/g/${game.id}`)).status, 200);
});

test('an author cannot reach another’s result through a game of her own', async () => {
  const server = await start();
  const [one, other] = [
    await publish(server, ADMIN_TOKEN),
    await publish(server, (await newAuthor(server, ADMIN_TOKEN)).key),
  ];
  const { id } = (await one.handIn('Ada', spelled())).body;
  assert.equal((await other.ask('DELETE', `/results/${id}`)).body.code, 'no-result');
  assert.equal((await other.ask('PATCH', '/results', { ids: [id], name: 'Eve' })).body.code, 'no-result');
  await other.ask('DELETE', '/results');
  assert.deepEqual(
    (await one.results()).map(({ name }) => name),
    ['Ada'],
  );
});

test('a new key reaches the same games, and the admin lists, changes and deletes them', async () => {
  const server = await start();
  const asAdmin = (method, path, body) => server.ask(method, path, { token: ADMIN_TOKEN, body });
  const author = await newAuthor(server, ADMIN_TOKEN);
  const game = await publish(server, author.key);
  const { key } = (await asAdmin('POST', `/authors/${author.id}/key`)).body;
  assert.equal((await game.ask('GET')).status, 403);
  assert.equal((await newAuthor(server, ADMIN_TOKEN)).code, 'same-name');
  const idsFor = async (token) => (await server.ask('GET', '/games', { token })).body.games.map(({ id }) => id);
  assert.deepEqual([await idsFor(key), await idsFor(ADMIN_TOKEN)], [[game.id], []]);

  await asAdmin('PUT', game.path, { game: spellingGame(undefined, { title: 'Mended' }) });
  const [listed] = (await asAdmin('GET', '/authors')).body.authors;
  assert.deepEqual([listed.name, listed.hasKey, listed.games[0].title], ['Ms Teacher', true, 'Mended']);
  assert.equal((await asAdmin('DELETE', `/authors/${author.id}`)).body.code, 'has-games');
  assert.deepEqual(await idsFor(key), [game.id]);
  assert.deepEqual(
    [(await asAdmin('DELETE', game.path)).status, (await asAdmin('DELETE', `/authors/${author.id}`)).status],
    [204, 204],
  );
  assert.equal((await asAdmin('POST', '/authors/owner/key')).status, 404);
});

test('the first start prints a token once, and no secret is stored or logged', async () => {
  const DATABASE_URL = await databases.create();
  const starts = () => start({ DATABASE_URL, ADMIN_TOKEN: '' });
  const copies = onPostgres ? await Promise.all([starts(), starts()]) : [await starts()];
  const tokens = copies.flatMap((copy) => /\/admin#token=(\w{40})\n/.exec(copy.log())?.[1] ?? []);
  assert.equal(tokens.length, 1);

  const server = await starts();
  const { key } = await newAuthor(server, tokens[0]);
  await publish(server, key);
  await server.ask('POST', '/games', { token: key, body: '{' });
  assert.doesNotMatch((await stored(server)) + server.log(), new RegExp(`${tokens[0]}|${key}`));

  const withOwn = await start({ DATABASE_URL });
  const statusOf = async (path, token) => (await withOwn.ask('GET', path, { token })).status;
  assert.deepEqual(
    [
      await statusOf('/authors', ADMIN_TOKEN),
      await statusOf('/authors', tokens[0]),
      await statusOf('/games', tokens[0]),
    ],
    [200, 403, 403],
  );
});

test('ORIGINS does not shut out the server’s own pages', async () => {
  const server = await start({ ORIGINS: 'https://a.example' });
  const game = await publish(server, ADMIN_TOKEN);
  const from = async (origin) =>
    (
      await server.ask('POST', `${game.path}/results`, {
        body: { name: 'Ada', record: spelled() },
        headers: { origin },
      })
    ).status;
  assert.deepEqual([await from(server.url), await from('https://b.example')], [200, 403]);
});

test('the site is served, and nothing beside it', async () => {
  const server = await start();
  for (const path of ['/', '/builder.html', '/manual/', '/dist/match-board.js', '/admin'])
    assert.deepEqual([path, (await server.ask('GET', path)).status], [path, 200]);
  for (const path of ['/package.json', '/..%2fpackage.json', '/scores.db', '/server/dist/main.js'])
    assert.deepEqual([path, (await server.ask('GET', path)).status], [path, 404]);
  for (const path of ['/builder.html', '/admin'])
    assert.match((await server.ask('GET', path)).headers.get('content-security-policy'), /frame-ancestors/);
  const { headers } = await server.ask('GET', '/dist/match-board.js');
  assert.deepEqual([headers.get('content-encoding'), headers.get('cache-control')], ['gzip', 'no-cache']);
  const again = await server.ask('GET', '/dist/match-board.js', { headers: { 'if-none-match': headers.get('etag') } });
  assert.equal(again.status, 304);
});
