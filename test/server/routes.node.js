// The leaderboards' routes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Papa from 'papaparse';
import { boardOf, replay } from 'playtag/rules';
import { ADMIN_TOKEN, databases, onPostgres, start } from '../support/databases.js';
import { newRun } from '../support/random-play.js';
import { launch, recordScoring, runSql } from '../support/scores.js';

const BOARD = boardOf(recordScoring(1), false);
const lines = ({ entries }) => entries.map(({ name, score }) => `${name} ${score}`);
const valid = { name: 'Ada', player: 'secret', record: recordScoring(3), fixedSeed: false };

test('works out the score and the board itself, and ranks the earlier of equal scores first', async () => {
  const server = await start();
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  const { body } = await server.post({ ...valid, score: 999, board: 'mine', record: { ...valid.record, score: 999 } });
  assert.deepEqual(body, { board: BOARD, id: body.id, score: 3, rank: 1, total: 1 });
  const receipts = [await server.save('Ben', 12), await server.save('Cy', 3), await server.save('Di', 1)];
  assert.deepEqual(
    receipts.map(({ rank, total }) => `${rank}/${total}`),
    ['1/2', '3/3', '4/4'],
  );
  const page = await server.read(BOARD, '?limit=3');
  assert.deepEqual([lines(page), page.total], [['Ben 12', 'Ada 3', 'Cy 3'], 4]);
  assert.deepEqual(Object.keys(page.entries[0]), ['id', 'name', 'score', 'savedAt']);
  const { found } = await server.read(BOARD, `?limit=1&ids=${receipts[2].id},gone`);
  assert.deepEqual([lines({ entries: found }), found[0].rank], [['Di 1'], 4]);
  assert.deepEqual(await server.read('no-such-board'), { entries: [], total: 0 });
});

test('has a board for each rule and fixed seed, and takes every version 1 record', async () => {
  const server = await start({ RATE_LIMIT: '2000' });
  const boardFor = async (record, fixedSeed) => (await server.post({ ...valid, record, fixedSeed })).body.board;
  const boards = [
    await boardFor(recordScoring(1, 'a'), false),
    await boardFor(recordScoring(1, 'b'), false),
    await boardFor(recordScoring(1, 'a'), true),
    await boardFor(recordScoring(1, 'b'), true),
    await boardFor(recordScoring(1, 'a', { cardCount: 5 }), false),
  ];
  assert.deepEqual(
    boards.map((board) => boards.indexOf(board)),
    [0, 0, 2, 3, 4],
  );
  const records = Object.values(JSON.parse(readFileSync('test/fixtures/v1/records.json', 'utf8')));
  for (const [index, { record }] of records.entries()) {
    const { outcome, score } = replay(record);
    const { body } = await server.post({ ...valid, player: `player-${index}`, record });
    assert.equal(body.score ?? body.code, outcome ? score : 'unfinished');
  }
});

test("keeps each player's and name's best, however many are sent at once", async () => {
  const server = await start();
  const scores = Array.from({ length: 20 }, (_, index) => 1 + ((index * 7) % 10));
  const receipts = await Promise.all(scores.map((score) => server.save('Ada', score)));
  assert.equal(new Set(receipts.map(({ id }) => id)).size, 1);
  const before = await server.read(BOARD);
  assert.deepEqual([lines(before), before.total], [['Ada 10'], 1]);
  assert.equal((await server.save(' ADA ', 10, 'secret-of-Ada')).score, 10);
  assert.deepEqual(await server.read(BOARD), before);
  await server.save('Ada', 2, 'another-browser');
  await server.save('Ben', 1, 'secret-of-Ada');
  assert.deepEqual(lines(await server.read(BOARD)), ['Ada 10', 'Ada 2', 'Ben 1']);
});

test('every answered save survives kill -9', async () => {
  const DATABASE_URL = await databases.create();
  const first = await launch({ DATABASE_URL });
  const answered = [];
  const keepSaving = async (worker) => {
    for (let count = 0; answered.length < 60; count++) answered.push((await first.save(`${worker}-${count}`, 2)).id);
    await first.kill();
  };
  await Promise.allSettled(['a', 'b', 'c', 'd'].map(keepSaving));
  const { entries, total } = await (await launch({ DATABASE_URL })).read(BOARD, '?limit=1000');
  const kept = answered.filter((id) => entries.some((entry) => entry.id === id));
  assert.deepEqual([kept.length >= 60, kept, total], [true, answered, entries.length]);
});

