// A plain leaderboard on default settings, and its owner.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boardOf } from 'playtag/rules';
import { Run } from '../../lib/core/run.js';
import { PLAYERS } from '../../lib/generated/players.js';
import { ADMIN_TOKEN, start } from '../support/databases.js';
import { newRun, RULES } from '../support/random-play.js';
import { recordScoring, runSql } from '../support/scores.js';

const BOARD = boardOf(recordScoring(1), false);
const namesOn = async (server, board = BOARD) =>
  (await server.read(board, '?limit=100')).entries.map(({ name }) => name);
const asAdmin = (server) => (method, path, body) => server.ask(method, path, { token: ADMIN_TOKEN, body });

let seeds = 0;

/** A flawless game, with these waits in turn before its moves. */
function won(tag, waits, { deal, ...options } = {}) {
  const usual = newRun(tag, `seed-${seeds++}`, options);
  const run = deal ? new Run(RULES[tag], { ...usual.setup, deal: deal(usual.setup.deal) }) : usual;
  while (!run.state.outcome) {
    const choice = PLAYERS[tag](run.state, 'won', run.durationMs);
    const waitMs = choice?.move === 3 && tag === 'reflex-pad' ? 0 : waits[run.moveCount % waits.length];
    if (choice) run.play(choice.move, (choice.atMs ?? run.durationMs) + waitMs);
    else run.advance(run.dueMs);
  }
  return run.record;
}

const verdictOn = async (server, record, name = 'Ada', player = `player-${seeds++}`) =>
  (await server.post({ name, player, record })).body.code ?? 'saved';

test('play that is faster than any person is refused, and a very quick person is not', async () => {
  const server = await start();
  for (const [tag, options, quickest] of [
    ['match-board', { cardCount: 4 }, [[160], [90, 250, 250]]],
    ['match-board', { cardCount: 2 }, [[160]]],
    ['spell-pad', { cardCount: 4 }, [[200]]],
    // The second is two thumbs at once.
    ['memory-grid', { pairs: 4 }, [[70], [150, 0]]],
    ['clicky-deck', {}, [[60]]],
    ['simon-board', { levels: 6 }, [[60], [5, 120, 120]]],
    // The second has two lucky guesses.
    ['reflex-pad', { mode: 'react', tolerance: 0.35 }, [[110], [0, 10, 0, 20, 0, 150, 0, 150, 0, 150]]],
  ]) {
    for (const waits of [[0], [1], [20]])
      assert.deepEqual([tag, waits, await verdictOn(server, won(tag, waits, options))], [tag, waits, 'too-fast']);
    for (const waits of quickest)
      assert.deepEqual([tag, waits, await verdictOn(server, won(tag, waits, options))], [tag, waits, 'saved']);
  }
});

test('a deal that is made up is refused', async () => {
  const server = await start();
  const zeros = (list) => list.map(() => 0);
  for (const [tag, options] of [
    [
      'match-board',
      { cardCount: 4, deal: ([places, prompts, answers]) => [places, zeros(prompts), zeros(answers), []] },
    ],
    ['match-board', { cardCount: 4, deal: ([places, ...rest]) => [zeros(places), ...rest] }],
    ['match-board', { cardCount: 4, deal: ([places, , ...rest]) => [places, [0, 0, 1, 2], ...rest] }],
    ['match-board', { cardCount: 20, deal: ([places, ...rest]) => [places.toReversed(), ...rest] }],
    ['memory-grid', { pairs: 4, deal: () => [[1, 1, 1, 1]] }],
    ['memory-grid', { pairs: 4, deal: () => [[7, 7, 3, 3]] }],
    ['spell-pad', { cardCount: 4, deal: ([places, turkic]) => [zeros(places), turkic] }],
  ])
    assert.deepEqual(
      [String(options.deal), await verdictOn(server, won(tag, [900], options))],
      [String(options.deal), 'bad-deal'],
    );
});

