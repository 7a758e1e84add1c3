import { direction, flag, keyword, text, whole, withPresets, type Option, type ValuesOf } from '../../kit/rules.js';

export const MOST_CARDS = 200;

export type Marking = 'normal' | 'exact' | 'lenient';

/** In Turkish and Azerbaijani, the capital of i is İ, and I is that of ı. */
export function isTurkic(language: string | null | undefined): boolean {
  return /^(tr|az)\b/i.test(language ?? '');
}

/** It is a rule only as far as it changes the marking. */
const language: Option<string | null> = { ...text, filedAs: isTurkic };

export const spellOptions = {
  /** How many cards to learn. With an author's deck the default is all of it, up to 200. */
  cardCount: whole(12, 2, MOST_CARDS),
  /** Takes the cards in the author's order. */
  inOrder: flag,
  /** `forward` asks each card's face, `backward` its partner, and `both` one and then the other. */
  direction,
  /**
   * `normal` ignores case, extra spaces, closing punctuation, the kind of apostrophe or dash, and Unicode form and width. Accents count.
   * With `exact`, case and punctuation count too. `lenient` forgives accents and one slip in a word of five letters or more, but never a
   * digit, or a slip that spells another answer in the deck.
   */
  marking: withPresets(keyword<Marking, Marking>('normal', ['normal', 'exact', 'lenient']), {
    easy: 'lenient',
    hard: 'exact',
  }),
  /** The prompt is heard and not shown: the card's audio, or a voice. With neither, or muted, it is shown and then covered. */
  dictation: flag,
  /** The language of each face that gives none. It chooses the voice, and Turkish capitals are marked by it. */
  faceLang: language,
  /** The same for each partner. */
  matchLang: language,
};

export interface SpellOptions extends ValuesOf<typeof spellOptions> {}
