// Published games, through the server's routes.
import assert from 'node:assert/strict';
import { spellRun, typeOn } from './spelling.js';

export const WORDS = { get: 'receive', trust: 'believe', pal: 'friend', odd: 'weird' };

export const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString('base64')}`;

/** The builder's JSON for a spelling test of all these words, in order. */
export function spellingGame(words = WORDS, more = {}) {
  const cards = Object.entries(words).map(([front, back]) => ({ front: { text: front }, back: { text: back } }));
  const rules = { 'spell-pad': { inOrder: 'on', cardCount: String(cards.length) } };
  return { id: 'game-week1', title: 'Week 1', tag: 'spell-pad', handIn: true, rules, cards, ...more };
}

let games = 0;

/** A finished game of it. `slips` gives what is typed first, by the right answer. */
export function spelled(slips = {}, words = WORDS, options = {}) {
  const cards = Object.entries(words).map(([text, match]) => ({ text, match }));
  const run = spellRun(cards, options, `seed-${games++}`);
  return typeOn(run, (right, tries) => (tries === 1 && slips[right]) || right).record;
}

export async function newAuthor(server, adminToken, name = 'Ms Teacher') {
  return (await server.ask('POST', '/authors', { token: adminToken, body: { name } })).body;
}

/** Gives the game's listing, and what its author and her pupils can do with it. */
export async function publish(server, token, game = spellingGame()) {
  const { status, body: listing } = await server.ask('POST', '/games', { token, body: { game } });
  assert.equal(status, 200, listing.message);
  const path = `/games/${listing.id}`;
  const ask = (method, route = '', body = undefined) => server.ask(method, path + route, { token, body });
  return {
    ...listing,
    path,
    ask,
    handIn: (name, record, at = server) => at.ask('POST', `${path}/results`, { body: { name, record } }),
    results: async () => (await ask('GET', '/results')).body.results,
  };
}

/** What the game's page is given. */
export async function pageDataOf(server, id) {
  return JSON.parse(/id="playtag-published">(.*?)<\/script>/s.exec((await server.ask('GET', `/g/${id}`)).text)[1]);
}
