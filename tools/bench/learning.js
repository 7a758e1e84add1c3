// Spelling and flash cards, with the largest decks.
import { onPage, script } from './stage.js';
import { percentile } from './statistics.js';

/** Runs in the page: stores progress with every card, of which one in ten is due. */
async function storeProgress(game, length) {
  const DAY = 86_400_000;
  const now = Date.now();
  game.cards = Array.from({ length }, (_, card) => ({ text: `word ${card}`, match: `Wort ${card}` }));
  const empty = game.exportProgress();
  // Fractions, as FSRS gives. With whole numbers only, the first rating would make V8 lay out every card again.
  const known = { state: 2, step: 0, stability: 20.37, difficulty: 5.12, reps: 4, lapses: 0 };
  const times = (card) => ({
    first: now - 60 * DAY - card,
    last: now - 20 * DAY,
    due: now + ((card % 10) * 2 - 1) * DAY,
  });
  await game.importProgress({ ...empty, cards: empty.deck.map((key, card) => ({ key, ...known, ...times(card) })) });
}

/** Runs in the page: the time from each rating to the end of the layout that shows the next card. */
async function timeRatings(game, length) {
  game.cards = Array.from({ length }, (_, card) => ({ text: `word ${card}`, match: `Wort ${card}` }));
  if (game.exportProgress().cards.length !== length) throw new Error('The progress was not stored.');
  const press = async (name) => {
    await new Promise((resolve) => setTimeout(resolve, 130));
    const start = performance.now();
    game.shadowRoot.querySelector(`[part~=${name}]`).click();
    while (game.isUpdatePending) await game.updateComplete;
    void game.offsetHeight;
    return performance.now() - start;
  };
  const times = [];
  while (times.length < 50) {
    await press('reveal');
    times.push(await press('rate-good'));
  }
  return times;
}

/** Milliseconds for each of 50 ratings, on a visit that has read the progress of `count` cards from the browser's database. */
export function ratingTimes(count) {
  return onPage(`${script('flash-deck')}<flash-deck></flash-deck>`, async (page) => {
    const game = page.locator('flash-deck:state(ready)');
    await game.evaluate(storeProgress, count);
    await page.reload();
    return game.evaluate(timeRatings, count);
  });
}

/** Runs in the page: the time to take each of five lists and show its first question. */
async function timeDeals(game, length) {
  const wordOf = (number) => (number * 2_654_435_761).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const times = [];
  while (times.length < 5) {
    const cards = Array.from({ length }, (_, card) => ({ text: `word ${card}`, match: wordOf(card + times.length) }));
    const start = performance.now();
    game.cards = cards;
    await game.updateComplete;
    void game.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}

/** Median milliseconds to deal the longest game. Lenient marking compares each of its answers with all the others in the deck. */
export function spellDealTime(count, marking) {
  return onPage(`${script('spell-pad')}<spell-pad marking="${marking}"></spell-pad>`, async (page) =>
    percentile(await page.locator('spell-pad:state(ready)').evaluate(timeDeals, count), 0.5),
  );
}
