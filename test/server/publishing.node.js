// Published games and their results.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Papa from 'papaparse';
import { languages } from '../../tools/build/folders.js';
import { ADMIN_TOKEN, databases, onPostgres, start } from '../support/databases.js';
import { dataUrl, newAuthor, pageDataOf, publish, spelled, spellingGame, WORDS } from '../support/publishing.js';
import { recordScoring, runSql } from '../support/scores.js';
import { spellRun } from '../support/spelling.js';

const lines = (results) => results.map(({ name, grade }) => `${name} ${grade}`);
const csvOf = async (game) =>
  Papa.parse((await game.ask('GET', '/results.csv')).text, { header: true, skipEmptyLines: true }).data;
const withPicture = (image, more) => {
  const game = spellingGame(undefined, more);
  game.cards[0].front.image = image;
  return game;
};

async function published(game, environment) {
  const server = await start(environment);
  return [server, await publish(server, (await newAuthor(server, ADMIN_TOKEN)).key, game)];
}

test('a game gets a short link, which works as it is read out', async () => {
  const [server, game] = await published();
  assert.match(game.url, new RegExp(`^${server.url}/g/[2-9b-z]{10}$`));
  for (const typed of [game.id.toUpperCase(), `${game.id}/`, `${game.id}.`])
    assert.equal((await fetch(`${server.url}/g/${typed}`)).url, game.url);
  const missing = await server.ask('GET', '/g/2222222222');
  assert.deepEqual([missing.status, /There is no such game/.test(missing.text)], [404, true]);
  const [, elsewhere] = await published(undefined, { PUBLIC_URL: 'https://games.example.org/' });
  assert.equal(elsewhere.url, `https://games.example.org/g/${elsewhere.id}`);
});

test('pictures and sounds are served apart, come back whole, and go some hours after they are taken off', async () => {
  const bytes = Buffer.from(Array.from({ length: 512 }, (_, each) => each % 256));
  const given = withPicture(dataUrl('image/png', bytes), {
    track: { name: 'music', url: dataUrl('audio/wav', 'RIFF sound') },
  });
  const [server, game] = await published(given);
  const { cards, track } = (await pageDataOf(server, game.id)).game;
  const picture = await fetch(server.url + cards[0].front.image);
  assert.deepEqual(
    [picture.headers.get('content-type'), Buffer.from(await picture.arrayBuffer())],
    ['image/png', bytes],
  );
  const piece = await server.ask('GET', track.url, { headers: { range: 'bytes=0-3' } });
  assert.deepEqual([piece.status, piece.text, piece.headers.get('content-range')], [206, 'RIFF', 'bytes 0-3/10']);

  const back = (await game.ask('GET')).body.game;
  assert.deepEqual([back.cards, back.track], [given.cards, given.track]);
  assert.equal((await game.ask('PUT', '', { game: back })).body.version, 1);
  await game.ask('PUT', '', { game: spellingGame() });
  assert.equal((await server.ask('GET', cards[0].front.image)).status, 200);
  await runSql(server.DATABASE_URL, 'update media set dropped_at = dropped_at - 4 * 3600000');
  assert.equal((await server.ask('GET', cards[0].front.image)).status, 404);
});

test('names the cause of each game that it refuses, and keeps none of them', async () => {
  const server = await start({ FILE_MB: '1', GAME_MB: '2', AUTHOR_MB: '3' });
  const picture = (bytes, fill = 0) => dataUrl('image/png', Buffer.alloc(bytes, fill));
  const large = (bytes) => {
    const game = spellingGame();
    for (const card of [0, 1, 2]) game.cards[card].front.image = picture(bytes, card);
    return game;
  };
  const post = (game) => server.ask('POST', '/games', { token: ADMIN_TOKEN, body: { game } });
  for (const [game, status, cause] of [
    [undefined, 400, /game is missing/],
    [{ tag: 'chess' }, 422, /no game that this site knows/],
    [spellingGame({ one: 'card' }), 422, /at least two cards/],
    [spellingGame({ ...WORDS, long: 'x'.repeat(501) }), 422, /card 5.*500 characters/],
    [withPicture('apple.png'), 422, /The picture on card 1 is missing/],
    [withPicture('/g/other/media/abc'), 422, /The picture on card 1 is missing/],
    [withPicture('data:image/png;base64,%%%'), 422, /damaged/],
    [withPicture(dataUrl('text/html', '<script></script>')), 422, /not a picture/],
    [withPicture(picture(1.2e6)), 413, /The picture on card 1 has 1.2 MB, and the limit is 1 MB/],
    [large(0.68e6), 413, /The game has 2.1 MB, and the limit is 2 MB/],
    [large(1e6), 413, /the limit is 2 MB/],
  ]) {
    const { status: answered, body } = await post(game);
    assert.match(body.message, cause);
    assert.equal(answered, status);
  }
  const together = await Promise.all([1, 2, 3].map(() => post(large(0.4e6))));
  assert.deepEqual(together.map(({ body }) => body.code ?? 'published').sort(), ['no-room', 'published', 'published']);
  const { games } = (await server.ask('GET', '/games', { token: ADMIN_TOKEN })).body;
  assert.deepEqual(
    games.map(({ bytes }) => Math.round(bytes / 1e5)),
    [12, 12],
  );
  await server.ask('DELETE', `/games/${games[0].id}`, { token: ADMIN_TOKEN });
  assert.equal((await post(large(0.4e6))).status, 200);
});

