// A published game's leaderboard, prize, counts and embedding.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Papa from 'papaparse';
import { boardOf } from 'playtag/rules';
import { CONSENT, PRIZE, quickGame, withCampaign } from '../support/campaigns.js';
import { ADMIN_TOKEN, databases, start } from '../support/databases.js';
import { dataUrl, newAuthor, pageDataOf, spelled, spellingGame, WORDS } from '../support/publishing.js';
import { runSql } from '../support/scores.js';

const BOARD = boardOf(spelled(), false);
const CODES = ['CODE-A', 'CODE-B', 'CODE-C'];
const TABLES =
  `games versions media campaigns codes claims starts counts approvals boards board_details scores held_scores entry_details plays
  removals`.split(/\s+/);
const everything = async ({ DATABASE_URL }) =>
  Object.fromEntries(
    await Promise.all(TABLES.map(async (table) => [table, await runSql(DATABASE_URL, `select * from ${table}`)])),
  );

test('a published board takes only a game that the server has seen start and finish, with its own cards and rules', async () => {
  const { server, game, post, played } = await withCampaign({ sharesBoard: true });
  const save = async (record, name = 'Ada') =>
    (await post('scores', { name, player: name, record, fixedSeed: true })).body;
  assert.equal((await save(quickGame())).code, 'no-start');
  assert.equal((await save(spelled({}, WORDS, { marking: 'lenient' }))).code, 'other-game');
  const record = await played();
  assert.deepEqual([(await save(record)).rank, (await save(record, 'Ben')).code], [1, 'already-counted']);
  // The plain route has a board of its own.
  await server.post({ name: 'Eve', player: 'eve', record: quickGame() });
  const { entries } = (await server.ask('GET', `${game.path}/boards/${BOARD}`)).body;
  assert.deepEqual(
    entries.map(({ name }) => name),
    ['Ada'],
  );
  const replay = (await server.ask('GET', `/scores/${entries[0].id}/replay`, { token: ADMIN_TOKEN })).body;
  assert.deepEqual([replay.record.moves, replay.game.title, replay.serverMs >= 0], [record.moves, 'Week 1', true]);

  await game.ask('PUT', '/campaign', {});
  for (const path of [`${game.path}/boards/${BOARD}`, `/boards/${game.id}.${BOARD}`])
    assert.equal((await server.ask('GET', path)).status, 404);
});

test('a start is for one game with its seed, which cannot finish sooner than it was played', async () => {
  const { server, post } = await withCampaign({ sharesBoard: true });
  const record = spelled();
  const { start } = (await post('starts', { seed: record.seed })).body;
  const finish = async (given) => (await post('finishes', { start, record: given })).body.code ?? 'finished';
  const atOnce = { ...record, moves: record.moves.map(([, move]) => [0, move]), durationMs: 0 };
  assert.deepEqual(
    [await finish(record), await finish(atOnce), await finish(quickGame())],
    ['too-early', 'too-fast', 'no-start'],
  );
  await runSql(server.DATABASE_URL, `update starts set started_at = started_at - ${record.durationMs}`);
  const another = { ...quickGame(), seed: record.seed };
  assert.deepEqual(
    [await finish(record), await finish(record), await finish(another)],
    ['finished', 'finished', 'no-start'],
  );
});

test('a record from a challenge’s link gets no prize or place, with no start or with a new one', async () => {
  const { post, played, claim } = await withCampaign({ prize: PRIZE, codes: CODES, sharesBoard: true });
  const record = await played();
  const copy = structuredClone(record);
  const { start } = (await post('starts', { seed: copy.seed })).body;
  assert.equal((await post('finishes', { start, record: copy })).body.code, 'already-counted');
  for (const given of [undefined, start])
    for (const route of ['scores', 'claims']) {
      const body = {
        name: 'Eve',
        player: 'eve',
        email: 'eve@example.org',
        consent: CONSENT,
        record: copy,
        start: given,
      };
      assert.equal((await post(route, body)).body.code, 'no-start');
    }
  assert.equal(await claim('ada@example.org', record), 'CODE-A');
});

