// A whole school hands in at once, from one address, to two copies of the server on their default settings.
import { setTimeout } from 'node:timers/promises';
import { publish, spelled, spellingGame } from '../../test/support/publishing.js';
import { killServers, launch, sqliteFiles } from '../../test/support/scores.js';
import { findPostgres, startPostgres } from '../testing/postgres.js';
import { percentile } from './statistics.js';

const PUPILS = 1000;
const ADMIN_TOKEN = 'bench';
const RETRY_MS = 1000;
const WORDS = Object.fromEntries(Array.from({ length: 40 }, (_, word) => [`word ${word}`, `das Wort ${word}`]));

const slipsOf = (pupil) =>
  Object.fromEntries(
    Object.values(WORDS).flatMap((right, word) => ((pupil + word) % 5 ? [] : [[right, `der Wort ${word}`]])),
  );

/** Each pupil tries until they are answered, as a page does. The first copy is killed when a third have been. */
async function handIns(DATABASE_URL) {
  const copies = [await launch({ DATABASE_URL, ADMIN_TOKEN }), await launch({ DATABASE_URL, ADMIN_TOKEN })];
  const game = await publish(copies[1], ADMIN_TOKEN, spellingGame(WORDS));
  const records = Array.from({ length: PUPILS }, (_, pupil) => spelled(slipsOf(pupil), WORDS));
  const [times, start] = [[], performance.now()];
  let failedTries = 0;
  await Promise.all(
    records.map(async (record, pupil) => {
      for (let turn = pupil; ; turn++) {
        const answer = await game.handIn(`Pupil ${pupil}`, record, copies[turn % 2]).catch(() => undefined);
        if (answer?.status === 200) break;
        failedTries++;
        await setTimeout(RETRY_MS);
      }
      if (times.push(performance.now() - start) === Math.round(PUPILS / 3)) copies[0].kill();
    }),
  );
  const results = await game.results();
  const pupils = new Set(results.map(({ name }) => name)).size;
  const misgraded = results.filter(({ grade }) => grade !== 80).length;
  const seconds = (share) => (percentile(times, share) / 1000).toFixed(1);
  return `half in ${seconds(0.5)} s, all in ${seconds(0.9999)} s, after ${failedTries} failed tries: ${PUPILS - pupils} lost, ${results.length - pupils} doubled, ${misgraded} misgraded`;
}

async function on(databases) {
  try {
    return await handIns(await databases.create());
  } finally {
    await killServers();
    await databases.close();
  }
}

export async function* homeworkFigures() {
  yield ['SQLite', await on(sqliteFiles())];
  yield ['PostgreSQL', findPostgres() ? await on(await startPostgres()) : 'is not installed'];
}

/** Calls `measure` with pages to time: a published game of match, by whether it asks for a name. */
export async function withPublishedPages(measure) {
  const databases = sqliteFiles();
  const server = await launch({ DATABASE_URL: databases.create(), ADMIN_TOKEN });
  const tag = 'match-board';
  const page = async (more) => ({
    tag,
    url: (await publish(server, ADMIN_TOKEN, spellingGame(WORDS, { tag, ...more }))).url,
  });
  try {
    return await measure({
      'with no name asked': await page({ handIn: false }),
      'as homework': await page({ settings: { saveProgress: 'on' } }),
    });
  } finally {
    await killServers();
    databases.close();
  }
}