test('one game counts once, and a flood of it leaves room for honest saves from that address', async () => {
  const server = await start({ RATE_LIMIT: '20' });
  const record = recordScoring(9);
  /** Every time is later, or those from some move on, or only one. */
  const changed = (ms) => {
    const isLater = [() => true, (turn) => turn >= ms % 10, (turn) => turn === ms % 10][ms % 3];
    const moves = record.moves.map(([atMs, move], turn) => [atMs + (isLater(turn) ? ms : 0), move]);
    return { ...record, moves, durationMs: record.durationMs + ms };
  };
  const verdicts = [];
  for (let copy = 0; copy < 60; copy++) verdicts.push(await verdictOn(server, changed(copy), `Copy ${copy}`));
  assert.deepEqual(verdicts, ['saved', ...Array(59).fill('already-counted')]);
  for (let player = 0; player < 15; player++)
    assert.equal((await server.save(`Kiosk ${player}`, 2, 'the-kiosk')).total, player + 2);
});

test('two short games on a shared seed may be alike', async () => {
  const server = await start();
  const record = recordScoring(1);
  for (const name of ['Ada', 'Ben']) await server.post({ name, player: name, record, fixedSeed: true });
  assert.deepEqual(await namesOn(server, boardOf(record, true)), ['Ada', 'Ben']);
});

test('one address makes only so many boards, and can still save to those that there are', async () => {
  const server = await start();
  await server.save('Ada', 1);
  const verdicts = [];
  for (let deck = 0; deck < 40; deck++)
    verdicts.push(await verdictOn(server, { ...recordScoring(2), deck: `made-up-${deck}` }));
  assert.deepEqual(verdicts, [...Array(29).fill('saved'), ...Array(11).fill('too-many')]);
  assert.equal((await server.save('Ben', 2)).total, 2);
});

test('a doubtful name waits for the owner, and a real one with a rude string in it does not', async () => {
  const server = await start();
  const real =
    `Ada,Alice,Mary,Ian,Lan,René,Rene,Cummings,Shital,Fukuda,Analise,Dickson,Penistone,Fagan,Anusha,Dikshit,Semenov,Scunthorpe,Hancock,Cassandra,
    Assunta,Titus,Søren,Soren,Дима,Νίκος,Anna Иванова,علی‌رضا,प्रिया,田中,👩‍🚀,J. R. R.,Kuntz,Van Dyke,Sexton`.split(
      /,\s*/,
    );
  const doubtful = [
    'Аda',
    'Αda',
    'AIice',
    'A1ice',
    'rnary',
    'ada@example.org',
    'www.spam.example',
    '𝐀𝐝𝐚',
    'fuck',
    'f u c k',
    'Motherfucker',
    'sh1t',
    'BigDick',
    'asshole',
    'bitches',
    'xXcuntXx',
    'dickhead',
    'penis69',
    'ѕhit',
    'shitty',
  ];
  const held = [];
  for (const name of [...real, ...doubtful]) if ((await server.save(name, 2)).held) held.push(name);
  assert.deepEqual([held, await namesOn(server)], [doubtful, real]);
  const { held: waiting } = (await asAdmin(server)('GET', `/boards/${BOARD}/entries`)).body;
  assert.equal((await asAdmin(server)('GET', '/boards')).body.boards[0].waiting, doubtful.length);
  await asAdmin(server)('PATCH', `/scores/${waiting[0].id}`, { shown: true });
  assert.deepEqual([(await server.save('Аda', 9)).held, (await namesOn(server))[0]], [undefined, 'Аda']);
});

test('what cannot be seen is no part of a name', async () => {
  const server = await start();
  for (const name of ['Ada', 'A\u200bda', 'Ada\u2060', 'A\u200dda\ufe0f', 'Ad\u00ada'])
    await server.save(name, 2, 'one-browser');
  await server.save(`Z${'\u0301\u200c'.repeat(19)}`, 1, 'another');
  for (const name of ['\u2800\u2800', '\u3164', '\u0301\u0301', '\u{1d159}'])
    assert.equal((await server.save(name, 1)).code, 'bad-name');
  const [ada, tall, ...others] = await namesOn(server);
  assert.deepEqual([ada, tall.match(/\p{M}/gu)?.length <= 4, others], ['Ada', true, []]);
});

