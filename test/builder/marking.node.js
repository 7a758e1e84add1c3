import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../support/source.js';
import { typeOn } from '../support/spelling.js';

const kit = await source(
  'builder/results/codes',
  'builder/results/marking',
  'builder/results/pupils',
  'builder/results/shared-decks',
  'builder/draft',
  'internal/results',
  'player/as-set',
  'player/rules',
  'player/game',
  'player/rows',
  'player/link',
  'core/run',
  'decks/model/fingerprint',
  'leaderboard/challenge/challenge',
  'games/match/rules',
);
const { findsIn, markAll, mostMissed, pupilsOf, encodeChallenge, newRow } = kit;

const WORDS = { sun: 'sol', sea: 'mar', owl: 'búho', fox: 'zorro' };
const gameOf = (tag, words = WORDS) => ({
  ...kit.newDraft(),
  id: 'game-a',
  tag,
  rows: Object.entries(words).map(([front, back]) => newRow({ text: front }, { text: back })),
});

/** A run as the game's element would deal it, and the front of each thing dealt. */
function dealt(game, seed) {
  const [rules, cards, settings] = [
    kit.rulesOf(game.tag),
    kit.cardsAsPlayed(game, location.href),
    kit.resolvedSettings(game),
  ];
  const options = Object.fromEntries(Object.keys(rules.options).map((name) => [name, settings[name]]));
  const setup = { seed, options, deck: kit.deckFingerprint(cards, location.origin) };
  const { groups, levels, answers } = rules.dealing.deal(setup, cards);
  return {
    run: new kit.Run(rules, { ...setup, deal: groups, answers }),
    fronts: levels[0].map(({ card }) => cards[card].text),
  };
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
const marked = async (game, ...lines) => markAll(await findsIn((await Promise.all(lines)).join('\n')), game);
const codeOf = (name, record) => kit.writeResultCode({ id: 'game-a', name, record }, kit.rulesOf(record.game));

const MATCH = gameOf('match-board');

test('grades and missed cards come from the moves, and a result that is pasted twice counts once', async () => {
  const ben = linkOf('Ben', playMatch(MATCH, 'b', 'owl', 'sea'));
  const { marks } = await marked(MATCH, ben, linkOf('Ada', playMatch(MATCH, 'a', 'owl')), ben);
  assert.deepEqual(
    pupilsOf(marks).map(({ name, grade, remark }) => [name, grade, remark]),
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
  assert.deepEqual(
    [marks[0].grade, marks[0].missed],
    [100, [{ card: `${fronts[0]} – ${WORDS[fronts[0]]}`, typed: [] }]],
  );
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

test('a pupil counts once, with their best try; a game sent as a link and as a code is one try; the unnamed stay apart', async () => {
  const best = playMatch(MATCH, 'b', 'owl');
  const { marks } = await marked(
    MATCH,
    codeOf('ada ', playMatch(MATCH, 'a', 'sun', 'sea', 'fox')),
    codeOf('Ada', best),
    linkOf('Ada', best),
    codeOf('', playMatch(MATCH, 'c', 'owl')),
    codeOf('', playMatch(MATCH, 'd')),
  );
  const pupils = pupilsOf(marks);
  assert.deepEqual(
    pupils.map(({ name, grade, tries, remark }) => [name, grade, tries, remark]),
    [
      ['Ada', 75, 2, ''],
      ['No name', 100, 1, ''],
      ['No name', 75, 1, ''],
    ],
  );
  assert.deepEqual(mostMissed(pupils), [['owl – búho', 2]]);
});

test('a missed card is named from the deck that was played, or not at all', async () => {
  const code = codeOf('Ada', playMatch(MATCH, 'a', 'owl'));
  const mended = gameOf('match-board', { owl: 'el búho', sun: 'sol', fox: 'zorro', sea: 'mar' });
  const missed = async (game) => (await marked(game, code)).marks[0].missed;
  assert.deepEqual(await missed({ ...mended, sharedDecks: kit.decksOf(MATCH) }), [{ card: 'owl – búho', typed: [] }]);
  assert.equal(await missed(mended), undefined);
});

const SPELL = gameOf('spell-pad');

/** `slips` has what is typed at first for an answer. */
function playSpell(game, seed, slips = {}) {
  const { run } = dealt(game, seed);
  return typeOn(run, (right, tries) => (tries === 1 ? (slips[right] ?? right) : right)).record;
}

test('what was typed is counted by card and pupil, and no answer is no word', async () => {
  const { marks } = await marked(
    SPELL,
    codeOf('Ada', playSpell(SPELL, 'a', { búho: 'buho', mar: '' })),
    codeOf('Ben', playSpell(SPELL, 'b', { búho: 'buho ' })),
    linkOf('Cy', playSpell(SPELL, 'c', { búho: 'búo' })),
  );
  assert.deepEqual(
    marks.map(({ grade, remark }) => `${grade}${remark}`),
    ['50', '75', '75'],
  );
  assert.deepEqual(kit.mostTyped(marks, 'owl – búho'), [
    ['buho', 2],
    ['búo', 1],
  ]);
  assert.deepEqual([mostMissed(marks)[1], kit.mostTyped(marks, 'sea – mar')], [['sea – mar', 1], []]);
});

test('a record with answers of its own gets no grade, or with an unknown deck a remark', async () => {
  const honest = playSpell(SPELL, 'a');
  const answers = honest.answers.map((list) => list.map(() => 'x'));
  const forged = { ...honest, answers, moves: honest.moves.map(([atMs]) => [atMs, 'x']) };
  const all = await marked(SPELL, codeOf('Ada', forged), codeOf('Ben', { ...forged, deck: 'other' }));
  assert.deepEqual(all.forged, ['Ada']);
  assert.deepEqual(
    all.marks.map(({ name, remark }) => [name, remark]),
    [['Ben', 'Played with other cards than the game has now, so its answers could not be checked']],
  );
  const mended = { ...gameOf('spell-pad', { one: 'uno', two: 'dos' }), sharedDecks: kit.decksOf(SPELL) };
  assert.deepEqual((await marked(mended, codeOf('Ada', forged))).forged, ['Ada']);
});

test('each activity is marked by its own settings, and a pupil has a best try in each', async () => {
  const game = { ...MATCH, activities: ['spell-pad'], rules: { 'spell-pad': { marking: 'exact' } } };
  const { marks } = await marked(
    game,
    codeOf('Ada', playMatch(game, 'a')),
    codeOf('Ada', playSpell({ ...game, tag: 'spell-pad' }, 'a', { sol: 'Sol' })),
    codeOf('Ben', playSpell(SPELL, 'b', { sol: 'Sol' })),
  );
  assert.deepEqual(
    kit
      .groupsOf(marks)
      .map(({ tag, pupils }) => [tag, ...pupils.map(({ name, grade, remark }) => [name, grade, remark])]),
    [
      ['match-board', ['Ada', 100, '']],
      ['spell-pad', ['Ada', 75, ''], ['Ben', 100, 'Played with other settings than the game has now']],
    ],
  );
});

const RECORD = playMatch(MATCH, 'a', 'owl');
const CODE = await codeOf('Ada', RECORD);
/** With each sign that a filter may change. */
const LINK = (await Promise.all([...'abcdefghijklmnop'].map((seed) => linkOf('Ada', playMatch(MATCH, seed))))).find(
  (link) => link.includes('_') && link.includes('-'),
);
const base64 = (text, kind = 'base64') => Buffer.from(text).toString(kind);
const safeLinks = (url) =>
  `https://eur03.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=05%7C02%7C&reserved=0`;
const proofpoint2 = (url) =>
  `https://urldefense.proofpoint.com/v2/url?u=${url.replace(/[^a-z\d./]/gi, (sign) => `-${sign.charCodeAt().toString(16).toUpperCase()}`).replaceAll('/', '_')}&d=DwMFaQ&c=x-y_z&e=`;
const proofpoint3 = (url) =>
  `https://urldefense.com/v3/__${url.replace(/[#%]/g, '*')}__;${base64(url.replace(/[^#%]/g, ''), 'base64url')}!!Ab-c!d_e$`;
const found = async (text) =>
  (await findsIn(text)).map(({ result, fault, line }) => result?.name ?? `${fault} ${line}`);

for (const [filter, link] of Object.entries({
  'no filter': LINK,
  'Safe Links': safeLinks(LINK),
  'Safe Links twice': safeLinks(safeLinks(LINK)),
  Google: `https://www.google.com/url?q=${encodeURIComponent(LINK).replaceAll('-', '%2D')}&sa=D`,
  'Proofpoint 2': proofpoint2(LINK),
  'Proofpoint 3': proofpoint3(LINK),
  'Proofpoint 3 with a run of signs': `https://urldefense.com/v3/__${LINK.replace('/#p', '**B')}__;${base64('/#p')}!!a$`,
  'Safe Links and then Proofpoint 3': proofpoint3(safeLinks(LINK)),
  'Proofpoint 2 and then Safe Links': safeLinks(proofpoint2(LINK)),
  Sophos: `https://eu-west-1.protection.sophos.com?d=example.org&u=${base64(LINK)}&i=NjU0`,
})) {
  test(`a link is read through ${filter}, wherever mail breaks its lines`, async () => {
    for (let width = 20; width < 80; width++) {
      const wrapped = link.replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n> ');
      assert.deepEqual(await found(`Here:\n> ${wrapped}\nthere`), ['Ada'], `at ${width}`);
    }
  });
}

test('a code is read as mail and chats leave it', async () => {
  for (const gap of ['\n', '\r\n> > ', '=\r\n', '\n\n', ' ', '\u200b'])
    assert.deepEqual(await found(`*${CODE.replace(/.{30}/g, `$&${gap}`)}*Thanks`), ['Ada'], JSON.stringify(gap));
  assert.deepEqual(await found(CODE + (await codeOf('Ben', RECORD))), ['Ada', 'Ben']);
});

test('all that looks like a result and cannot be read is counted, by its line', async () => {
  const game = await kit.linkTo(MATCH, 'https://example.org/play.html');
  const lines = [
    `${CODE.slice(0, -20)}`,
    CODE,
    `${CODE.slice(0, 60)}x${CODE.slice(60)}.`,
    `${proofpoint2(LINK.slice(0, -20))} (sorry)`,
    `The game: ${game} and`,
    `${game.slice(0, -30)}.`,
    'https://protect-eu.mimecast.com/s/AbC-1?domain=example.org and',
    'https://protect-eu.mimecast.com/s/AbC-2?domain=news.example',
    (await codeOf('Ben', playMatch(MATCH, 'b', 'sun', 'sea'))).slice(40),
  ];
  const faults = (await findsIn(lines.join('\n'))).flatMap(({ fault, line }) => (fault ? `${fault} ${line}` : []));
  assert.deepEqual(faults, ['broken 1', 'broken 3', 'broken 4', 'broken 6', 'hidden 7', 'broken 9']);
});
