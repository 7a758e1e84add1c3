import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../support/source.js';

const kit = await source(
  'builder/results/codes',
  'builder/results/marking',
  'builder/as-set',
  'builder/kinds',
  'player/game',
  'player/rows',
  'core/run',
  'decks/model/fingerprint',
  'leaderboard/challenge/challenge',
  'games/match/rules',
);
const { challengesIn, markAll, mostMissed, encodeChallenge, newRow } = kit;

const WORDS = { sun: 'sol', sea: 'mar', owl: 'búho', fox: 'zorro' };
const gameOf = (tag, words = WORDS) => ({
  ...kit.newGame(),
  id: 'game-a',
  tag,
  rows: Object.entries(words).map(([front, back]) => newRow({ text: front }, { text: back })),
});

/** A run as the game's element would deal it, and the front of each thing dealt. */
function dealt(game, seed) {
  const [rules, cards, settings] = [kit.rulesOf(game.tag), kit.cardsAsPlayed(game), kit.resolvedSettings(game)];
  const options = Object.fromEntries(Object.keys(rules.options).map((name) => [name, settings[name]]));
  const setup = { seed, options, deck: kit.deckFingerprint(cards, location.origin) };
  const { groups, levels } = rules.dealing.deal(setup, cards);
  return { run: new kit.Run(rules, { ...setup, deal: groups }), fronts: levels[0].map(({ card }) => cards[card].text) };
}

function playMatch(game, seed, ...misses) {
  const { run, fronts } = dealt(game, seed);
  while (!run.state.outcome) {
    const [prompt] = kit.openPrompts(run.state);
    const right = kit.rightPositions(run.state, prompt)[0];
    const wrong = run.state.answers.findIndex(({ spent }, position) => !spent && position !== right);
    const slips = misses.includes(fronts[prompt.card]) && !run.state.missed.includes(prompt.card);
    run.play(kit.moveOf(run.state.prompts.indexOf(prompt), slips ? wrong : right), run.durationMs + 1000);
    if (run.dueMs < Infinity) run.advance(run.dueMs);
  }
  return run.record;
}

const linkOf = async (name, record, id = 'game-a') =>
  `https://example.org/#playtag=${await encodeChallenge({ id, name, record })}`;
const marked = async (game, ...lines) => markAll(await challengesIn((await Promise.all(lines)).join('\n')), game);

const MATCH = gameOf('match-board');

test('grades and missed cards come from the moves, and a result that is pasted twice counts once', async () => {
  const ben = linkOf('Ben', playMatch(MATCH, 'b', 'owl', 'sea'));
  const { marks } = await marked(MATCH, ben, linkOf('Ada', playMatch(MATCH, 'a', 'owl')), ben);
  assert.deepEqual(
    marks.map(({ name, grade, remark }) => [name, grade, remark]),
    [
      ['Ada', 75, ''],
      ['Ben', 50, ''],
    ],
  );
  assert.deepEqual(mostMissed(marks), [
    ['owl – búho', 2],
    ['sea – mar', 1],
  ]);
});

test('in pairs, a card is missed once its partner had been seen', async () => {
  const game = gameOf('memory-grid');
  const { run, fronts } = dealt(game, 'a');
  // Tiles 0 and 1 are the first pair. Its second tile is turned, and then not the first, which has been seen.
  for (const tile of [0, 2, 1, 4, 0, 1, 2, 3, 4, 5, 6, 7])
    run.play(run.state.tiles.indexOf(tile), run.durationMs + 2000);
  const { marks } = await marked(game, linkOf('Ada', run.record));
  assert.deepEqual([marks[0].grade, marks[0].missed], [100, [`${fronts[0]} – ${WORDS[fronts[0]]}`]]);
});

test('a copied, an unfinished and a stranger’s game are each pointed out', async () => {
  const record = playMatch(MATCH, 'a');
  const other = playMatch(gameOf('match-board', { one: 'uno', two: 'dos' }), 'c');
  const { marks, invalid, strangers } = await marked(
    MATCH,
    linkOf('Ada', record),
    linkOf('Ben', record),
    linkOf('Cy', { ...record, moves: record.moves.slice(0, -1) }),
    linkOf('Di', other, 'game-b'),
  );
  assert.deepEqual(
    marks.map(({ remark }) => remark),
    ['The very same game as Ben', 'The very same game as Ada'],
  );
  assert.deepEqual([invalid, strangers], [['Cy'], ['Di']]);
});

test('a game that has been changed since is marked with a remark', async () => {
  const { marks } = await marked(
    { ...MATCH, rules: { 'match-board': { rows: '2' } } },
    linkOf('Ada', playMatch(MATCH, 'a')),
  );
  assert.deepEqual([marks[0].grade, marks[0].remark], [100, 'Played with other settings than the game has now']);
});

test('a link is found as mail wraps and quotes it, and one that is cut off is reported by its line', async () => {
  const link = await linkOf('Ada', playMatch(MATCH, 'a'));
  const wrapped = link.replace(/.{60}/g, '$&\r\n> ');
  const { challenges, brokenLines } = await challengesIn(
    `Hello,\n${link.slice(0, -20)} (sorry)\n\n> ${wrapped}\nthere`,
  );
  assert.deepEqual([challenges.map(({ name }) => name), brokenLines], [['Ada'], [2]]);
});
