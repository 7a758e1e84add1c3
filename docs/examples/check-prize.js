import { replay } from 'playtag/rules';

/** Name every rule of the page's game. One that is left out could be anything, such as a preview of ten minutes. */
export const CLICKY = { game: 'clicky-deck', options: { cardCount: 12 } };

/** A record of pairs says which cards match, so it has to be checked against the deck as well. */
export const PAIRS = {
  game: 'memory-grid',
  options: { pairs: 8, timeLimit: null, reveal: 1, preview: 0, players: 1, opponent: null },
  cards: 'animals',
};

/**
 * `field` is the submitted value of a game such as <clicky-deck name="result" required seed="…">.
 * `issuedSeeds` holds the random seeds that this server has written into pages. Each is good for one prize.
 */
export function checkPrize(field, issuedSeeds, expected = CLICKY) {
  try {
    // The submitted outcome and score are only claims. The record is what counts.
    const { record } = JSON.parse(field);
    if (!issuedSeeds.has(record.seed)) return false;
    return replay(record, expected).outcome === 'won' && issuedSeeds.delete(record.seed);
  } catch {
    return false;
  }
}
