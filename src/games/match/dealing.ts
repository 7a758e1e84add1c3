import { faceKey, randomFor, shuffled, type Dealing, type Face } from '../../kit/rules.js';
import { answersFor, MOST_CARDS, type MatchOptions } from './options.js';

/** What the rules know of the cards. Faces that look the same have one number: the first card that shows it. */
export type MatchDeal = [
  /** Each card's place in the deck. */
  places: number[],
  prompts: number[],
  /** The cards' own answers, and then some spare ones from the rest of the deck. */
  answers: number[],
  /** A prompt, an answer, a prompt, …: pairs that the rest of the deck makes right too. */
  alsoRight: number[],
];

function numbered(faces: Face[]): Map<string, number> {
  return new Map(faces.map((face, index) => [faceKey(face), index] as const).reverse());
}

/** The first level that it deals is the prompts, and the second is the answers. */
export const dealing: Dealing<MatchOptions> = {
  size: 'cardCount',

  byDefault: ({ cards }) => Math.min(cards.length, MOST_CARDS),

  deal({ seed, options }, cards) {
    const order = options.inOrder ? [...cards.keys()] : shuffled([...cards.keys()], randomFor(seed, 'draw'));
    const places = order.slice(0, options.cardCount);
    const pool = order.slice(0, options.cardCount + answersFor(options));
    const answerAt = (place: number): Face => cards[place].match ?? cards[place];
    const prompts = numbered(places.map((place) => cards[place]));
    const answers = numbered(pool.map(answerAt));
    const promptOf = (place: number): number => prompts.get(faceKey(cards[place])) ?? -1;
    const answerOf = (place: number): number => answers.get(faceKey(answerAt(place))) ?? -1;
    const pairs = order.slice(places.length).map((place) => [promptOf(place), answerOf(place)]);
    const alsoRight = new Map(pairs.filter((pair) => !pair.includes(-1)).map((pair) => [String(pair), pair]));
    const groups: MatchDeal = [places, places.map(promptOf), pool.map(answerOf), [...alsoRight.values()].flat()];
    return {
      groups,
      levels: [places.map((card) => ({ card })), pool.map((card) => ({ card, side: 1 }))],
    };
  },
};
