import type { SpellOptions } from './games/spell/options.js';
import { rules, type SpellStats } from './games/spell/rules.js';
import { styles } from './games/spell/styles.js';
import { texts } from './games/spell/texts.js';
import { isDictated, view } from './games/spell/view.js';
import { studyStyles, type CardTools, type CleanCard, type Face } from './kit.js';
import {
  arrowKeys,
  assembleGame,
  cardsWith,
  inRing,
  loneCardTools,
  onDemand,
  part,
  practiceTools,
  thumbnailTools,
  times,
} from './kit/built-in.js';

/**
 * Spell a deck: it shows one side of a card, and the player types the other. A list with one side is a spelling list, whose words are
 * spoken. A wrong answer is shown beside the right one, which the player types to go on, and the card returns later. A hint or "I don't know" is a miss.
 * `grade`, the score, `stats` and `game-end` are as in match. `easy` marks leniently and `hard` exactly. `game-move` also has `faces`, the
 * prompt and the answer, and `typed`. Its `correct` is `null` for the right answer after a mistake or a hint.
 *
 * @csspart prompt - The card that asks. It is also `card`.
 * @csspart heard - That card, while its words are spoken and not shown.
 * @csspart covered - That card, once its words have been shown.
 * @csspart input - The field.
 * @csspart check - The button that checks the answer, as Enter does.
 * @csspart skip - The "I don't know" button.
 * @csspart hint - The button that adds the next letter.
 * @csspart letter - A button for a letter that a keyboard may lack.
 * @csspart correction - A wrong answer above the right one.
 * @csspart progress - The bar of progress through the deck.
 * @csspart learned - How many cards will not be asked again.
 * @csspart review - The end screen's list of missed cards.
 * @csspart practise - The end screen's button that plays only those, with no grade and no events.
 * @csspart practising - The line that says so.
 * @csspart result - The button in it, which goes back to the result.
 */
export const SpellPad = assembleGame({
  rules,
  view,
  styles: [studyStyles, styles],
  texts,
  study: true,
  uses: [
    cardsWith([loneCardTools, thumbnailTools, practiceTools], { deck: times() }),
    arrowKeys(inRing),
    onDemand(
      (settings: SpellOptions, game: CardTools) => game.deck().some((card) => isDictated(settings, card)),
      part(() => import('./games/spell/dictation.js')),
    ),
  ],
});
export type SpellPad = InstanceType<typeof SpellPad>;
export type { SpellOptions };
export type * from './types/public.js';

declare global {
  interface HTMLElementTagNameMap {
    'spell-pad': SpellPad;
  }
  interface PlaytagGames {
    'spell-pad': { move: { faces: Face[]; typed: string }; end: { stats: SpellStats; missed: CleanCard[] } };
  }
}
