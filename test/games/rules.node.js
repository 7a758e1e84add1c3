import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { between, randomFor } from '../../lib/core/random.js';
import { pairDrawer } from '../../lib/games/memory/draw.js';
import { computersChoice } from '../../lib/games/memory/opponent.js';
import { matcher } from '../../lib/games/memory/tiles.js';
import { newRun, playedRun, playTries, RULES, SEEDED, tries } from '../support/random-play.js';

function freeze(value) {
  if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

for (const game of Object.keys(RULES)) {
  test(`${game}: rules never change a state, lower a score or undo an outcome`, () => {
    fc.assert(
      fc.property(playedRun(game), tries, ({ setup }, moves) => {
        const run = newRun(game, setup.seed, setup.options);
        freeze(run.state);
        run.onChange = (before) => {
          assert.ok(freeze(run.state).score >= before.score);
          assert.equal(run.state.outcome, before.outcome ?? run.state.outcome);
        };
        playTries(run, moves);
      }),
      SEEDED,
    );
  });
}

test('Simon is won exactly when every level is complete, and lost exactly when no life is left', () => {
  fc.assert(
    fc.property(playedRun('simon-board'), ({ state: { outcome, score, lives, options } }) => {
      assert.deepEqual([outcome === 'won', outcome === 'lost'], [score === options.levels, lives === 0]);
    }),
    SEEDED,
  );
});

test('Simon with a tempo lights every step on a beat or half-beat, and never faster than three a second', () => {
  fc.assert(
    fc.property(fc.double({ min: 30, max: 300, noNaN: true }), fc.constantFrom('normal', 'hard'), (bpm, difficulty) => {
      const run = newRun('simon-board', 'beat', { bpm, difficulty, levels: 6 });
      const times = [];
      run.onChange = () => run.state.happened === 'step' && times.push(run.durationMs);
      while (!run.state.outcome) {
        if (run.state.stage === 'listening') run.play(run.state.sequence[run.state.progress], run.durationMs + 123);
        else run.advance(run.dueMs);
      }
      const quarterMs = 15_000 / bpm;
      assert.equal(times.length, 21);
      times.forEach((atMs, index) => {
        assert.ok(Math.abs(atMs - 300 - Math.round((atMs - 300) / quarterMs) * quarterMs) <= 0.5);
        assert.ok(!index || atMs - times[index - 1] >= 333);
      });
    }),
    SEEDED,
  );
});

test('Clicky changes the order on every correct press', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 2, max: 30 }), (seed, cardCount) => {
      const run = newRun('clicky-deck', seed, { cardCount });
      for (let card = 0; card < cardCount; card++) {
        const { order } = run.state;
        run.play(order.indexOf(card), 0);
        if (card < cardCount - 1) assert.notDeepEqual(run.state.order, order);
      }
      assert.deepEqual([run.state.outcome, run.state.score], ['won', cardCount]);
    }),
    SEEDED,
  );
});

test('reflex is won exactly on more hits than misses, and its goals are tenths within the range', () => {
  fc.assert(
    fc.property(playedRun('reflex-pad'), ({ state: { outcome, rounds, options } }) => {
      if (outcome) assert.equal(outcome === 'won', rounds.filter(({ hit }) => hit).length > rounds.length / 2);
      if (options.mode === 'hold')
        assert.ok(rounds.every(({ goalMs }) => goalMs % 100 === 0 && goalMs >= 4000 && goalMs <= 12_000));
    }),
    SEEDED,
  );
});

test('every deal of pairs can be finished whichever valid matches are taken, repeated faces included', () => {
  const face = fc.integer({ min: 0, max: 6 });
  let leftOut = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(face, face), { minLength: 4, maxLength: 9 }), fc.string(), (deck, seed) => {
      const { tiles, groups } = pairDrawer(deck)(6, randomFor(seed));
      const faces = tiles.map(({ card, side }) => deck[card][side]);
      const isPair = (a, b) =>
        deck.some(
          ([one, other]) => (one === faces[a] && other === faces[b]) || (one === faces[b] && other === faces[a]),
        );
      const matches = matcher({ deal: [groups], level: 1 });
      faces.forEach((_, a) => faces.forEach((_, b) => assert.equal(matches(a, b), a !== b && isPair(a, b))));

      const explored = new Set();
      (function explore(left) {
        if (!left.length || explored.has(String(left))) return;
        explored.add(String(left));
        const options = left.flatMap((a) => left.filter((b) => a < b && isPair(a, b)).map((b) => [a, b]));
        assert.ok(options.length, `stranded: ${left.map((tile) => faces[tile])}`);
        for (const taken of options) explore(left.filter((tile) => !taken.includes(tile)));
      })([...faces.keys()]);
      if (groups.length < Math.min(6, deck.length)) leftOut++;
    }),
    { ...SEEDED, numRuns: 1000 },
  );
  assert.ok(leftOut > 0);
});

test('a draw leaves out no card that strands nothing', () => {
  const synonyms = [
    [0, 1],
    [0, 2],
    [3, 3],
    [3, 3],
    [4, 5],
  ];
  assert.equal(pairDrawer(synonyms)(5, randomFor('a')).groups.length, 5);
});

test('the computer chooses the same whatever lies under the cards that it has not seen', () => {
  fc.assert(
    fc.property(fc.string(), tries, (seed, moves) => {
      const { state } = playTries(newRun('memory-grid', seed, { pairs: 20, opponent: 'hard' }), moves.slice(0, 12));
      const unseen = [...state.tiles.keys()].filter((position) => state.seen[position] === null);
      const tiles = [...state.tiles];
      unseen.forEach((position, index) => (tiles[position] = state.tiles[unseen[(index + 1) % unseen.length]]));
      assert.equal(computersChoice({ ...state, tiles }), computersChoice(state));
    }),
    SEEDED,
  );
});

test('the hard opponent beats normal, and normal beats easy, even when the weaker goes first', () => {
  for (const [stronger, weaker] of [
    ['hard', 'normal'],
    ['normal', 'easy'],
  ]) {
    const wins = [0, 0];
    for (let game = 0; game < 400; game++) {
      const run = newRun('memory-grid', `duel ${between(randomFor('duel', game), 0, 1e9)}`, {
        pairs: 12,
        opponent: stronger,
      });
      while (!run.state.outcome) {
        const { state } = run;
        if (run.dueMs < Infinity) run.advance(run.dueMs);
        else
          run.play(
            computersChoice({ ...state, seed: `${state.seed}!`, options: { ...state.options, opponent: weaker } }),
            run.durationMs,
          );
      }
      const [person, computer] = run.state.found;
      if (person !== computer) wins[Number(computer > person)]++;
    }
    assert.ok(wins[1] > wins[0] * 2, `${stronger} won ${wins[1]}, ${weaker} ${wins[0]}`);
  }
});
