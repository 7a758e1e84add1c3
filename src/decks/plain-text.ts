// DOMParser would know every entity, but Trusted Types forbid it. H5P's editor writes these and numeric ones.
const NAMED: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  ndash: '–',
  mdash: '—',
  hellip: '…',
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
  laquo: '«',
  raquo: '»',
  iexcl: '¡',
  iquest: '¿',
  copy: '©',
  deg: '°',
  euro: '€',
  szlig: 'ß',
  aelig: 'æ',
  AElig: 'Æ',
  oelig: 'œ',
  OElig: 'Œ',
  oslash: 'ø',
  Oslash: 'Ø',
};

/** `&eacute;` is a letter and the name of its accent. */
const ACCENTS: Record<string, string> = {
  grave: '\u0300',
  acute: '\u0301',
  circ: '\u0302',
  tilde: '\u0303',
  uml: '\u0308',
  ring: '\u030a',
  caron: '\u030c',
  cedil: '\u0327',
};

function character(entity: string, name: string): string {
  if (name.startsWith('#')) {
    const code = Number(`0${name.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  }
  if (Object.hasOwn(NAMED, name)) return NAMED[name];
  return Object.hasOwn(ACCENTS, name.slice(1)) ? name[0] + ACCENTS[name.slice(1)] : entity;
}

/** The words of a piece of HTML. The result is only ever shown as text. */
export function plainText(markup: unknown): string {
  if (typeof markup !== 'string' && typeof markup !== 'number') return '';
  return String(markup)
    .replace(/<(script|style)\b[^]*?(<\/\1>|$)/gi, '')
    .replace(/<\/?(p|br|div|li|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(#?\w+);/g, character)
    .trim();
}
