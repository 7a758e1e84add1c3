// Decks as they were read before faces had formatting: H<sub>2</sub>O was "H2O", and a picture was its `src`.
import { tidy } from '../../core/values.js';
import type { CleanCard, Face } from '../../decks/model/card.js';
import { cleanCards } from '../../decks/model/clean.js';

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const SHIFTED = /[⁰¹²³⁴-⁾ⁿ₀-₎ₙ]/g;

function wordsOf(element: Element): string {
  const pieces = [...element.childNodes].map((node) => {
    if (node instanceof Text) return node.data;
    return node instanceof Element && !node.matches('audio, script, style, rt, rp, [hidden]') ? wordsOf(node) : '';
  });
  const words = pieces.join('');
  if (element.matches('sup')) return words.replace(/\d/g, (digit) => RAISED[Number(digit)]);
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
    lang: (language !== host && host.contains(language) && language?.getAttribute('lang')) || undefined,
  };
}

function definitionsIn(list: Element, host: Element): CleanCard[] {
  const groups: { terms: Face[]; definitions: Face[] }[] = [];
  for (const item of list.querySelectorAll('dt, dd')) {
    const isTerm = item.localName === 'dt';
    if (!groups.length || (isTerm && groups.at(-1)?.definitions.length)) groups.push({ terms: [], definitions: [] });
    groups.at(-1)?.[isTerm ? 'terms' : 'definitions'].push(faceOf(item, host));
  }
  return groups.flatMap(({ terms, definitions }) =>
    terms.flatMap((term) => (definitions.length ? definitions.map((match) => ({ ...term, match })) : term)),
  );
}

/** Gives nothing for children that were no deck then. */
export function flatChildren(host: Element): CleanCard[] | undefined {
  const find = (tags: string): Element[] => [
    ...host.querySelectorAll(`:scope > :is(${tags}):not([slot]), :scope > :not([slot]) :is(${tags})`),
  ];
  const lists = find('ul, ol, dl');
  const facesOf = (items: Iterable<Element>): Face[] => [...items].map((item) => faceOf(item, host));
  const cards = lists.length
    ? lists.flatMap((list) =>
        list.localName === 'dl' ? definitionsIn(list, host) : facesOf(list.querySelectorAll(':scope > li')),
      )
    : facesOf(find('img'));
  try {
    return cleanCards(cards, { name: '', base: document.baseURI });
  } catch {
    return undefined;
  }
}

/** A browser writes only these entities into a face's `html`. */
function withoutTags(html: string): string {
  return tidy(
    html
      .replace(/<\/?(p|br|div|li|h\d)\b[^<>]*>/gi, ' ')
      .replace(/<\/?[a-z][^<>]*>/gi, '')
      .replaceAll('&nbsp;', ' ')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>')
      .replaceAll('&amp;', '&'),
  );
}

/**
 * What a file's cards may have been. An Anki export's cells lost their tags, and so their pictures, and H5P's notes did
 * too. A card does not say whether its picture or its note's ₂ came from a tag, so there is a reading for each.
 */
export function flatFiles(cards: readonly CleanCard[]): CleanCard[][] {
  const flat = ({ html, ...face }: Face): Face => (html ? { text: withoutTags(html), lang: face.lang } : face);
  const bare = (face: Face): Face => flat(face.text ? { ...face, image: undefined, alt: undefined } : face);
  const level = (note: string): string => note.replace(SHIFTED, (sign) => sign.normalize('NFKC').replace('−', '-'));
  return [flat, bare].flatMap((sideOf) =>
    [String, level].map((noteOf) =>
      cards.map(({ match, note, ...face }) => ({
        ...sideOf(face),
        match: match && sideOf(match),
        note: note && noteOf(note),
      })),
    ),
  );
}
