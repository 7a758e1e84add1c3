import {
  faceKey,
  questionsOf,
  randomFor,
  shuffled,
  sideOf,
  type CleanCard,
  type Dealing,
  type Question,
} from '../../kit/rules.js';
import { writingOn } from './forms.js';
import { isForgiven, keyOf } from './marking.js';
import { isTurkic, MOST_CARDS, type SpellOptions } from './options.js';

/** For each question. The setup's `answers` has a list for each too, and one more: the rivals. */
export type SpellDeal = [
  /** Its card's place in the deck. */
  places: number[],
  /** 1 if its answer is in Turkish. */
  turkic: number[],
];

/** For one prompt, and for the rivals of all. */
export const MOST_ANSWERS = { own: 20, rivals: 1000 };

export function canBeTyped(card: CleanCard): boolean {
  return [0, 1].some((side) => writingOn(sideOf(card, side)));
}

/** The deck's other answers that the marking would let pass for one of those that are dealt. */
function rivalsOf(dealt: string[][], all: string[], { marking }: SpellOptions): string[] {
  const forgiving = dealt
    .map((answers) => keyOf(answers, marking, false))
    .filter(({ standIns }) => marking === 'lenient' || standIns.length);
  const isRival = (answer: string): boolean =>
    keyOf([answer], marking, false).spellings.some((spelling) => forgiving.some((key) => isForgiven(key, spelling)));
  return forgiving.length ? [...new Set(all)].filter(isRival).slice(0, MOST_ANSWERS.rivals) : [];
}

/** The first level that it deals is the prompts, and the second is the answers. */
export const dealing: Dealing<SpellOptions> = {
  size: 'cardCount',

  available: (cards) => cards.filter(canBeTyped).length,

  tooFew: 'A picture or a sound cannot be typed. Give at least two cards words on one side.',

  byDefault: (_deck, available) => Math.min(available, MOST_CARDS),

  takesOthers: true,

  deal({ seed, options }, drawn, others = []) {
    const { cardCount, direction, inOrder, faceLang, matchLang } = options;
    const cards = [...drawn, ...others];
    const places = [...cards.keys()].filter((place) => canBeTyped(cards[place]));
    const own = places.filter((place) => place < drawn.length);
    const order = inOrder ? own : shuffled(own, randomFor(seed, 'draw'));
    const promptOf = ({ card, side }: Question): string => faceKey(sideOf(cards[card], side));
    const answerOf = ({ card, side }: Question): string => writingOn(sideOf(cards[card], 1 - side));

    // An answer with nothing to type is asked the other way, unless it is anyway.
    const questionsFor = (some: number[]): Question[] =>
      questionsOf(some, cards, direction).flatMap((question) =>
        answerOf(question) ? question : direction === 'both' ? [] : { ...question, side: 1 - question.side },
      );
    const asked = questionsFor(order.slice(0, cardCount));
    const all = questionsFor(places);

    const byPrompt = new Map(asked.map((question) => [promptOf(question), new Set<string>()]));
    for (const question of all) byPrompt.get(promptOf(question))?.add(answerOf(question));
    const answers = asked.map((question) =>
      [...new Set([answerOf(question), ...(byPrompt.get(promptOf(question)) ?? [])])].slice(0, MOST_ANSWERS.own),
    );
    const languageOf = ({ card, side }: Question): string | null =>
      sideOf(cards[card], 1 - side).lang ?? (!side && cards[card].match ? matchLang : faceLang);
    const groups: SpellDeal = [asked.map(({ card }) => card), asked.map((each) => Number(isTurkic(languageOf(each))))];
    return {
      groups,
      answers: [...answers, rivalsOf(answers, all.map(answerOf), options)],
      levels: [asked, asked.map(({ card, side }) => ({ card, side: 1 - side }))],
    };
  },
};
