import type { Deck } from '../../decks/model/card.js';

/** Children with markup inside, and lazy pictures. */
const READ_ANEW = ':is(li, dt, dd) :not(img, audio), [data-src], [data-lazy-src], [data-original]';

/** Whether a game's deck may have been read otherwise before faces had formatting. */
export function isReadAnew(element: Element, { cards }: Deck): unknown {
  return cards.some((card) => card.html ?? card.match?.html) || element.querySelector(READ_ANEW);
}
