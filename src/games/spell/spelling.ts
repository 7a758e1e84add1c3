// A text as it is compared: without all that keyboards, fonts and habits make different.

/** How a question is marked. */
export interface Standard {
  exact: boolean;
  turkic: boolean;
}

export interface Spelling {
  /** It is the same as any other that shares one of these. */
  keys: string[];
  /** In capitals, and whether it was written so. Those hide a Greek accent, ß and the dot of an i. */
  capitals: string;
  isCapitals: boolean;
  /** Without accents. */
  bare: string;
  /** The Arabic or Hebrew vowel on each letter, if it has any. */
  vowels: (string | undefined)[];
}

/** What Arabic, Hebrew and a Russian stress may be written with or without. */
const POINTS = /[\u064b-\u0652\u0670]|(?=\p{Mn})[\u0591-\u05c7]|(?<=[аеёиоуыэюяієї])\u0301/giu;
const VOWEL = /[\u064b-\u0650\u05b1-\u05bb]/;
const CLOSING = /[.,!?;:،؟؛।]+(?!\d)|[。、¿¡]/g;
/** A space is needed only between words, and Chinese and Japanese need none. */
const IDLE_SPACE =
  /(?<![\p{L}\p{M}\p{N}]) | (?![\p{L}\p{N}])|(?<=[\u3040-\u30ff\u3400-\u9fff]) | (?=[\u3040-\u30ff\u3400-\u9fff])/gu;
/** In pairs: the same letter on two countries' keyboards. */
const TWINS = 'یيکكșşțţȘŞȚŢ⁄/';
/** In pairs: a letter whose accent Unicode does not take apart, and the plain one. */
const STROKES = 'øołlđdıi';

function swapped(text: string, pairs: string): string {
  return text.replace(/[^ -~]/g, (letter) => (pairs.indexOf(letter) % 2 ? letter : pairs[pairs.indexOf(letter) + 1]));
}

/** With its case, accents, vowel marks and punctuation. */
function plain(text: string): string {
  const normal = text
    .replace(/[\p{DI}\u0640]/gu, '')
    .replace(/[‘’‚ʼʻ`´′׳]/g, "'")
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    // 2³ is not 23, but x² is x2 and x^2.
    .replace(/(?<=\d)(?=[⁰¹²³⁴-⁻])/g, '^')
    .normalize('NFKC');
  return swapped(normal, TWINS)
    .replace(/(?<!\d)[\^_](?=\d)/g, '')
    .replace(/[“”„«»״]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\s+/g, ' ')
    .replace(/×|(?<=[\d)] ?)x(?= ?[\d(])/g, '*');
}

function squeezed(text: string): string {
  return text.replace(/ +/g, ' ').replace(IDLE_SPACE, '');
}

/** Without its language, a capital I may be Turkish or not. */
function lowerCases(text: string, { turkic }: Standard): string[] {
  const turkish = text.toLocaleLowerCase('tr');
  return turkic ? [turkish] : [text.replaceAll('İ', 'i').toLowerCase(), turkish];
}

export function spellingOf(text: string, standard: Standard): Spelling {
  const pointed = plain(text);
  const written = pointed.replace(POINTS, '').normalize();
  // "2,4" is "2, 4", and "May 5 2031" is "May 5, 2031". An answer that is all punctuation keeps it.
  const spacings = [written, squeezed(written)].map((each) => squeezed(each.replace(CLOSING, ' ')) || each.trim());
  const loose = spacings.flatMap((each) => lowerCases(each, standard)).map((key) => key.replaceAll('ς', 'σ'));
  const [lower] = loose;
  const capitals = lower.toLocaleUpperCase(standard.turkic ? 'tr' : 'en').normalize('NFD');
  return {
    keys: standard.exact ? [squeezed(written)] : loose,
    capitals: capitals.replace(/(?<=[Α-Ω]\p{M}?)\u0301/gu, ''),
    isCapitals: !standard.exact && !/\p{Ll}/u.test(written),
    bare: swapped(lower.normalize('NFD').replace(/[\u0300-\u036f]/g, ''), STROKES).normalize(),
    vowels: VOWEL.test(pointed) ? (pointed.match(/\p{L}\p{M}*/gu) ?? []).map((letter) => VOWEL.exec(letter)?.[0]) : [],
  };
}

/** Those that it takes to type the text, and that a plain English keyboard lacks. */
export function unusualLetters(text: string, standard: Standard): string[] {
  const needed = standard.exact ? text : lowerCases(text.replace(CLOSING, ''), standard)[0];
  return [...needed.normalize('NFKC').replace(POINTS, '')].filter((letter) => /[^ -~]/.test(plain(letter)));
}
