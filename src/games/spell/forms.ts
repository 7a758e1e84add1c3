// What an answer, as its author wrote it, lets a player type.
import type { Face } from '../../kit/rules.js';

const MOST_FORMS = 32;

/** `sofa / couch` and `sofa; couch`, but not `km/h`, `1 / 2` or what is in brackets. */
const BETWEEN = /(?:[;；؛]|\s[/／]\s(?!\d))(?![^(]*\))/;
const BRACKETED = /[(（]([^()（）]*)[)）]/;
/** Its brackets are part of it. */
const FORMULA = /[\p{N}=×÷^√]|\s\+/u;
const PICTURES = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\p{DI}\s]/gu;

/** For a card that has `html` and no `text`. What takes a page to read gives `''`. */
function wordsIn(markup: string): string {
  if (/<(math|img)|&#?\w+;/.test(markup)) return '';
  return markup
    .replace(/<sup>(?=[-\d])/g, '^')
    .replace(/<br/g, ' <')
    .replace(/<r[tp].*?<\/r[tp]>|<[^<>]*>/g, '')
    .trim();
}

/** What there is to type on a face. A picture, a sound or an emoji gives `''`. */
export function writingOn({ text, html }: Face): string {
  const words = text ?? wordsIn(html ?? '');
  return words.replace(PICTURES, '') ? words : '';
}

/** `(to) run` is `to run` and `run`. */
function withAndWithout(written: string): string[] {
  let forms = [written];
  while (forms.length < MOST_FORMS && !FORMULA.test(written) && BRACKETED.test(forms[0]))
    forms = forms.flatMap((form) => {
      const [, inside = ''] = BRACKETED.exec(form) ?? [];
      return [...inside.split('/'), ''].map((choice) => form.replace(BRACKETED, () => choice));
    });
  return forms.slice(0, MOST_FORMS);
}

/** Each way to type it. The first is the one to show. */
export function formsOf(written: string): string[] {
  const choices = written.split(BETWEEN, MOST_FORMS);
  const forms = [...choices.flatMap(withAndWithout).slice(0, MOST_FORMS), ...choices, written];
  return [...new Set(forms.map((form) => form.replace(/\s+/g, ' ').trim()))].filter(Boolean);
}