test('two copies share one database, and lose nothing', async () => {
  const DATABASE_URL = await databases.create();
  // Only PostgreSQL has a lock under which copies can migrate together.
  if (!onPostgres) await (await launch({ DATABASE_URL })).kill();
  const copies = await Promise.all([launch({ DATABASE_URL }), launch({ DATABASE_URL })]);
  await Promise.all(Array.from({ length: 80 }, (_, save) => copies[save % 2].save(`P${save >> 2}`, 1 + (save % 4))));
  for (const copy of copies) {
    const { entries, total } = await copy.read(BOARD, '?limit=100');
    assert.deepEqual([total, entries.map(({ score }) => score)], [20, Array(20).fill(4)]);
  }
});

test('names the cause of each bad request, and stores none of them', async () => {
  const server = await start();
  const { moves } = valid.record;
  for (const [body, status, code, cause] of [
    ['{"name": "Ada"', 400, 'bad-json', /not JSON/],
    ['null', 400, 'bad-json', /object/],
    [{ ...valid, name: 'x'.repeat(41) }, 400, 'bad-name', /40 characters/],
    [{ ...valid, name: ' \u200b\0' }, 400, 'bad-name', /missing/],
    [{ ...valid, name: ['Ada'] }, 400, 'bad-name', /missing/],
    [{ ...valid, player: '' }, 400, 'bad-player', /secret/],
    [{ ...valid, fixedSeed: 'no' }, 400, 'bad-seed', /true or false/],
    [{ ...valid, record: undefined }, 422, 'bad-record', /must be an object/],
    [{ ...valid, record: { ...valid.record, game: 'chess' } }, 422, 'bad-record', /unknown game "chess"/],
    [{ ...valid, record: { ...valid.record, moves: [[0, 99], ...moves] } }, 422, 'bad-record', /move 1 is illegal/],
    [{ ...valid, record: newRun('clicky-deck', 'a').record }, 422, 'unfinished', /unfinished/],
    [' '.repeat(5e6), 413, 'too-large', /256 kB/],
    [{ ...valid, padding: 'x'.repeat(256_000) }, 413, 'too-large', /256 kB/],
  ]) {
    const answer = await server.post(body);
    assert.deepEqual([answer.status, answer.body.code], [status, code]);
    assert.match(answer.body.message, cause);
  }
  const endless = new Blob([Buffer.alloc(300_000, ' ')]).stream();
  assert.equal((await fetch(`${server.url}/scores`, { method: 'POST', body: endless, duplex: 'half' })).status, 413);
  for (const [route, code] of [
    [`${BOARD}?limit=0`, 'bad-limit'],
    [`${BOARD}?limit=many`, 'bad-limit'],
    [`${BOARD}?ids=${Array(11).fill('a')}`, 'bad-ids'],
    ['a%00b', 'not-found'],
  ])
    assert.equal((await server.read(route)).code, code);
  assert.equal((await server.read(BOARD)).total, 0);
});

test('an entry is removed by its player or the admin, and by nobody else', async () => {
  const server = await start();
  const [ada, ben] = [await server.save('Ada', 2), await server.save('Ben', 1), await server.save('Cy', 1)];
  const remove = async ({ id }, token) => (await server.ask('DELETE', `/scores/${id}`, { token })).status;
  assert.deepEqual([await remove(ada), await remove(ada, 'secret-of-Ben')], [401, 403]);
  assert.deepEqual([await remove(ada, 'secret-of-Ada'), await remove(ada, 'secret-of-Ada')], [204, 404]);
  await Promise.all([remove(ben, ADMIN_TOKEN), remove(ben, ADMIN_TOKEN)]);
  const page = await server.read(BOARD);
  assert.deepEqual([lines(page), page.total], [['Cy 1'], 1]);
});

