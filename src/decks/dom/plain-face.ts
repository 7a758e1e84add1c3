import type { Face } from '../model/card.js';

/** What it takes markup.ts to read: other tags, what is hidden, and a lazy loader's picture. */
const NOT_PLAIN =
  ':not(span, a, img, audio:empty), [hidden], [srcset], [data-srcset], [data-src], [data-lazy-src], [data-original], picture *';

/** Reads an item that has only words, a picture and a sound, as markup.ts would. Gives nothing for any other. */
export function plainFaceOf(item: Element): Face | undefined {
  const isPicture = item.localName === 'img';
  const inside = isPicture ? [item] : [...item.querySelectorAll('*')];
  const [picture, second] = inside.filter(({ localName }) => localName === 'img');
  if (second || inside.some((element) => element.matches(NOT_PLAIN))) return undefined;
  return {
    text: item.textContent ?? undefined,
    image: picture?.getAttribute('src') ?? undefined,
    alt: picture?.getAttribute('alt') ?? undefined,
    audio: item.querySelector('audio[src]')?.getAttribute('src') ?? undefined,
  };
}
