import { isDeepStrictEqual } from 'node:util';
import { replay } from 'playtag/rules';

/**
 * `field` is the submitted value of <clicky-deck name="result" required seed="…">.
 * `issuedSeeds` holds the random seeds that this server has written into pages. Each is good for one prize.
 */
export function checkPrize(field, issuedSeeds) {
  try {
    // The submitted outcome and score are only claims. The record is what counts.
    const { record } = JSON.parse(field);
    const { outcome } = replay(record);
    const sameRules = record.game === 'clicky-deck' && isDeepStrictEqual(record.options, { cardCount: 12 });
    return outcome === 'won' && sameRules && issuedSeeds.delete(record.seed);
  } catch {
    return false;
  }
}
