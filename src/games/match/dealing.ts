import {
  faceKey,
  questionsOf,
  randomFor,
  shuffled,
  sideOf,
  type Question,
  type Dealing,
  type Face,
} from '../../kit/rules.js';
import { answersFor, MOST_CARDS, type MatchOptions } from './options.js';

/** What the rules know of the cards. Faces that look the same have one number: the first card that shows it. */
export type MatchDeal = [
  /** Each card's place in the deck. One that is asked both ways counts as two cards. */
  places: number[],
  prompts: number[],
  /** The cards' own answers, and then some spare ones from the rest of the deck. */
  answers: number[],
  /** A prompt, an answer, a prompt, …: pairs that the rest of the deck makes right too. */
  alsoRight: number[],
  /** Only when cards are asked both ways: for each answer, the side that asks for it. */
  sides?: number[],
];

function numbered(faces: Face[]): Map<string, number> {
  return new Map(faces.map((face, index) => [faceKey(face), index] as const).reverse());
}

/** The first level that it deals is the prompts, and the second is the answers. */
export const dealing: Dealing<MatchOptions> = {
  size: 'cardCount',

  byDefault: ({ cards }) => Math.min(cards.length, MOST_CARDS),

  takesOthers: true,

  deal({ seed, options }, drawn, others = []) {
    const { cardCount, direction, inOrder } = options;
    const cards = [...drawn, ...others];
    const order = inOrder ? [...drawn.keys()] : shuffled([...drawn.keys()], randomFor(seed, 'draw'));
    const unasked = order
      .slice(cardCount)
      .concat(shuffled([...cards.keys()].slice(drawn.length), randomFor(seed, 'spare')));
    const asked = questionsOf(order.slice(0, cardCount), cards, direction);
    const rest = unasked.flatMap((place) => questionsOf([place], cards, direction));
    const pool = [...asked, ...rest.slice(0, answersFor(options) * (direction === 'both' ? 2 : 1))];

    const promptAt = ({ card, side }: Question): Face => sideOf(cards[card], side);
    const answerAt = ({ card, side }: Question): Face => sideOf(cards[card], 1 - side);
    const prompts = numbered(asked.map(promptAt));
    const answers = numbered(pool.map(answerAt));
    const promptOf = (question: Question): number => prompts.get(faceKey(promptAt(question))) ?? -1;
    const answerOf = (question: Question): number => answers.get(faceKey(answerAt(question))) ?? -1;
    const pairs = rest.map((question) => [promptOf(question), answerOf(question)]);
    const alsoRight = new Map(pairs.filter((pair) => !pair.includes(-1)).map((pair) => [String(pair), pair]));
    const groups = [
      asked.map(({ card }) => card),
      asked.map(promptOf),
      pool.map(answerOf),
      [...alsoRight.values()].flat(),
    ];
    if (direction === 'both') groups.push(pool.map(({ side }) => side));
    return { groups, levels: [asked, pool.map(({ card, side }) => ({ card, side: 1 - side }))] };
  },
};
