import { tidy } from '../../core/values.js';

export const LONGEST_NAME = 40;

/** Control characters, halves of a character, and marks that would turn the text around the name. */
const UNSAFE = /(?!\s)[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** Empty if nothing of it would show. */
export function tidyName(given: string): string {
  const name = tidy(given.replace(UNSAFE, ''));
  return VISIBLE.test(name) ? name : '';
}

export function cleanName(given: string): string {
  return [...tidyName(given)].slice(0, LONGEST_NAME).join('').trim();
}

/** What two names have in common if they count as one. */
export function nameKey(name: string): string {
  return name.toLowerCase();
}