test('marks a record itself, against that game’s cards and rules', async () => {
  const [server, game] = await published();
  const answer = await game.handIn('Ada', { ...spelled({ receive: 'recieve' }), grade: 100 });
  assert.deepEqual(answer.body, { id: answer.body.id, grade: 75 });
  const forged = spelled({}, { ...WORDS, get: 'x' });
  for (const [name, record, code] of [
    [' ', spelled(), 'bad-name'],
    ['Eve', undefined, 'bad-record'],
    ['Eve', spellRun(Object.entries(WORDS).map(([text, match]) => ({ text, match }))).record, 'bad-record'],
    ['Eve', { ...forged, deck: spelled().deck }, 'bad-record'],
    ['Eve', forged, 'other-game'],
    ['Eve', spelled({}, WORDS, { cardCount: 2 }), 'other-game'],
    ['Eve', spelled({}, WORDS, { marking: 'lenient' }), 'other-game'],
    ['Eve', recordScoring(3), 'other-game'],
  ])
    assert.equal((await game.handIn(name, record)).body.code, code);
  const [result, ...others] = await game.results();
  assert.deepEqual([result.missed, others], [[{ card: 'get – receive', typed: ['recieve'] }], []]);
  const lost = await server.ask('POST', '/games/none/results', { body: { name: 'Ada', record: spelled() } });
  assert.equal(lost.body.code, 'no-game');
});

test('a mended game keeps its link, and results are marked against the cards as they were', async () => {
  const [misspelt, mended] = [{ ...WORDS, odd: 'wierd' }, WORDS];
  const [server, game] = await published(spellingGame(misspelt));
  await game.handIn('Before', spelled({ wierd: 'weird' }, misspelt));
  assert.equal((await game.ask('PUT', '', { game: spellingGame(mended), version: 1 })).body.url, game.url);
  assert.equal((await pageDataOf(server, game.id)).game.cards[3].back.text, 'weird');
  await game.handIn('Meanwhile', spelled({}, misspelt));
  await game.handIn('After', spelled({ weird: 'wierd' }, mended));
  assert.deepEqual(
    (await game.results()).map(({ grade, version, missed }) => [grade, version, missed[0]?.card]),
    [
      [75, 1, 'odd – wierd'],
      [100, 1, undefined],
      [75, 2, 'odd – weird'],
    ],
  );
  assert.equal((await game.ask('PUT', '', { game: spellingGame(misspelt), version: 1 })).body.code, 'changed');
});

test('a result counts once, however it is sent again, also after a merge or a removal', async () => {
  const [, game] = await published();
  const [first, second] = [spelled(), spelled({ weird: 'wierd' })];
  const answers = await Promise.all(['Jon', 'JON', ' Jon', 'Jon'].map((name) => game.handIn(name, first)));
  const { id } = (await game.handIn('Jon', second)).body;
  assert.equal(new Set(answers.map(({ body }) => body.id)).size, 1);
  await game.ask('PATCH', '/results', { ids: [answers[0].body.id], name: 'John' });
  await game.ask('DELETE', `/results/${id}`);
  for (const record of [first, second]) assert.equal((await game.handIn('Jon', record)).status, 200);
  const { body } = await game.ask('GET', '/results');
  assert.deepEqual([lines(body.results), body.game.results], [['John 100'], 1]);
  await game.handIn('jon', spelled({ weird: 'wierd' }));
  assert.deepEqual(lines(await game.results()), ['John 100', 'John 75']);
});

test('the CSV has first, best and latest, who is missing, and only text', async () => {
  const [, game] = await published();
  await game.ask('PATCH', '', { classList: ['Ada', 'Ben', 'ada', '=Cy'] });
  const copied = spelled();
  await game.handIn('ADA', spelled({ receive: 'recieve', weird: '=1+1' }));
  await game.handIn('ada', copied);
  await game.handIn('Ada', spelled({ receive: 'recieve' }));
  await game.ask('PATCH', '', { dueAt: (await game.results()).at(-1).arrivedAt });
  await game.handIn('@Eve', copied);
  const columns = ['Name', 'First grade', 'Best grade', 'Latest grade', 'Tries', 'Typed', 'Remark'];
  assert.deepEqual(
    (await csvOf(game)).map((row) => columns.map((column) => row[column])),
    [
      ["'@Eve", '100', '100', '100', '1', '', 'Not on the class list. Late. The very same game as ada'],
      ['Ada', '50', '100', '75', '3', 'get – receive: recieve | odd – weird: =1+1', 'The very same game as @Eve'],
      ['Ben', '', '', '', '0', '', 'Missing'],
      ["'=Cy", '', '', '', '0', '', 'Missing'],
    ],
  );
});

