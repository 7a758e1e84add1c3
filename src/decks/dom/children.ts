import type { Card, Face } from '../model/card.js';

/** Reads what one item shows. */
export type FaceReader = (item: Element) => Face;

function faceIn(element: Element, host: Element, faceOf: FaceReader): Face {
  const language = element.querySelector('[lang]') ?? element.closest('[lang]');
  // The game's own `lang` is not part of the deck: changing it must not start the game over.
  const lang = (language !== host && host.contains(language) && language?.getAttribute('lang')) || undefined;
  return { ...faceOf(element), lang };
}

/** What hides a whole list only keeps it off the page. What hides less takes cards out of it. */
function facesIn(items: Element[], whole: Element[], read: FaceReader): Face[] {
  return items.filter((item) => whole.every((each) => item.closest('[hidden]')?.contains(each) ?? true)).map(read);
}

/** Each term makes a card with each of its definitions. */
function readDefinitions(list: Element, read: FaceReader): Card[] {
  const groups: [terms: Element[], definitions: Element[]][] = [];
  for (const item of list.querySelectorAll('dt, dd')) {
    const isTerm = item.localName === 'dt';
    if (!groups.length || (isTerm && groups.at(-1)?.[1].length)) groups.push([[], []]);
    groups.at(-1)?.[isTerm ? 0 : 1].push(item);
  }
  // Hidden items are left out only now, so that no definition passes to the term before its own.
  return groups.flatMap<Card>((group) => {
    const [terms, definitions] = group.map((items) => facesIn(items, [list], read));
    return terms.flatMap<Card>((term) => (group[1].length ? definitions.map((match) => ({ ...term, match })) : term));
  });
}

/** The cards that an element's children describe, or `undefined` if they are no deck. */
export function readChildren(host: Element, faceOf: FaceReader): Card[] | undefined {
  const read: FaceReader = (item) => faceIn(item, host, faceOf);
  const find = (tags: string): Element[] => [
    ...host.querySelectorAll(`:scope > :is(${tags}):not([slot]), :scope > :not([slot]) :is(${tags})`),
  ];
  if (!host.firstElementChild) return undefined;
  const lists = find('ul, ol, dl');
  const images = lists.length ? [] : find('img').filter((image) => !image.closest('noscript'));
  // A browser that translates the page would rewrite them, and the game follows its children.
  for (const each of [...lists, ...images]) each.setAttribute('translate', 'no');
  if (lists.length) {
    return lists.flatMap<Card>((list) => {
      if (host.contains(list.closest(':is(li, dt, dd)[hidden]'))) return [];
      if (list.localName === 'dl') return readDefinitions(list, read);
      return facesIn([...list.querySelectorAll(':scope > li')], [list], read);
    });
  }
  // Bare pictures have no list to hide, so hiding them all is the way to keep them off the page.
  const shown = facesIn(images, [images[0], images.at(-1) as Element], read);
  return images.length ? (shown.length ? shown : images.map(read)) : undefined;
}
