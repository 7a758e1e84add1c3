import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { between, randomFor } from '../../lib/core/random.js';
import { agendaOf, itemsOf } from '../../lib/games/flash/agenda.js';
import { keysOf, mendsOf } from '../../lib/games/flash/identity.js';
import { fileOf, readFile } from '../../lib/games/flash/progress-file.js';
import { clockTime, rated } from '../../lib/games/flash/schedule.js';

const added = Object.keys(Date.prototype);
// A copy of its own, which adds what it likes to Date.
const library = await import(`${import.meta.resolve('ts-fsrs')}?own`);

globalThis.location = { origin: 'https://site.example' };

const [MINUTE, DAY] = [60_000, 86_400_000];
const START = Date.UTC(2031, 2, 1, 16);
const cardsOf = (list) =>
  list.split(',').map((pair) => ({ text: pair.split(' ')[0], match: { text: pair.split(' ')[1] } }));
const numbered = (length) => Array.from({ length }, (_, card) => ({ text: `q${card}`, match: { text: `a${card}` } }));
const itemsFor = (cards, direction = 'forward') => itemsOf(cards, keysOf(cards), direction);

test('loading the schedule leaves Date as it was', () => assert.deepEqual(added, []));

test('over a month, each card returns when the library says', () => {
  const [items, memories, theirs] = [itemsFor(numbered(120)), new Map(), new Map()];
  const random = randomFor('month');
  let ratings = 0;
  for (let day = 0; day < 31; day++) {
    // Some days are missed.
    if (day % 7 === 5) continue;
    let time = START + day * DAY;
    const isDue = ({ due }) => Math.floor(due / DAY) <= Math.floor(time / DAY);
    const begun = theirs.size;
    const expected = [...theirs].filter(([, card]) => isDue(card)).map(([key]) => key);
    const shown = new Set();
    for (let item; (item = agendaOf(items, memories, time, 10).next[0]); time += between(random, 5, 50) * 1000) {
      const rating = [0, 1, 2, 2, 2, 2, 3][between(random, 0, 6)];
      const { card } = library.fsrs().next(theirs.get(item.key) ?? library.createEmptyCard(time), time, rating + 1);
      const own = rated(item.key, memories.get(item.key), rating, time);
      assert.deepEqual(
        [own.due, own.stability, own.difficulty, own.state],
        [+card.due, card.stability, card.difficulty, card.state],
      );
      memories.set(item.key, own);
      theirs.set(item.key, card);
      shown.add(item.key);
      ratings++;
    }
    const fresh = [...theirs.keys()].slice(begun);
    assert.deepEqual([[...shown].sort(), fresh.length], [[...expected, ...fresh].sort(), Math.min(10, 120 - begun)]);
  }
  assert.ok(ratings > 600, `${ratings} ratings`);
});

test('a day is the player’s own, through a change of the clocks and a journey', (context) => {
  const at = (zone, instant) => {
    process.env.TZ = zone;
    context.mock.timers.reset();
    context.mock.timers.enable({ apis: ['Date'], now: new Date(instant) });
    return clockTime();
  };
  const items = itemsFor(numbered(3));
  const after = (time) => new Map([[items[0].key, { ...rated(items[0].key, undefined, 3, time), due: time + DAY }]]);
  const left = (memories, time) => agendaOf(items, memories, time, 1).left;

  // An evening in California is the next day in UTC. The clocks go forward that night.
  const evening = after(at('America/Los_Angeles', '2031-03-08T15:00-08:00'));
  assert.equal(left(evening, at('America/Los_Angeles', '2031-03-08T23:59-08:00')), 0);
  assert.equal(left(evening, at('America/Los_Angeles', '2031-03-09T00:01-08:00')), 2);
  // A day of 25 hours is one day.
  const autumn = after(at('Europe/Berlin', '2031-10-26T00:10+02:00'));
  assert.equal(left(autumn, at('Europe/Berlin', '2031-10-26T23:50+01:00')), 0);

  const east = rated('k', undefined, 0, at('Pacific/Auckland', '2031-06-02T09:00+12:00'));
  const west = rated('k', east, 2, at('Pacific/Honolulu', '2031-06-01T20:00-10:00'));
  assert.deepEqual([west.last, west.reps, west.due > west.last], [east.last, 2, true]);
});

test('due cards come before new ones, and one that is being learned when its minutes are up', () => {
  const items = itemsFor(numbered(4));
  const memories = new Map([
    [items[3].key, rated(items[3].key, undefined, 3, START - 30 * DAY)],
    [items[2].key, rated(items[2].key, undefined, 0, START)],
  ]);
  const order = (time) => agendaOf(items, memories, time, 2).next.map(({ card }) => card);
  assert.deepEqual(
    [order(START), order(START + MINUTE)],
    [
      [3, 0, 2],
      [2, 3, 0],
    ],
  );
  assert.deepEqual(agendaOf(items, memories, START, 2).counts, { fresh: 2, learning: 1, known: 1 });
});

test('both ways, a card’s other side comes a few cards later, and cards that are alike count once', () => {
  const order = itemsFor([...numbered(7), ...numbered(1)], 'both').map(({ card, side }) => `${card}${'fb'[side]}`);
  assert.equal(order.join(' '), '0f 1f 2f 3f 4f 5f 0b 6f 1b 2b 3b 4b 5b 6b');
});

test('a mended card is known by its other side, and another deck is not', () => {
  const mends = (before, now) => {
    const [earlier, deck] = [before, now].map((list) => keysOf(cardsOf(list)));
    return mendsOf(deck, earlier).map(([from, to]) => [earlier.indexOf(from), deck.indexOf(to)]);
  };
  assert.deepEqual(mends('dog pero,cat gato,sun sol', 'new nuevo,sun sol,dog perro'), [[0, 2]]);
  assert.deepEqual(mends('dgo perro,cat gato', 'cat gato,dog perro'), [[0, 1]]);
  assert.deepEqual(mends('Hnud der,Tag der,Kuh die', 'Hund der,Tag der,Kuh die'), [[0, 0]]);
  assert.deepEqual(mends('Hund der,Tag der,Kuh die', 'Tag der,Kuh die,Baum der'), []);
  assert.deepEqual(mends('dog perro,cat gato,taxi taxi', 'dog chien,cat chat,taxi taxi'), []);
  assert.deepEqual(mends('bank banco,cat gato', 'bank banco,cat gato,bank orilla'), []);
});

test('progress file 1 opens, and its keys are still those of its cards', () => {
  const text = readFileSync('test/fixtures/flash-progress-1.json', 'utf8');
  const { deck, cards } = readFile(`\ufeff${text}`);
  assert.deepEqual([fileOf(deck, cards), deck], [JSON.parse(text), keysOf(cardsOf('sun sol,sea mar,dog perro'))]);

  const good = JSON.parse(text);
  for (const [given, message] of [
    [text.slice(0, -20), /not JSON, or it is cut off/],
    [null, /its "format"/],
    [[{ text: 'sun' }], /its "format"/],
    [{ ...good, version: 2 }, /newer version/],
    [{ ...good, cards: [null] }, /card 1 has a bad "state"/],
    [{ ...good, cards: [cards[0], { ...cards[1], stability: 0 }] }, /card 2 has a bad "stability"/],
    [{ ...good, cards: [{ ...cards[0], key: 7 }] }, /card 1 has a bad "key"/],
    [' '.repeat(30_000_001), /the limit of 30 MB/],
  ])
    assert.throws(() => readFile(given), message);
});