test('what the owner removed, hid or cleared does not come back by Undo, and what its player removed does', async () => {
  const server = await start();
  const admin = asAdmin(server);
  const byPlayer = (id) => server.ask('DELETE', `/scores/${id}`, { token: 'secret' });
  const hideThenUndo = async (id) => {
    await admin('PATCH', `/scores/${id}`, { shown: false });
    await byPlayer(id);
  };
  for (const [remove, verdict] of [
    [(id) => admin('DELETE', `/scores/${id}`), 'already-counted'],
    [(id) => admin('DELETE', `/scores/${id}/player`), 'already-counted'],
    [() => admin('DELETE', `/boards/${BOARD}`), 'already-counted'],
    [hideThenUndo, 'already-counted'],
    [byPlayer, 'saved'],
  ]) {
    const record = recordScoring(4);
    await remove((await server.post({ name: 'Ada', player: 'secret', record })).body.id);
    assert.deepEqual([await namesOn(server), await verdictOn(server, record, 'Ada B', 'secret')], [[], verdict]);
  }
});

test('the same holds for an entry from before games were kept', async () => {
  const server = await start();
  const record = recordScoring(4);
  const { id } = (await server.post({ name: 'Ada', player: 'secret', record })).body;
  for (const table of ['plays', 'entry_details', 'board_details'])
    await runSql(server.DATABASE_URL, `delete from ${table}`);
  assert.equal((await asAdmin(server)('GET', `/scores/${id}/replay`)).body.code, 'no-replay');
  await asAdmin(server)('DELETE', `/scores/${id}`);
  assert.equal(await verdictOn(server, record, 'Ada', 'secret'), 'already-counted');
});

test('the owner hides an entry, approves names for later days too, and removes all of one player’s', async () => {
  const server = await start();
  const admin = asAdmin(server);
  const daily = async (day, name, player) =>
    (await server.post({ name, player, record: recordScoring(3, day), fixedSeed: true })).body;
  const [ada, ben] = [await daily('2031-03-09', 'Ada', 'a'), await daily('2031-03-09', 'Ben', 'b')];
  await admin('PATCH', `/scores/${ada.id}`, { shown: false });
  const { found, total } = await server.read(ada.board, `?ids=${ada.id},${ben.id}`);
  assert.deepEqual([found.map(({ name, rank }) => [name, rank]), total], [[['Ben', 1]], 1]);

  await admin('PATCH', `/boards/${ada.board}`, { approvesNames: true });
  const next = await daily('2031-03-10', 'Ben', 'b');
  assert.deepEqual([next.held, await namesOn(server, next.board)], [true, []]);
  const [latest] = (await admin('GET', '/boards')).body.boards;
  assert.deepEqual([latest.terms.tag, latest.terms.seed, latest.waiting], ['clicky-deck', '2031-03-10', 1]);
  assert.deepEqual((await admin('DELETE', `/scores/${ben.id}/player`)).body, { removed: 2 });
  await admin('PATCH', `/scores/${ada.id}`, { shown: true });
  assert.deepEqual(await namesOn(server, ada.board), ['Ada']);
  const search = async (name) => (await admin('GET', `/boards/${ada.board}/entries?name=${name}`)).body.entries.length;
  assert.deepEqual([await search('AD'), await search('%25')], [1, 0]);
});

test('a mistyped board is a 404 to its owner', async () => {
  const server = await start();
  await server.save('Ada', 1);
  for (const route of ['GET /export.csv', 'GET /entries', 'DELETE ', 'PATCH ']) {
    const [method, rest] = route.split(' ');
    const { status, body } = await asAdmin(server)(method, `/boards/${BOARD}x${rest}`);
    assert.deepEqual([status, body.code], [404, 'no-board']);
  }
});