test('cards that were replaced hours ago, and a day that has not begun, no longer finish', async () => {
  const daily = (words) => spellingGame(words, { settings: { seed: 'daily' } });
  const { server, game, post } = await withCampaign({ sharesBoard: true }, daily());
  const finish = async (seed) => {
    const { start } = (await post('starts', { seed })).body;
    return (await post('finishes', { start, record: { ...quickGame(), seed } })).body.code ?? 'finished';
  };
  await game.ask('PUT', '', { game: daily({ a: 'b', c: 'd' }) });
  assert.deepEqual([await finish('2021-03-09'), await finish('2999-03-09')], ['finished', 'other-game']);
  await runSql(server.DATABASE_URL, 'update versions set replaced_at = replaced_at - 4 * 3600000');
  assert.equal(await finish('2021-03-10'), 'other-game');
});

test('each address gets one code and the same again, one game gets one, and players are told when none is left', async () => {
  const { server, game, played, claim, post } = await withCampaign({
    prize: PRIZE,
    codes: [...CODES.slice(0, 2), CODES[0]],
  });
  const first = await played();
  assert.deepEqual(
    [await claim('Ada.L@gmail.com', first), await claim(' ada.l@GMAIL.com ', first)],
    ['CODE-A', 'CODE-A'],
  );
  assert.equal(await claim('other@example.org', first), 'already-claimed');
  const second = await played();
  assert.deepEqual(
    [await claim('adal+more@googlemail.com', second), await claim('other@example.org', second)],
    ['CODE-A', 'already-claimed'],
  );
  assert.equal((await pageDataOf(server, game.id)).offer.prize.isLeft, true);
  assert.doesNotMatch(
    (await server.ask('GET', `/g/${game.id}`)).text + (await post('starts', { seed: 'a' })).text,
    /CODE-/,
  );

  assert.deepEqual(
    [await claim('ben@example.org', await played()), await claim('cy@example.org', await played())],
    ['CODE-B', 'none-left'],
  );
  assert.deepEqual(
    [(await pageDataOf(server, game.id)).offer.prize.isLeft, await claim('ben@example.org', await played())],
    [false, 'CODE-B'],
  );
  assert.deepEqual((await game.ask('PUT', '/campaign', { prize: PRIZE, codes: CODES })).body, { added: 1 });
  assert.equal(await claim('cy@example.org', await played()), 'CODE-C');
});

test('a claim needs an address, the consent, and a game that earns the prize', async () => {
  const prize = { ...PRIZE, leastScore: 400, sharedCode: 'SHARED' };
  const { server, game, played, claim, post, report } = await withCampaign({ prize });
  const record = await played();
  assert.equal(await claim('ada@example', record), 'bad-email');
  for (const consent of [undefined, true, 'Something else'])
    assert.equal((await post('claims', { email: 'ada@example.org', consent, record })).body.code, 'bad-consent');
  assert.equal(await claim('ada@example.org', quickGame()), 'no-start');
  assert.equal(await claim('ada@example.org', await played(quickGame({ weird: 'wierd' }))), 'no-prize');
  assert.doesNotMatch((await server.ask('GET', `/g/${game.id}`)).text, /SHARED/);
  // The page that is open shows the text as it was.
  await game.ask('PUT', '/campaign', { prize: { ...prize, consent: 'New text' } });
  assert.deepEqual(
    [await claim('ada@example.org', record), await claim('ben@example.org', await played())],
    ['SHARED', 'SHARED'],
  );
  assert.deepEqual(
    (await report()).claims.map(({ consent }) => consent),
    [CONSENT, CONSENT],
  );
});

test('two copies never give one code twice', async () => {
  const codes = Array.from({ length: 12 }, (_, code) => `CODE-${code}`);
  const { server, played, claim } = await withCampaign({ prize: PRIZE, codes });
  const copies = [server, await start({ DATABASE_URL: server.DATABASE_URL })];
  const records = await Promise.all(Array.from({ length: 20 }, () => played()));
  const asked = records.flatMap((record, winner) =>
    copies.map((copy) => claim(`w${winner}@example.org`, record, copy)),
  );
  const given = (await Promise.all(asked)).filter((code) => code !== 'none-left');
  assert.deepEqual(given.toSorted(), [...codes, ...codes].sort());
});

