// What an element shows, as a face.
import { copyOf } from '../../core/values.js';
import type { Face } from '../model/card.js';
import { BLOCKS, UNSEEN, wordsOf } from './words.js';

const FORMATTING = 'b, strong, i, em, br, sub, sup, ruby, math';
/** Where lazy loaders keep the real picture. */
const LAZY_SOURCES = ['data-src', 'data-lazy-src', 'data-original'];
const PLACEHOLDER = /^data:|(blank|placeholder|spacer|pixel|transparent|1x1)\.\w+$/i;
const WIDE_ENOUGH = 400;

/** The first picture in a `srcset` that is sharp on a card, or else its last. */
function chosenFrom(srcset: string | null | undefined): string | undefined {
  const pictures = [...(srcset ?? '').matchAll(/([^\s,]\S*?)(?:,?$|,\s|\s+(?:(\d+)w)?[^,]*)/g)];
  return (pictures.find(([, , width]) => !(Number(width) < WIDE_ENOUGH)) ?? pictures.at(-1))?.[1];
}

function sourceOf(image: Element): string | undefined {
  const lazy = LAZY_SOURCES.map((name) => image.getAttribute(name)).find(Boolean);
  const src = image.getAttribute('src') || undefined;
  if (lazy || (src && !PLACEHOLDER.test(src))) return lazy ?? src;
  const sets = [image, ...(image.closest('picture')?.querySelectorAll('source') ?? [])].flatMap((each) =>
    ['data-srcset', 'srcset'].map((name) => chosenFrom(each.getAttribute(name))),
  );
  return sets.find(Boolean) ?? src;
}

function seenIn(element: Element, selector: string): Element[] {
  const isHidden = (node: Element): boolean =>
    node !== element && (node.matches(UNSEEN) || isHidden(node.parentElement as Element));
  return [...element.querySelectorAll(selector)].filter((node) => !isHidden(node));
}

/** An element's markup, with its pictures as a lazy loader will leave them, or without them. */
function markupOf(element: Element, withPictures: boolean): string {
  const inert = element.ownerDocument.createElement('template').content.ownerDocument;
  const copy = inert.importNode(element, true);
  for (const unseen of copy.querySelectorAll(UNSEEN)) unseen.remove();
  for (const image of copy.querySelectorAll('img')) {
    const plain = Object.assign(inert.createElement('img'), { src: sourceOf(image) ?? '', alt: image.alt });
    (image.closest('picture') ?? image).replaceWith(withPictures ? plain : '');
  }
  return copy.innerHTML;
}

/** One picture is the face's own, with any words as its caption. Several stay where they stand in the text. */
export function faceOf(element: Element): Face {
  const pictures = element.localName === 'img' ? [element] : seenIn(element, 'img');
  const audio = element.querySelector('audio[src], audio source')?.getAttribute('src') ?? undefined;
  if (pictures.length > 1) return copyOf({ html: markupOf(element, true), audio });
  const [picture] = pictures;
  const text = wordsOf(element);
  const lines = seenIn(element, BLOCKS).length;
  const formatted = text.trim() && (seenIn(element, FORMATTING).length > 0 || lines > 1);
  // The copy has no key for what is absent, which would undo the picture or sound of a table's other column.
  return copyOf({
    text,
    image: picture && sourceOf(picture),
    alt: picture?.getAttribute('alt') ?? undefined,
    audio,
    html: formatted ? markupOf(element, false) : undefined,
  });
}
