// Whether what was typed is right. Results depend on this, so it is fixed for record version 2.
import { formsOf } from './forms.js';
import type { Marking } from './options.js';
import { spellingOf, type Spelling, type Standard } from './spelling.js';

/** How close a text is to an answer. */
const [WRONG, SLIP, ACCENTS, SAME] = [0, 1, 2, 3];

/** A question's answers, made ready for any number of tries. */
export interface Key {
  marking: Marking;
  standard: Standard;
  spellings: Spelling[];
  /** With ss for ß and oe for œ, as in Switzerland and on a French keyboard. */
  standIns: Spelling[];
}

const LONG_WORD = 5;

export function keyOf(answers: readonly string[], marking: Marking, turkic: boolean): Key {
  const standard = { exact: marking === 'exact', turkic };
  const forms = answers.flatMap(formsOf);
  const standIns = (standard.exact ? [] : forms)
    .filter((form) => /[ßœ]/i.test(form))
    .map((form) => form.replace(/ß/g, 'ss').replace(/œ/gi, 'oe'));
  const spell = (form: string): Spelling => spellingOf(form, standard);
  return { marking, standard, spellings: forms.map(spell), standIns: standIns.map(spell) };
}

function isSame(one: Spelling, other: Spelling): boolean {
  const lettersAgree =
    one.keys.some((key) => other.keys.includes(key)) ||
    ((one.isCapitals || other.isCapitals) && one.capitals === other.capitals);
  return lettersAgree && one.vowels.every((vowel, at) => !vowel || (other.vowels[at] ?? vowel) === vowel);
}

/** One letter added, left out or changed, or two that have changed places, in a long word. */
function isSlip(answer: string, typed: string): boolean {
  if (Math.abs(answer.length - typed.length) > 1 || answer === typed) return false;
  let [start, end] = [0, 0];
  while (answer[start] === typed[start]) start++;
  while (start + end < Math.min(answer.length, typed.length) && answer.at(-1 - end) === typed.at(-1 - end)) end++;
  const [meant, given] = [answer, typed].map((text) => text.slice(start, text.length - end));
  const isSwap = meant.length === 2 && meant[1] + meant[0] === given;
  if (!(isSwap || (meant.length < 2 && given.length < 2)) || /[^\p{L}\p{M} '-]/u.test(meant + given)) return false;
  const word = answer.slice(0, start).split(/[ '-]/).at(-1) + answer.slice(start).split(/[ '-]/)[0];
  return word.length >= LONG_WORD;
}

function closeness({ marking, spellings, standIns }: Key, typed: Spelling): number {
  if (spellings.some((answer) => isSame(answer, typed))) return SAME;
  if (standIns.some((answer) => isSame(answer, typed))) return ACCENTS;
  if (marking !== 'lenient') return WRONG;
  if ([...spellings, ...standIns].some(({ bare }) => bare === typed.bare)) return ACCENTS;
  return spellings.some(({ bare }) => isSlip(bare, typed.bare)) ? SLIP : WRONG;
}

/** A slip leaves the length nearly as it was, and two letters at one end. Most texts fail this, and it costs little. */
function isNear(answer: string, typed: string): boolean {
  return Math.abs(answer.length - typed.length) < 2 && (answer[1] === typed[1] || answer.at(-2) === typed.at(-2));
}

/** A deal may ask this a million times. */
export function isForgiven(key: Key, typed: Spelling): boolean {
  if (!key.standIns.length && !key.spellings.some(({ bare }) => isNear(bare, typed.bare))) return false;
  return [SLIP, ACCENTS].includes(closeness(key, typed));
}

/** `rivals` are the deck's other answers. What is closer to one of those is not forgiven. */
export function isRight(key: Key, rivals: Key, typed: string): boolean {
  const passes = (text: string): boolean => {
    const spelling = spellingOf(text, key.standard);
    const own = closeness(key, spelling);
    return own === SAME || (own > WRONG && own >= closeness(rivals, spelling));
  };
  // A player may give several right answers at once.
  const several = typed.split(/[,;/]/);
  return passes(typed) || (several.length < key.spellings.length && several.every(passes));
}