test('the author counts, exports and forgets, and nothing else of a visitor is stored', async () => {
  const { server, game, played, claim, post, report } = await withCampaign({
    prize: PRIZE,
    codes: CODES,
    sharesBoard: true,
  });
  for (let view = 0; view < 3; view++) assert.equal((await post('views')).headers.get('set-cookie'), null);
  await post('starts', { seed: 'given up' });
  const record = await played();
  await claim('=ada@example.org', record);
  await post('scores', { name: 'Ada Winner', player: 'secret', record });
  await claim('=ada@example.org', await played());
  const { days, claims, claimCount, codesLeft } = await report();
  const totals = ['views', 'starts', 'finishes', 'claims'].map((each) => days.reduce((sum, day) => sum + day[each], 0));
  assert.deepEqual([totals, claimCount, codesLeft], [[3, 3, 2, 1], 1, 2]);
  const [, row] = Papa.parse((await game.ask('GET', '/claims.csv')).text).data;
  assert.deepEqual([row[0], row[1], row[4]], ["'=ada@example.org", 'CODE-A', CONSENT]);
  assert.deepEqual((await game.ask('GET', `/claims/${claims[0].id}/replay`)).body.record.moves, record.moves);

  await game.ask('DELETE', `/claims/${claims[0].id}`);
  assert.doesNotMatch(JSON.stringify(await everything(server)), /ada@|Ada Winner|127\.0\.0\.1|"moves/);
  assert.deepEqual(
    [await claim('ben@example.org', record), await claim('ben@example.org', await played())],
    ['already-claimed', 'CODE-B'],
  );
  await game.ask('DELETE');
  assert.deepEqual(
    Object.entries(await everything(server)).filter(([, rows]) => rows.length),
    [],
  );
});

test('a day is the author’s own', async () => {
  const server = await start();
  const days = [];
  for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Nowhere/Known']) {
    const { id } = (
      await server.ask('POST', '/games', { token: ADMIN_TOKEN, body: { game: spellingGame(), timeZone } })
    ).body;
    await server.ask('POST', `/games/${id}/views`);
    days.push((await server.ask('GET', `/games/${id}/campaign`, { token: ADMIN_TOKEN })).body.days[0].day);
  }
  // These two are 25 hours apart.
  assert.ok(days[0] > days[1] && days.every((day) => /^\d{4}-\d\d-\d\d$/.test(day)), String(days));
});

test('a campaign and its boards are their author’s, and winners not even the admin’s', async () => {
  const { server, key, game, played, claim, post, report } = await withCampaign({
    prize: PRIZE,
    codes: CODES,
    sharesBoard: true,
  });
  const record = await played();
  await claim('ada@example.org', record);
  const { id: entry, board } = (await post('scores', { name: 'Ada', player: 'secret', record })).body;
  const claimed = `${game.path}/claims/${(await report()).claims[0].id}`;
  const other = (await newAuthor(server, ADMIN_TOKEN, 'Other')).key;
  const plain = await server.save('Ben', 2);
  const before = await everything(server);
  const routes = [
    ...[
      `GET ${game.path}/campaign`,
      `PUT ${game.path}/campaign`,
      `DELETE ${game.path}/codes`,
      `GET ${game.path}/claims.csv`,
    ].map((route) => [route, ADMIN_TOKEN]),
    ...[`GET ${claimed}/replay`, `DELETE ${claimed}`].map((route) => [route, ADMIN_TOKEN]),
    [`GET ${game.path}/boards`],
    ...[
      [board, entry],
      [plain.board, plain.id, key],
    ].flatMap(([board, entry, ...keys]) =>
      [
        ...[
          `GET /boards/${board}/entries`,
          `GET /boards/${board}/export.csv`,
          `PATCH /boards/${board}`,
          `DELETE /boards/${board}`,
        ],
        ...[
          `PATCH /scores/${entry}`,
          `DELETE /scores/${entry}`,
          `DELETE /scores/${entry}/player`,
          `GET /scores/${entry}/replay`,
        ],
      ].map((route) => [route, ...keys]),
    ),
  ];
  for (const [route, ...keys] of routes) {
    const [method, path] = route.split(' ');
    for (const token of [undefined, 'wrong', other, ...keys]) {
      const body = method === 'GET' ? undefined : { shown: false, approvesNames: true };
      assert.deepEqual(
        [route, token, (await server.ask(method, path, { token, body })).status],
        [route, token, token ? 403 : 401],
      );
    }
  }
  assert.deepEqual(await everything(server), before);
  assert.deepEqual((await server.ask('DELETE', `/scores/${entry}/player`, { token: key })).body, { removed: 1 });
});

