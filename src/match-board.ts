import { rules, type MatchStats } from './games/match/rules.js';
import { styles } from './games/match/styles.js';
import { texts } from './games/match/texts.js';
import { view } from './games/match/view.js';
import { studyStyles, type CleanCard, type Face } from './kit.js';
import {
  arrowKeys,
  assembleGame,
  cardColourTools,
  cardsWith,
  formerDeckTools,
  layoutTools,
  practiceTools,
  thumbnailTools,
  inLanes,
  times,
} from './kit/built-in.js';

/**
 * Learn a deck: press a prompt and its answer, in either order. After a mistake, pressing the hint completes that word.
 * A missed card returns until it is matched at the first try, and then the
 * game is won. `grade` is the share of cards that were right the first time that they were asked. The score is 100 for each of those,
 * and under 100 more for speed. `easy` is 3 rows and `hard` is 7. `stats` is `{ cards, firstTry, missed }`, with `missed` as places in the deck
 * from 0; `game-end` has `missed` as cards. `game-move` also has `faces`: the prompt and the answer.
 *
 * @csspart prompt - A card that asks. It is also `card`.
 * @csspart answer - A card that answers. It is also `card`.
 * @csspart chosen - The card that waits for its partner.
 * @csspart matched - A card that is done.
 * @csspart missed - A prompt that was missed in this round.
 * @csspart wrong - Each card of the last wrong match.
 * @csspart hint - The answer that would have been right.
 * @csspart progress - The bar of progress through the deck.
 * @csspart learned - How many cards will not be asked again.
 * @csspart review - The end screen's list of missed cards.
 * @csspart practise - The end screen's button that plays only those, with no grade and no events.
 * @csspart practising - The line that says so.
 * @csspart result - The button in it, which goes back to the result.
 */
export const MatchBoard = assembleGame({
  rules,
  view,
  styles: [studyStyles, styles],
  texts,
  study: true,
  uses: [
    cardsWith([layoutTools, thumbnailTools, practiceTools, cardColourTools, formerDeckTools], { deck: times() }),
    arrowKeys(inLanes),
  ],
});
export type MatchBoard = InstanceType<typeof MatchBoard>;
export type { MatchOptions } from './games/match/options.js';
export type * from './types/public.js';

declare global {
  interface HTMLElementTagNameMap {
    'match-board': MatchBoard;
  }
  interface PlaytagGames {
    'match-board': { move: { faces: Face[] }; end: { stats: MatchStats; missed: CleanCard[] } };
  }
}