for (const [how, closing] of [
  ['by hand', { closed: true }],
  ['by its due date', { dueAt: 1000, closesWhenDue: true }],
])
  test(`a game that is closed ${how} shows no card or name, and takes no new result`, async () => {
    const [server, game] = await published();
    const [early, late] = [spelled(), spelled()];
    await game.handIn('Ada', early);
    await game.ask('PATCH', '', { classList: ['Ada'], ...closing });
    const { text } = await server.ask('GET', `/g/${game.id}`);
    assert.deepEqual([/This game is closed/.test(text), /receive|Ada/.test(text)], [true, false]);
    assert.deepEqual(
      [(await game.handIn('Ada', early)).status, (await game.handIn('Ben', late)).body.code],
      [200, 'closed'],
    );
    await game.ask('PATCH', '', { closed: false, closesWhenDue: false });
    assert.equal((await game.handIn('Ben', late)).status, 200);
    assert.equal((await game.ask('PATCH', '', { dueAt: 'Friday' })).body.code, 'bad-due-at');
  });

test('the CSV says whose best try has not passed', async () => {
  const [, game] = await published(spellingGame(undefined, { passGrade: '80' }));
  for (const [name, slips] of [['Ada', { weird: 'x' }], ['Ada'], ['Ben', { weird: 'x' }]])
    await game.handIn(name, spelled(slips));
  assert.deepEqual(
    (await csvOf(game)).map(({ Remark }) => Remark),
    ['', 'Not passed'],
  );
});

test('deleting a game leaves nothing of it', async () => {
  const [server, game] = await published(spellingGame(undefined, { looks: { logo: dataUrl('image/png', 'a') } }));
  await game.handIn('Ada', spelled());
  assert.deepEqual([(await game.ask('DELETE')).status, (await server.ask('GET', `/g/${game.id}`)).status], [204, 404]);
  for (const table of ['games', 'versions', 'media', 'results'])
    assert.deepEqual(await runSql(server.DATABASE_URL, `select * from ${table}`), []);
});

test('results cross between copies, and none is lost or doubled when one is killed', async () => {
  const [first, game] = await published();
  const second = await start({ DATABASE_URL: first.DATABASE_URL });
  const key = (
    await first.ask(
      'POST',
      `/authors/${(await first.ask('GET', '/authors', { token: ADMIN_TOKEN })).body.authors[0].id}/key`,
      { token: ADMIN_TOKEN },
    )
  ).body.key;
  const watch = (etag = '') =>
    second.ask('GET', `${game.path}/results`, { token: key, headers: { 'if-none-match': etag } });
  const etag = (await watch()).headers.get('etag');
  assert.equal((await watch(etag)).status, 304);
  await game.handIn('First', spelled());
  assert.deepEqual(lines((await watch(etag)).body.results), ['First 100']);

  let answered = 0;
  const handIn = async (_, pupil) => {
    const [name, record] = [`P${pupil}`, spelled()];
    const { status } = await game.handIn(name, record).catch(() => game.handIn(name, record, second));
    if (++answered === 15) await first.kill();
    return status;
  };
  assert.deepEqual(new Set(await Promise.all(Array.from({ length: 60 }, handIn))), new Set([200]));
  const { body } = await watch();
  assert.deepEqual([body.results.length, new Set(lines(body.results)).size, body.game.results], [61, 61, 61]);
});

test('a game’s page has its words in every language', async () => {
  const [server, game] = await published();
  const { words: english } = await pageDataOf(server, game.id);
  for (const lang of languages()) {
    await game.ask('PUT', '', { game: spellingGame(undefined, { lang }) });
    const { words } = await pageDataOf(server, game.id);
    const untranslated = Object.keys(english).filter(
      (key) => key !== 'start' && (!words[key] || words[key] === english[key]),
    );
    assert.deepEqual([words.lang, untranslated, words.due.includes('{date}')], [lang, [], true]);
  }
});

test('a database of schema 2 opens whole', async () => {
  const DATABASE_URL = await databases.create();
  const sql = readFileSync('test/fixtures/score-database-2.sql', 'utf8');
  // The two write bytes differently.
  for (const statement of (onPostgres ? sql.replace(/X'(\w+)'/gi, "'\\x$1'") : sql).split(';\n').slice(0, -1))
    await runSql(DATABASE_URL, statement);
  const server = await start({ DATABASE_URL, ADMIN_TOKEN: '' });
  const ask = async (method, path, body) => (await server.ask(method, path, { token: 'the-author-key', body })).body;
  const [{ id }] = (await ask('GET', '/games')).games;
  assert.equal((await ask('GET', `/games/${id}`)).game.looks.logo, dataUrl('image/png', 'logo'));
  await ask('POST', `/games/${id}/results`, { name: 'Ben', record: spelled() });
  const { game, results } = await ask('GET', `/games/${id}/results`);
  assert.deepEqual(
    [game.classList, game.dueAt, lines(results)],
    [['Zoë', 'Ben'], 1930824000000, ['Zoë 75', 'Ben 100']],
  );
  assert.deepEqual(results[0].missed, [{ card: 'get – receive', typed: ['recieve'] }]);
  assert.equal((await server.ask('GET', '/authors', { token: 'the-made-token' })).status, 200);
});
