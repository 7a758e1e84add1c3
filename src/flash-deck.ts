import { flashSettings } from './games/flash/options.js';
import type { ProgressFile } from './games/flash/progress-file.js';
import { rules, type FlashStats, type RATINGS } from './games/flash/rules.js';
import { styles } from './games/flash/styles.js';
import { texts } from './games/flash/texts.js';
import { view } from './games/flash/view.js';
import { part, quietButtonStyles, withMethods, withStore, type Face, type GameElement } from './kit.js';
import { assembleGame, cardColourTools, cardsWith, loneCardTools, times } from './kit/built-in.js';

const loadProgress = part(() => import('./games/flash/progress.js'));
const progress = withStore(loadProgress);

export interface ProgressMethods {
  /** The progress with this deck, as plain JSON. Throws while `phase` is `loading` or `error`. */
  exportProgress(): ProgressFile;
  /** Adds what `exportProgress()` gave, or its text. Of two accounts of a card, the later is kept. Rejects, changing nothing, at anything else. */
  importProgress(data: unknown): Promise<void>;
}

const methods: ProgressMethods & ThisType<GameElement> = {
  exportProgress() {
    const own = this.stats && progress.of(this);
    if (own) return own.export();
    throw new Error('There is no progress to export until the deck has loaded.');
  },
  async importProgress(data) {
    if (!loadProgress.module) await loadProgress();
    await progress.of(this)?.import(data);
  },
};

/**
 * Revise a deck over days: turn each card, and say how well you knew it. FSRS decides when it returns. A game is today's due cards and then
 * new ones; with none, it says when the next is due, and offers practice that changes no schedule. The score is the cards that are done for today.
 * Ratings are the player's own word, so it has no leaderboard and no pass mark. `easy` is 10 new cards a day and `hard` is 40. `stats` is
 * `{ cards, again, hard, good, easy }`. `game-move` also has `faces` and `rating`.
 *
 * @csspart prompt - The card, while it asks. It is also `card`.
 * @csspart answer - The card, once it is turned.
 * @csspart reveal - The button that turns it.
 * @csspart rate - A button that rates it.
 * @csspart rate-again - The first of those.
 * @csspart rate-hard - The second.
 * @csspart rate-good - The third.
 * @csspart rate-easy - The fourth.
 * @csspart due - How many cards are left today. With none, the line that says when the next is due.
 * @csspart progress - How much of the deck is known, being learned and new.
 * @csspart practise - The button that offers practice when nothing is due.
 * @csspart storage - Says that a browser can forget, or that this one is not keeping progress.
 * @csspart save-file - The button that saves progress as a file.
 * @csspart load-file - The button that loads one.
 */
export const FlashDeck = withMethods(
  assembleGame({
    rules,
    view,
    styles: [quietButtonStyles, styles],
    texts,
    settings: flashSettings,
    uses: [cardsWith([loneCardTools, cardColourTools], { deck: times() }), progress],
  }),
  methods,
);
export type FlashDeck = InstanceType<typeof FlashDeck>;
export type { FlashOptions } from './games/flash/options.js';
export type { ProgressFile };
export type * from './types/public.js';

declare global {
  interface HTMLElementTagNameMap {
    'flash-deck': FlashDeck;
  }
  interface PlaytagGames {
    'flash-deck': { move: { faces: Face[]; rating: (typeof RATINGS)[number] }; end: { stats: FlashStats } };
  }
}
