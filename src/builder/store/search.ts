// Finds saved games by their titles and their cards' words.
import type { Row } from '../../player/rows.js';
import type { Library } from './library.js';
import type { Summary } from './saved-games.js';

export interface Hit {
  game: Summary;
  /** A card that has what the title lacks. */
  card?: string;
}

interface Words {
  changedAt: number;
  cards: { label: string; plain: string }[];
}

/** Accents, and the vowel marks of Hebrew and Arabic. Other scripts' marks make other letters. */
const ACCENTS = /[\u0300-\u036f]|(?=\p{M})[\u0591-\u05c7\u064b-\u065f]/gu;
/** Letters that Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  '’': "'",
};

export function folded(text: string): string {
  const bare = text.normalize('NFKD').toLowerCase().replace(ACCENTS, '').normalize();
  return bare.replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

function wordsOn({ front, back, note }: Row): Words['cards'][number] {
  const [fronts, backs] = [front, back].map(({ text, html, alt }) => [text || html?.replace(/<[^<>]*>/g, ''), alt]);
  const label = [fronts.find(Boolean), backs.find(Boolean)].filter(Boolean).join(' – ');
  return { label, plain: folded([...fronts, ...backs, note].join(' ')) };
}

/** One search field's state. It reads a game's words when they are first wanted, and again once the game has changed. */
export class GameSearch {
  text = '';
  readonly #library: Library;
  readonly #redraw: () => void;
  readonly #words = new Map<string, Words>();
  #reading = 0;

  constructor(library: Library, redraw: () => void) {
    this.#library = library;
    this.#redraw = redraw;
  }

  /** While it is, there may be more hits to come. */
  get isReading(): boolean {
    return this.#reading > 0;
  }

  /** Those that have every word of the text, in their title or on any card. */
  among(games: readonly Summary[]): Hit[] {
    const wanted = folded(this.text).split(/\s+/).filter(Boolean);
    return games.flatMap((game): Hit[] => {
      const left = wanted.filter((word) => !folded(game.title).includes(word));
      if (!left.length) return [{ game }];
      const { cards } = this.#wordsOf(game);
      const cardWith = (words: string[]): Words['cards'][number] | undefined =>
        cards.find(({ plain }) => words.every((word) => plain.includes(word)));
      if (!left.every((word) => cardWith([word]))) return [];
      return [{ game, card: (cardWith(left) ?? cardWith([left[0]]))?.label }];
    });
  }

  #wordsOf({ key, changedAt }: Summary): Words {
    const known = this.#words.get(key);
    if (known?.changedAt === changedAt) return known;
    const words: Words = { changedAt, cards: known?.cards ?? [] };
    this.#words.set(key, words);
    this.#read(key, words);
    return words;
  }

  async #read(key: string, words: Words): Promise<void> {
    this.#reading++;
    words.cards = (await this.#library.wordsOf(key)).map(wordsOn);
    if (!--this.#reading) this.#redraw();
  }
}
