import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fingerprint, randomFor, shuffled } from '../../lib/core/random.js';
import { SEEDED } from '../support/random-play.js';

function chiSquare(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test('a shuffle keeps every item, and is the same for the same seed', () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.string(), (items, seed) => {
      const result = shuffled(items, randomFor(seed));
      assert.deepEqual(result.toSorted(), items.toSorted());
      assert.deepEqual(result, shuffled(items, randomFor(seed)));
    }),
    SEEDED,
  );
});

test('all orders of four cards are equally likely, even for seeds that differ only in a counter', () => {
  fc.assert(
    fc.property(fc.string(), (prefix) => {
      const counts = new Map();
      for (let index = 0; index < 12_000; index++) {
        const order = shuffled([0, 1, 2, 3], randomFor(prefix + index)).join('');
        counts.set(order, (counts.get(order) ?? 0) + 1);
      }
      assert.equal(counts.size, 24);
      // With 23 degrees of freedom, a fair shuffle passes 57.1 once in 10,000.
      assert.ok(chiSquare([...counts.values()]) < 57.1);
    }),
    { ...SEEDED, numRuns: 20 },
  );
});

test('each of sixteen cards lands on each position equally often', () => {
  const counts = Array(256).fill(0);
  for (let seed = 0; seed < 20_000; seed++) {
    shuffled([...Array(16).keys()], randomFor(String(seed), 'layout', 1)).forEach(
      (card, position) => counts[card * 16 + position]++,
    );
  }
  assert.ok(chiSquare(counts) < 335);
});

test('fingerprints of similar values do not collide', () => {
  assert.equal(new Set(Array.from({ length: 200_000 }, (_, index) => fingerprint({ index }))).size, 200_000);
});
