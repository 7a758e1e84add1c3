import { randomFor, range, sameContent, shuffled, type Setup } from '../../kit/rules.js';
import type { FairPlay } from '../fair-play.js';
import type { MatchDeal } from './dealing.js';
import { answersFor, type MatchOptions } from './options.js';
import { rightAnswers } from './rounds.js';

/** A deck that runs out of spare answers shows its size, and with that the seed says which cards come. */
function arePlacesDrawn({ seed, options }: Setup<MatchOptions>, [places, , answers]: MatchDeal): boolean {
  const { cardCount, inOrder, direction } = options;
  const [drawn, again] = [places.slice(0, cardCount), places.slice(cardCount)];
  const isSizeKnown = direction !== 'both' && answers.length - cardCount < answersFor(options);
  const order = inOrder ? range(cardCount) : isSizeKnown && shuffled(range(answers.length), randomFor(seed, 'draw'));
  return (
    new Set(drawn).size === cardCount &&
    sameContent(
      again,
      drawn.filter((place) => again.includes(place)),
    ) &&
    (!order || sameContent(drawn, order.slice(0, cardCount)))
  );
}

/** Each face has the number of the first card that shows it, and only cards that were not asked make more answers right. */
function areFacesNumbered([places, prompts, answers, alsoRight]: MatchDeal): boolean {
  const isFirst = (faces: number[], face: number): boolean => faces[face] === face;
  return (
    [prompts, answers].every((faces) => faces.every((face) => isFirst(faces, face))) &&
    alsoRight.every((face, index) => isFirst(index % 2 ? answers : prompts, face)) &&
    (!alsoRight.length || answers.length > places.length)
  );
}

/** A move is two presses. */
export const fairPlay: FairPlay<MatchOptions> = {
  quickestMs: 100,
  tooManyQuick: 1,
  dealFault(record) {
    const deal = record.deal as MatchDeal;
    if (!arePlacesDrawn(record, deal)) return 'its cards are not those that its seed would draw';
    if (!areFacesNumbered(deal)) return 'its faces are not numbered as any deck would have them';
    const cannotMiss = rightAnswers(deal).every((right) => deal[2].every((answer) => right.includes(answer)));
    return cannotMiss ? 'no answer in it can be wrong' : undefined;
  },
};
