import { randomInt } from 'node:crypto';

/** No two look alike, and with no vowel they spell no word. Ten of them are 47 bits. */
const CHARACTERS = '23456789bcdfghjkmnpqrstvwxz';
const LENGTH = 10;

export function newGameId(): string {
  return Array.from({ length: LENGTH }, () => CHARACTERS[randomInt(CHARACTERS.length)]).join('');
}