test('names stay text, and the admin alone lists and exports boards', async () => {
  const server = await start();
  const names = ['=1+1', '<b>"a", b</b>', "'); drop table scores; --", '😀'.repeat(40), 'سارة', '007'];
  for (const [index, name] of names.entries()) await server.save(name, 10 - index, 'secret');
  await server.post({ ...valid, name: 'A\0d\u202ea\ud83d' });
  const { entries } = await server.read(BOARD);
  assert.deepEqual(
    entries.map(({ name }) => name),
    [...names, 'Ada'],
  );
  const route = `/boards/${BOARD}/export.csv`;
  const { text } = await server.ask('GET', route, { token: ADMIN_TOKEN });
  const { data } = Papa.parse(text, { skipEmptyLines: true });
  assert.deepEqual([text[0], data[0]], ['\ufeff', ['rank', 'name', 'score', 'savedAt', 'id']]);
  assert.deepEqual(data[1], ['1', "'=1+1", '10', new Date(entries[0].savedAt).toISOString(), entries[0].id]);
  assert.deepEqual(
    data.slice(2).map(([, name]) => name),
    [...names.slice(1), 'Ada'],
  );
  const [{ board, total, savedAt }, ...others] = (await server.ask('GET', '/boards', { token: ADMIN_TOKEN })).body
    .boards;
  assert.deepEqual([board, total, savedAt, others], [BOARD, 7, entries.at(-1).savedAt, []]);
  const withOwnToken = await start({ ADMIN_TOKEN: '' });
  for (const path of [route, '/boards']) {
    assert.equal((await server.ask('GET', path, { token: 'secret' })).body.code, 'wrong-token');
    assert.equal((await withOwnToken.ask('GET', path, { token: 'undefined' })).status, 403);
  }
});

test('exports a large board whole and in order', async () => {
  const DATABASE_URL = await databases.create();
  const server = await start({ DATABASE_URL });
  await runSql(
    DATABASE_URL,
    `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < 12000)
     insert into scores select 'id' || n, 'large', 'hash', 'name' || n, 'name' || n, n % 3, n % 2 from numbers`,
  );
  await runSql(DATABASE_URL, "insert into boards values ('large', 12000)");
  const { text } = await server.ask('GET', '/boards/large/export.csv', { token: ADMIN_TOKEN });
  const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });
  const scores = data.map(({ score }) => score);
  assert.deepEqual([new Set(data.map(({ id }) => id)).size, data.at(-1).rank], [12_000, '12000']);
  assert.deepEqual(scores, scores.toSorted().reverse());
});

test('ranks stay exact on a large board, while entries come, move up and go', async () => {
  const DATABASE_URL = await databases.create();
  const server = await start({ DATABASE_URL });
  // Half have one of a few scores, and half a score of their own.
  await runSql(
    DATABASE_URL,
    `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < 9000)
     insert into scores select 'id' || n, '${BOARD}', 'hash', 'name' || n, 'name' || n, n % 11 + (n % 2) * n / 10000.0, n % 50 from numbers`,
  );
  await runSql(DATABASE_URL, `insert into boards values ('${BOARD}', 9000)`);
  const inOrder = async () =>
    (await runSql(DATABASE_URL, 'select id from scores order by score desc, saved_at, id')).map(({ id }) => id);
  for (const [turn, score] of [8, 5, 1, 2, 11, 3, 9, 6, 12, 4].entries()) {
    const { id, rank } = await server.save(`P${turn % 4}`, score);
    assert.equal(rank, (await inOrder()).indexOf(id) + 1);
    // The last entry of a block goes too.
    const ends = await runSql(DATABASE_URL, 'select id from rank_blocks');
    for (const gone of [`id${turn * 811 + 1}`, ends[turn % ends.length].id])
      await server.ask('DELETE', `/scores/${gone}`, { token: ADMIN_TOKEN });
    const order = await inOrder();
    const asked = Array.from({ length: 10 }, (_, each) => order[each * 890 + turn * 53]);
    const { found } = await server.read(BOARD, `?ids=${asked}`);
    assert.deepEqual(
      found.map((entry) => order[entry.rank - 1]),
      asked,
    );
  }
});

test('stores no secret and no address', async () => {
  const DATABASE_URL = await databases.create();
  await (await start({ DATABASE_URL })).save('Ada', 1);
  const stored = JSON.stringify(await runSql(DATABASE_URL, 'select * from scores'));
  assert.match(stored, /Ada/);
  assert.doesNotMatch(stored, /secret-of|127\.0\.0\.1/);
});

