import { tidy } from '../../core/values.js';

export const LONGEST_NAME = 40;

/** Control characters, halves of a character, marks that would turn the text around the name, and what only takes no room or looks empty. */
const UNSAFE =
  /(?!\s)[\p{Cc}\p{Cs}\u202a-\u202e\u2060-\u2069\u200b\u200e\u200f\u00ad\u115f\u1160\u3164\uffa0\u2800\u{1d159}]/gu;
/** Persian, Indian scripts and emoji need joiners and selectors. After a space or a European letter, they only hide a difference. */
const NEEDLESS = /(^|[\s\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}])\p{DI}+/gu;
/** No writing stacks more than this on one letter. */
const TOWER = /([\p{M}\p{Cf}]{4})(?:\p{Cf}*\p{M})+/gu;
const VISIBLE = /[\p{L}\p{N}\p{S}\p{P}]/u;

/** Empty if nothing of it would show. */
export function tidyName(given: string): string {
  const name = tidy(given.replace(UNSAFE, '').replace(NEEDLESS, '$1').replace(TOWER, '$1'));
  return VISIBLE.test(name) ? name : '';
}

export function cleanName(given: string): string {
  return [...tidyName(given)].slice(0, LONGEST_NAME).join('').trim();
}

/** What two names have in common if they count as one. */
export function nameKey(name: string): string {
  return name.toLowerCase();
}
