// Formatted text as plain words that keep its meaning: 2³, H₂O, 1/2.

/** What a reader of the page does not see. */
export const UNSEEN = 'audio, script, style, noscript, annotation, annotation-xml, [hidden]';
export const BLOCKS = 'p, div, li, tr, h1, h2, h3, h4, h5, h6';

const LEVEL = '0123456789+-−=()n';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ';
/** As in 1st, 2e and Mme, which read the same on the line. */
const ENDING = /^(\p{L}{2,}|[eoa®™*°]|)$/u;

function grouped(term = ''): string {
  return /^[\p{L}\p{N}.]*$/u.test(term.trim()) ? term.trim() : `(${term.trim()})`;
}

function shifted(text = '', letters: string, sign: string): string {
  const small = [...text.trim()].map((letter) => letters[LEVEL.indexOf(letter)]);
  return small.every(Boolean) ? small.join('') : sign + grouped(text);
}

const raised = (text?: string): string => shifted(text, RAISED, '^');
const lowered = (text?: string): string => shifted(text, LOWERED, '_');

/** How an element reads, given how each of its children does. */
const READINGS: Record<string, ((pieces: string[]) => string) | undefined> = {
  sup: (pieces) => (ENDING.test(pieces.join('').trim()) ? pieces.join('') : raised(pieces.join(''))),
  sub: (pieces) => lowered(pieces.join('')),
  mfrac: ([above, below]) => ` ${grouped(above)}/${grouped(below)}`,
  msup: ([base, power]) => grouped(base) + raised(power),
  msub: ([base, index]) => grouped(base) + lowered(index),
  msubsup: ([base, index, power]) => grouped(base) + lowered(index) + raised(power),
  msqrt: (pieces) => `√${grouped(pieces.join(''))}`,
  mroot: ([base, degree]) => `${raised(degree)}√${grouped(base)}`,
};

/** `picture` says what stands for an inline picture. */
export function wordsOf(element: Element, picture: (image: Element) => string = () => ''): string {
  const { localName, childNodes, children } = element;
  if (localName === 'img') return picture(element);
  const read = Object.hasOwn(READINGS, localName) ? READINGS[localName] : undefined;
  // The space between the terms of a formula is no term.
  const pieces = [...(read && localName.startsWith('m') ? children : childNodes)].map((node) => {
    if (node.nodeType === node.TEXT_NODE) return node.nodeValue as string;
    const seen = node.nodeType === node.ELEMENT_NODE && !(node as Element).matches(`${UNSEEN}, rt, rp`);
    return seen ? wordsOf(node as Element, picture) : '';
  });
  if (read) return read(pieces);
  return element.matches(`br, td, ${BLOCKS}`) ? ` ${pieces.join('')} ` : pieces.join('');
}
