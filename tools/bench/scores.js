// The score server under load from this process, on each database.
import autocannon from 'autocannon';
import { boardOf } from 'playtag/rules';
import { killServers, launch, recordScoring, runSql, sqliteFiles } from '../../test/support/scores.js';
import { findPostgres, startPostgres } from '../testing/postgres.js';
import { percentile } from './statistics.js';

const SECONDS = 3;
const TURNS = 3;
const CONNECTIONS = 20;
const UNLIMITED = { RATE_LIMIT: '100000000' };
const RECORD = recordScoring(5, 'large');
const TOP_RECORD = recordScoring(11, 'large');
const LARGE_BOARD = boardOf(RECORD, true);

/** Half of the scores are on one board, and the rest on 500 others. On that one, half are tied and half hardly ever. */
async function fill(address) {
  await runSql(
    address,
    `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < 1000000)
     insert into scores select 'id' || n, case when n % 2 = 0 then '${LARGE_BOARD}' else 'board' || (n % 1000) end,
     'hash' || n, 'name' || n, 'Name ' || n, case when n % 4 = 0 then n % 11 else (n % 99991) / 9999.1 end, n from numbers`,
  );
  await runSql(address, 'insert into boards select board, count(*) from scores group by board');
  await runSql(address, address.startsWith('postgres') ? 'vacuum analyze' : 'pragma wal_checkpoint(truncate)');
}

async function load(url, options) {
  const result = await autocannon({ url, duration: SECONDS, connections: CONNECTIONS, ...options });
  if (result.non2xx || result.errors) throw new Error(`${url}: ${result.non2xx} refusals, ${result.errors} errors.`);
  return result['2xx'] / result.duration;
}

/** The servers take turns, so that a busy spell of the machine falls on all alike. */
async function readRates(servers) {
  const rates = servers.map(() => []);
  for (let turn = 0; turn < TURNS; turn++)
    for (const [index, { url }] of servers.entries()) rates[index].push(await load(`${url}/boards/${LARGE_BOARD}`));
  return rates.map((each) => percentile(each, 0.5));
}

let players = 0;

/** A new player's, of a game that nobody has saved. */
function submission({ moves, ...setup }) {
  const gapMs = 500 + ++players;
  const timed = moves.map(([, move], turn) => [turn * gapMs, move]);
  const record = { ...setup, moves: timed, durationMs: timed.at(-1)[0] };
  return { name: 'Player', player: `player-${players}`, record, fixedSeed: true };
}

/** `answered` collects their ids. */
function saveRate({ url }, record, answered = []) {
  const setupRequest = (request) => ({
    ...request,
    body: JSON.stringify(submission(record)),
  });
  const onResponse = (_, body) => answered.push(JSON.parse(body).id);
  return load(url, { requests: [{ method: 'POST', path: '/scores', setupRequest, onResponse }] });
}

/** A board from an earlier release is cut into blocks by its first saves that are far down. That happens once. */
async function firstSaves(server) {
  const start = performance.now();
  for (let save = 0; save < 6; save++) await server.post(submission(RECORD));
  return `the first six saves half-way down take ${((performance.now() - start) / 1000).toFixed(1)} s together`;
}

async function lostByTwoCopies(address) {
  const record = recordScoring(6, 'two copies');
  const board = boardOf(record, true);
  const copies = await Promise.all([1, 2].map(() => launch({ DATABASE_URL: address, ...UNLIMITED })));
  const answered = [];
  await Promise.all(copies.map((copy) => saveRate(copy, record, answered)));
  await killServers();
  const stored = new Set((await runSql(address, `select id from scores where board = '${board}'`)).map(({ id }) => id));
  const [{ total }] = await runSql(address, `select total from boards where id = '${board}'`);
  const lost = answered.filter((id) => !stored.has(id)).length;
  return `${answered.length} saves answered, then both killed: ${lost} lost, and the total is off by ${total - stored.size}`;
}

async function* figuresOn(name, databases) {
  try {
    const DATABASE_URL = await databases.create();
    const server = await launch({ DATABASE_URL, ...UNLIMITED });
    await fill(DATABASE_URL);
    const [floor, reads] = await readRates([
      await launch({ DATABASE_URL }, [process.execPath, 'tools/bench/floor-server.js']),
      server,
    ]);
    yield [
      `${name} reads`,
      `${reads.toFixed(0)} a second, ${(reads / floor).toFixed(2)} of the floor’s ${floor.toFixed(0)}`,
    ];
    yield [`${name} blocks`, await firstSaves(server)];
    const rates = [];
    for (const record of [recordScoring(6, 'new'), TOP_RECORD, RECORD])
      rates.push((await saveRate(server, record)).toFixed(0));
    yield [
      `${name} saves`,
      `${rates[0]} a second on a new board; ${rates[1]} at the top of 500,000, and ${rates[2]} half-way down`,
    ];
    if (name === 'PostgreSQL') yield ['Two copies', await lostByTwoCopies(DATABASE_URL)];
  } finally {
    await killServers();
    await databases.close();
  }
}

export async function* scoreServerFigures() {
  yield* figuresOn('SQLite', sqliteFiles());
  if (findPostgres()) yield* figuresOn('PostgreSQL', await startPostgres());
  else yield ['PostgreSQL', 'is not installed'];
}
