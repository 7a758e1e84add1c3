// Campaigns, through the server's routes.
import assert from 'node:assert/strict';
import { ADMIN_TOKEN, start } from './databases.js';
import { newAuthor, publish, spelled, spellingGame } from './publishing.js';

export const CONSENT = 'The shop may write to me about its offers.';
export const PRIZE = { name: '10% off', consent: CONSENT };

/** A finished game of the usual words, at a pace that the server need not wait for. */
export function quickGame(slips = {}) {
  const record = spelled(slips);
  const moves = record.moves.map(([, move], turn) => [turn * 130, move]);
  return { ...record, moves, durationMs: moves.at(-1)[0] };
}

export async function withCampaign(settings, data = spellingGame(undefined, { handIn: false }), environment = {}) {
  const server = await start(environment);
  const { key } = await newAuthor(server, ADMIN_TOKEN);
  const game = await publish(server, key, data);
  const { status, body } = await game.ask('PUT', '/campaign', settings);
  assert.equal(status, 200, body.message);
  const starts = new Map();
  /** It adds the start of a game that was `played`, as the page does. */
  const post = (route, body, at = server) =>
    at.ask('POST', `${game.path}/${route}`, { body: { start: starts.get(body?.record), ...body } });
  return {
    server,
    key,
    game,
    post,
    /** Has the server see it start and finish. */
    async played(record = quickGame()) {
      const { start } = (await post('starts', { seed: record.seed })).body;
      assert.equal((await post('finishes', { start, record })).status, 200);
      starts.set(record, start);
      return record;
    },
    claim: async (email, record, at = server) =>
      (await post('claims', { email, consent: CONSENT, record }, at)).body.code,
    report: async () => (await game.ask('GET', '/campaign')).body,
  };
}
