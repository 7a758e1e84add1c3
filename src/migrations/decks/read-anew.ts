import type { Deck } from '../../decks/model/card.js';
import type { Host } from '../../shell/game/feature.js';

/** Children with markup inside, and lazy or hidden pictures. */
const CHILDREN =
  ':is(li, dt, dd) :not(img, audio), img:not([src]), img[hidden], [data-src], [data-lazy-src], [data-original]';
/** Formatting, or what it leaves of itself in a note. */
const FORMATTED = /"html"|[²³¹⁰-ₙ]/;

/** Whether a game's deck may have been read otherwise before faces had formatting. Anki's `.txt` had no pictures then. */
export function isReadAnew({ element, settings }: Host, { cards }: Deck): unknown {
  const json = JSON.stringify(cards);
  const mayBeAnki = /\.txt/.test(settings.values.src as string);
  return FORMATTED.test(json) || (mayBeAnki && /"image"/.test(json)) || element.querySelector(CHILDREN);
}
