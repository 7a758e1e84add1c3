import type { Card, Face } from '../model/card.js';
import { faceOf } from './markup.js';

function faceIn(element: Element, host: Element): Face {
  const language = element.querySelector('[lang]') ?? element.closest('[lang]');
  // The game's own `lang` is not part of the deck: changing it must not start the game over.
  const lang = (language !== host && host.contains(language) && language?.getAttribute('lang')) || undefined;
  return { ...faceOf(element), lang };
}

/** Each term makes a card with each of its definitions. */
function readDefinitions(list: Element, host: Element): Card[] {
  const groups: { terms: Face[]; definitions: Face[] }[] = [];
  for (const item of list.querySelectorAll('dt, dd')) {
    const isTerm = item.localName === 'dt';
    if (!groups.length || (isTerm && groups.at(-1)?.definitions.length)) groups.push({ terms: [], definitions: [] });
    groups.at(-1)?.[isTerm ? 'terms' : 'definitions'].push(faceIn(item, host));
  }
  return groups.flatMap<Card>(({ terms, definitions }) =>
    terms.flatMap<Card>((term) => (definitions.length ? definitions.map((match) => ({ ...term, match })) : term)),
  );
}

/** The cards that an element's children describe, or `undefined` if they are no deck. */
export function readChildren(host: Element): Card[] | undefined {
  const find = (tags: string): Element[] => [
    ...host.querySelectorAll(`:scope > :is(${tags}):not([slot]), :scope > :not([slot]) :is(${tags})`),
  ];
  if (!host.firstElementChild) return undefined;
  const lists = find('ul, ol, dl');
  if (lists.length) {
    return lists.flatMap<Card>((list) =>
      list.localName === 'dl'
        ? readDefinitions(list, host)
        : [...list.children].filter((item) => item.localName === 'li').map((item) => faceIn(item, host)),
    );
  }
  const images = find('img').filter((image) => !image.closest('noscript'));
  return images.length ? images.map((image) => faceIn(image, host)) : undefined;
}
