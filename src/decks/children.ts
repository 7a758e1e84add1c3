import type { Card, Face } from './card.js';

const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** The words that a reader of the page would see. */
function wordsOf(element: Element): string {
  const pieces = [...element.childNodes].map((node) => {
    if (node instanceof Text) return node.data;
    return node instanceof Element && !node.matches('audio, script, style, rt, rp, [hidden]') ? wordsOf(node) : '';
  });
  const words = pieces.join('');
  if (element.matches('sup')) return words.replace(/\d/g, (digit) => RAISED_DIGITS[Number(digit)]);
  return element.matches('br, p, div, li') ? ` ${words} ` : words;
}

function faceOf(element: Element, host: Element): Face {
  const image = element.localName === 'img' ? element : element.querySelector('img');
  const language = element.querySelector('[lang]') ?? element.closest('[lang]');
  return {
    text: wordsOf(element),
    image: image?.getAttribute('src') ?? undefined,
    alt: image?.getAttribute('alt') ?? undefined,
    audio: element.querySelector('audio[src], audio source')?.getAttribute('src') ?? undefined,
    // The game's own `lang` is not part of the deck: changing it must not start the game over.
    lang: (language !== host && host.contains(language) && language?.getAttribute('lang')) || undefined,
  };
}

/** Each term makes a card with each of its definitions. */
function readDefinitions(list: Element, host: Element): Card[] {
  const groups: { terms: Face[]; definitions: Face[] }[] = [];
  for (const item of list.querySelectorAll('dt, dd')) {
    const isTerm = item.localName === 'dt';
    if (!groups.length || (isTerm && groups.at(-1)?.definitions.length)) groups.push({ terms: [], definitions: [] });
    groups.at(-1)?.[isTerm ? 'terms' : 'definitions'].push(faceOf(item, host));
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
        : [...list.children].filter((item) => item.localName === 'li').map((item) => faceOf(item, host)),
    );
  }
  const images = find('img');
  return images.length ? images.map((image) => faceOf(image, host)) : undefined;
}
