// Cleans a face's markup.
import createPurifier from 'dompurify';
import { tidy } from '../../core/values.js';
import { resolved, SAFE_URL } from '../model/clean.js';
import { BLOCKS, UNSEEN, wordsOf } from './words.js';
import type { Formatted } from '../model/card.js';

/** Measured in place of an inline picture. By itself it is sized as a picture, as any emoji is. */
const PICTURE = '🖼';

const TEXT = 'span b strong i em br sub sup ruby rb rt rp img';
const MATH = `math mi mn mo ms mtext mspace mrow mfrac msqrt mroot msub msup msubsup munder mover munderover
  mmultiscripts mprescripts mtable mtr mtd mstyle mpadded mphantom`;
const MATH_ATTRIBUTES = ['mathvariant', 'linethickness', 'stretchy', 'accent', 'accentunder', 'displaystyle'];

// Not the shared instance, which the page may have configured.
const purifier = createPurifier();
purifier.setConfig({
  ALLOWED_TAGS: `${TEXT} ${MATH}`.split(/\s+/),
  ALLOWED_ATTR: ['src', 'alt', ...MATH_ATTRIBUTES],
  ADD_URI_SAFE_ATTR: MATH_ATTRIBUTES,
  ALLOWED_URI_REGEXP: SAFE_URL,
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  // The nodes are never written out and parsed again, so no Trusted Types policy is needed.
  IN_PLACE: true,
  TRUSTED_TYPES_POLICY: null as never,
});

function hasContent(node: Node | null): boolean {
  return Boolean(node?.textContent?.trim() || (node as Element | null)?.matches?.('img'));
}

/** Paragraphs become line breaks, with none at either end. */
function breakLines(root: Element): void {
  const lineBreak = (): Element => root.ownerDocument.createElement('br');
  for (const block of root.querySelectorAll(BLOCKS)) block.replaceWith(lineBreak(), ...block.childNodes, lineBreak());
  const walker = root.ownerDocument.createTreeWalker(root);
  const breaks: Element[] = [];
  let kept = 0;
  let begun = false;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.nodeName === 'BR') breaks.push(node as Element);
    else if (!node.firstChild && hasContent(node)) {
      // One break of those since the last words stays.
      if (begun && breaks.length > kept) breaks.pop();
      kept = breaks.length;
      begun = true;
    }
  }
  for (const spare of breaks) spare.remove();
}

/** Leaves only formatting and pictures in an inert element. Pictures' paths are relative to `base`. */
function sanitise(root: Element, base: string): void {
  for (const unseen of root.querySelectorAll(UNSEEN)) unseen.remove();
  for (const holder of root.querySelectorAll('semantics')) holder.replaceWith(...holder.childNodes);
  for (const image of root.querySelectorAll('img'))
    image.setAttribute('src', resolved(image.getAttribute('src') || 'about:', base));
  breakLines(root);
  purifier.sanitize(root);
}

/** Cleans an inert element, and gives what it takes to show it. Gives nothing if it could not be cleaned. */
export function cleaned(root: Element, base: string): Omit<Formatted, 'words'> | undefined {
  try {
    sanitise(root, base);
  } catch {
    return undefined;
  }
  const isTall = root.querySelector('rt, mfrac, munder, mover, munderover, mtable');
  return {
    // Its pictures begin to load now.
    node: document.importNode(root, true),
    outline: tidy(wordsOf(root, () => PICTURE)),
    extraLines: root.querySelectorAll('br, mtr').length + (isTall ? 1 : 0),
  };
}
