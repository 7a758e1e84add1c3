// Which names wait for the board's owner. None is refused, since a real name can look like anything.
import { remove as withoutLookalikes } from 'confusables';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Latin letters that languages really use. */
const EVERYDAY = /[\0-\u024f]/;
/** What makes another rude word of a rude word. Other letters around one make a name, such as Dickson or Shital. */
const BEFORE = /^(big|bull|dip|dumb|horse|jack|my|your|i(love|like|eat)|x*)$/i;
const AFTER = /^.?(e?[sd]|z|y|e?rs?|ing?|head|hole|face|bag|lord|lover|sucker|wipe|ot|ots)?$/i;
const RUDE_ANYWHERE = /fuck|nigger|faggot|(?<!s)cunt/i;
const LOOKALIKE_SCRIPTS = [
  /\p{sc=Latin}/u,
  /\p{sc=Cyrillic}/u,
  /\p{sc=Greek}/u,
  /\p{sc=Cherokee}/u,
  /\p{sc=Armenian}/u,
];

function asSeen(name: string): string {
  const letters = [
    ...name
      .normalize('NFKC')
      .normalize('NFD')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, ''),
  ];
  return letters
    .map((letter) => (EVERYDAY.test(letter) || /\p{M}/u.test(letter) ? letter : withoutLookalikes(letter)))
    .join('');
}

/** Equal for names that one could take for each other. Accents tell names apart. */
export function lookOf(name: string): string {
  const seen = asSeen(name);
  // Among small letters, a capital I is an l.
  const unmasked = /\p{Ll}/u.test(seen) ? seen.replace(/(?<=\p{L})I/gu, 'l') : seen;
  return unmasked.toLowerCase().replace(/[1|]/g, 'l').replaceAll('0', 'o').replaceAll('rn', 'm');
}

function hasRudeWord(text: string): boolean {
  return matcher.getAllMatches(text).some(({ startIndex, endIndex }) => {
    // A capital begins another word.
    const before =
      /\p{Lu}/u.test(text[startIndex]) && /\p{Ll}$/u.test(text.slice(0, startIndex))
        ? ''
        : /\p{L}*$/u.exec(text.slice(0, startIndex))?.[0];
    const after = /^(\p{Ll}+|\p{Lu}+(?!\p{Ll}))?/u.exec(text.slice(endIndex + 1))?.[0] ?? '';
    const isDoubled = after[0]?.toLowerCase() === text[endIndex].toLowerCase();
    return BEFORE.test(before ?? '') && AFTER.test(isDoubled ? after : ` ${after}`);
  });
}

/** The list of rude words is English. */
export function isRude(name: string): boolean {
  // Only a name with Latin letters is read as English: some Cyrillic ones would spell anything.
  const plain = (/\p{sc=Latin}/u.test(name.normalize('NFKC')) ? asSeen(name) : name).replace(/\p{M}/gu, '');
  const closedUp = plain.replace(/(?<=(?<![\p{L}\d])[\p{L}\d])[^\p{L}\d]+(?=[\p{L}\d](?![\p{L}\d]))/gu, '');
  return RUDE_ANYWHERE.test(closedUp) || hasRudeWord(closedUp);
}

export function mixesAlphabets(name: string): boolean {
  const words = name.normalize('NFKC').split(/[^\p{L}\p{M}]+/u);
  return words.some((word) => LOOKALIKE_SCRIPTS.filter((script) => script.test(word)).length > 1);
}

/** An advertisement, or a winner's address in the wrong field. */
export function isAddress(name: string): boolean {
  return /\S@\S+\.|www\.|:\/\/|\w\.(com|net|org)\b/i.test(name);
}