test('a campaign that would mislead is refused, with its cause', async () => {
  const { game } = await withCampaign({});
  for (const [settings, cause] of [
    [{ prize: { name: 'A mug' } }, /consent text is missing/],
    [{ prize: { ...PRIZE, name: ' ' } }, /name is missing/],
    [{ page: 'javascript:alert(1)' }, /web address/],
    [{ codes: ['x'.repeat(201)] }, /longer than 200/],
  ])
    assert.match((await game.ask('PUT', '/campaign', settings)).body.message, cause);
});

test('a link offers oEmbed and a preview, in which a title stays text', async () => {
  const data = spellingGame(undefined, { title: 'Win "<b>" $& more', looks: { logo: dataUrl('image/png', 'logo') } });
  const { server, game } = await withCampaign({ prize: PRIZE }, data);
  const { text } = await server.ask('GET', `/g/${game.id}`);
  const tags = Object.fromEntries(
    [...text.matchAll(/property="og:(\w+)" content="(.*?)"/g)].map(([, name, value]) => [name, value]),
  );
  const title = 'Win &quot;&lt;b&gt;&quot; $&amp; more';
  assert.deepEqual(
    [tags.title, tags.description, tags.url, await (await fetch(tags.image)).text()],
    [title, '10% off', game.url, 'logo'],
  );
  const [, address] = /json\+oembed"\s+href="(.*?)"/.exec(text);
  const answer = await (await fetch(`${address}&maxwidth=500&maxheight=600`)).json();
  assert.deepEqual([answer.version, answer.type, answer.width, answer.height], ['1.0', 'rich', 500, 600]);
  assert.match(
    answer.html.replace(/\s+/g, ' '),
    new RegExp(`^<iframe src="${game.url}" title="Win &quot;.*" width="100%" height="600"`),
  );
  const statuses = [
    `${address}&format=xml`,
    `${server.url}/oembed?url=${server.url}/g/none`,
    `${server.url}/oembed`,
    `${server.url}/assets/preview.png`,
  ];
  assert.deepEqual(await Promise.all(statuses.map(async (url) => (await fetch(url)).status)), [501, 404, 404, 200]);
});

test('a database of schema 3 opens whole', async () => {
  const DATABASE_URL = await databases.create();
  const sql = readFileSync('test/fixtures/score-database-3.sql', 'utf8');
  for (const statement of sql.split(';\n').slice(0, -1)) await runSql(DATABASE_URL, statement);
  const server = await start({ DATABASE_URL });
  const ask = async (path) => (await server.ask('GET', path, { token: 'the-author-key' })).body;
  const [{ id }] = (await ask('/games')).games;
  const { prize, codesLeft, claims, days, approvesNames } = await ask(`/games/${id}/campaign`);
  assert.deepEqual(
    [prize.name, codesLeft, claims[0].email, days[0].claims, approvesNames],
    ['10% off', 1, 'zoe@example.org', 1, true],
  );
  const [{ board }] = (await ask(`/games/${id}/boards`)).boards;
  const { held } = await ask(`/boards/${board}/entries`);
  assert.deepEqual([held[0].name, (await ask(`/scores/${held[0].id}/replay`)).record.moves.length], ['Zoë', 4]);
});
