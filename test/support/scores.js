// Score servers as their owners run them: a process, told what to do by its environment.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { newRun } from './random-play.js';

const running = new Set();

export function sqliteFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'playtag-scores-'));
  let files = 0;
  return { create: () => join(folder, `${++files}.db`), close: () => rmSync(folder, { recursive: true }) };
}

/** Runs one statement on either kind of database, and returns any rows. */
export async function runSql(address, sql) {
  if (address.startsWith('postgres')) {
    const pool = new pg.Pool({ connectionString: address });
    return (await pool.query(sql).finally(() => pool.end())).rows;
  }
  const file = new Sqlite(address);
  const rows = sql.startsWith('select') ? file.prepare(sql).all() : void file.exec(sql);
  file.close();
  return rows;
}

/** Rejects with what the server said, if it does not start. */
export async function launch(environment, [program, ...args] = [process.execPath, 'server/dist/main.js']) {
  const child = spawn(program, args, { env: { PORT: '0', ...environment } });
  let [output, errors] = ['', ''];
  child.stdout.on('data', (text) => (output += text));
  child.stderr.on('data', (text) => (errors += text));
  const closed = once(child, 'close');
  const failed = closed.then(() => Promise.reject(new Error(errors)));
  const [url] = /http\S+/.exec(await Promise.race([once(child.stdout, 'data'), failed]));

  async function ask(method, route, { body, token, headers } = {}) {
    const response = await fetch(url + route, {
      method,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
    });
    const text = Buffer.from(await response.arrayBuffer()).toString();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }
  const server = {
    url,
    port: new URL(url).port,
    ask,
    /** All that it has printed. */
    log: () => output + errors,
    async logs(pattern) {
      while (!pattern.test(errors)) await once(child.stderr, 'data');
    },
    post: (body, headers) => ask('POST', '/scores', { body, headers }),
    save: async (name, score, player = `secret-of-${encodeURIComponent(name)}`) =>
      (await server.post({ name, player, record: recordScoring(score), fixedSeed: false })).body,
    read: async (board, query = '') => (await ask('GET', `/boards/${board}${query}`)).body,
    signal: (name) => child.kill(name),
    async kill(signal = 'SIGKILL') {
      running.delete(server);
      child.kill(signal);
      return (await closed)[0];
    },
  };
  running.add(server);
  return server;
}

export const killServers = () => Promise.all([...running].map((server) => server.kill()));

let games = 0;

/** A finished game of clicky with the default rules: so many new cards, and then the first again. No two are the very same. */
export function recordScoring(score, seed = 'seed', options = {}) {
  const run = newRun('clicky-deck', seed, options);
  const cards = [...Array(score).keys(), 0];
  games++;
  for (const card of cards) run.play(run.state.order.indexOf(card), run.durationMs + 500 + games);
  return run.record;
}
