import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { between, randomFor } from '../../lib/core/random.js';
import { decodeChallenge, encodeChallenge, scoreOf } from '../../lib/leaderboard/challenge/challenge.js';
import { newRun, RULES, SEEDED } from '../support/random-play.js';

/** The longest default game: all twenty Simon levels, at an uneven human pace. */
function longestGame() {
  const run = newRun('simon-board', 'k3j4h5g6f7d');
  const random = randomFor('pace');
  while (!run.state.outcome) {
    if (run.state.stage === 'listening')
      run.play(run.state.sequence[run.state.progress], run.durationMs + between(random, 250, 1900));
    else run.advance(run.dueMs);
  }
  return run.record;
}

const challenge = { id: 'game', name: 'Zoë 😀', record: longestGame() };
const text = await encodeChallenge(challenge);
const pack = (json) => `1${deflateSync(json).toString('base64url')}e`;

async function open(link) {
  const opened = await decodeChallenge(link);
  return { ...opened, score: scoreOf(opened.record, RULES['simon-board']) };
}

test('the longest default game fits a chat message, and comes back whole with its replayed score', async () => {
  assert.match(text, /^[\w-]{100,1500}e$/);
  assert.deepEqual(await open(text), { ...challenge, score: 20 });
});

test('a link that is cut or altered anywhere is refused, or still says the same', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(text.length - 1), fc.constantFrom('', 'A', 'x', '_', '%', 'cut'), async (at, change) => {
      const changed = change === 'cut' ? text.slice(0, at) : text.slice(0, at) + change + text.slice(at + 1);
      const result = await open(changed).catch((error) => error);
      if (!(result instanceof Error)) assert.deepEqual(result, { ...challenge, score: 20 });
    }),
    SEEDED,
  );
});

test('generated content, a bomb and an unfinished game are refused', async () => {
  await fc.assert(
    fc.asyncProperty(fc.json(), (json) => assert.rejects(open(pack(json)))),
    SEEDED,
  );
  await assert.rejects(open(pack(Buffer.alloc(50e6))), /too large/);
  await assert.rejects(
    open(await encodeChallenge({ ...challenge, record: newRun('simon-board', 'a').record })),
    /unfinished/,
  );
});
