// Serves the site, with a score server beside it, so that its daily board is shared.
import { readFileSync } from 'node:fs';
import { startServer } from '../server/dist/server.js';
import { serve } from './server.js';

/** Port 0 is any free one. */
const onPort = (port, start) => start(port).catch(() => start(0));

const scores = await onPort(8787, (port) => startServer({ ...process.env, PORT: String(port) })).catch(({ message }) =>
  console.warn(`The score server did not start, so the daily board stays in each browser. ${message}`),
);
const { url, pages } = await onPort(Number(process.env.PORT ?? 8000), (port) => serve('site', { port }));
const daily = {
  get body() {
    return readFileSync('site/daily.html', 'utf8').replace('<game-leaderboard for="daily"', `$& src="${scores.url}"`);
  },
};
if (scores) pages.set('/daily.html', daily);
console.log(`The Playtag demo is at ${url}/`);
if (scores) console.log(scores.greeting);