test('a class of 35 is under the limit, and a flood is not', async () => {
  const usual = await start();
  const saves = await Promise.all(Array.from({ length: 35 * 5 }, (_, save) => usual.save(`P${save % 35}`, 2)));
  assert.deepEqual(new Set(saves.map(({ score }) => score)), new Set([2]));

  const statuses = async (server, forwarded) => {
    const answers = [];
    for (const address of forwarded) answers.push(await server.post('{', { 'x-forwarded-for': address }));
    return answers.map(({ status, headers }) => `${status}${headers.has('retry-after') ? ' wait' : ''}`);
  };
  const direct = await start({ RATE_LIMIT: '1' });
  assert.deepEqual(await statuses(direct, ['a', 'b']), ['400', '429 wait']);
  assert.equal((await direct.read(BOARD)).total, 0);
  const proxied = await start({ RATE_LIMIT: '1', PROXY_HOPS: '1' });
  assert.deepEqual(await statuses(proxied, ['a', 'b', 'forged, a']), ['400', '400', '429 wait']);
  const withPorts = ['192.0.2.1:1001', '192.0.2.1:1002', '2001:db8::1', '[2001:db8::1]:1003', '2001:db8::2'];
  assert.deepEqual(await statuses(proxied, withPorts), ['400', '429 wait', '400', '429 wait', '400']);
});

test('answers any site, or only those in ORIGINS, with errors too', async () => {
  const allowed = async (server, origin, body = valid) => {
    const { status, headers } = await server.post(body, { origin });
    return [status, headers.get('access-control-allow-origin')];
  };
  assert.deepEqual(await allowed(await start(), 'https://any.example', '{'), [400, '*']);
  const server = await start({ ORIGINS: 'https://a.example/, https://b.example' });
  assert.deepEqual(await allowed(server, 'https://c.example'), [403, null]);
  assert.equal((await server.read(BOARD)).total, 0);
  assert.deepEqual(await allowed(server, 'https://a.example'), [200, 'https://a.example']);
});

test('replays an outside game whose rules it is given', async () => {
  const record = { version: 1, game: 'one-press', seed: 'a', options: {}, moves: [[10, 7]], durationMs: 10 };
  const server = await start({ RULES: 'test/support/one-press.js' });
  assert.equal((await server.post({ ...valid, record })).body.score, 3.5);
});

test('says why it does not start, and stops cleanly', async () => {
  await assert.rejects(start({ PORT: 'eighty' }), /PORT is "eighty"/);
  await assert.rejects(start({ ORIGINS: 'example.org' }), /"example.org", which is not an origin/);
  await assert.rejects(start({ DATABASE_URL: 'mysql://localhost/scores' }), /postgres:\/\//);
  await assert.rejects(
    start({ DATABASE_URL: '/no/such/folder/scores.db' }),
    /the folder \/no\/such\/folder does not exist/,
  );
  await assert.rejects(start({ PUBLIC_URL: 'https://example.org/games' }), /no path/);
  await assert.rejects(start({ RULES: 'test/support/read.js' }), /exports no game/);
  const DATABASE_URL = await databases.create();
  const server = await start({ DATABASE_URL });
  await assert.rejects(start({ PORT: server.port }), /address already in use/);
  await server.save('Ada', 1);
  assert.equal(await server.kill('SIGTERM'), 0);
  await runSql(DATABASE_URL, "insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')");
  await assert.rejects(start({ DATABASE_URL }), /999-later/);
});

test('a database of schema 1 opens whole', async () => {
  const DATABASE_URL = await databases.create();
  for (const statement of readFileSync('test/fixtures/score-database-1.sql', 'utf8').split(';').slice(0, -1))
    await runSql(DATABASE_URL, statement);
  const server = await start({ DATABASE_URL });
  const { entries } = await server.read(BOARD);
  assert.deepEqual(entries, [{ id: 'first', name: 'Zoë', score: 4, savedAt: 1930824000000 }]);
  assert.deepEqual(await server.save('ZOË', 5, 'secret'), { board: BOARD, id: 'first', score: 5, rank: 1, total: 1 });
});

if (onPostgres) {
  test('answers 503 while PostgreSQL is down, and goes on once it is back', async () => {
    const server = await start();
    await server.save('Ada', 2);
    await databases.crash();
    const { status, body } = await server.post(valid);
    await databases.restart();
    assert.deepEqual([status, body.code], [503, 'unavailable']);
    assert.equal((await server.save('Ben', 1)).total, 2);
  });
}
