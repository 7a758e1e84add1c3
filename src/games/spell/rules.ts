import { range, type CardRules, type Setup, type State } from '../../kit/rules.js';
import { dealing, MOST_ANSWERS, type SpellDeal } from './dealing.js';
import { isRight, keyOf, type Key } from './marking.js';
import { spellOptions, type SpellOptions } from './options.js';

export interface SpellStats {
  /** One that is asked both ways counts twice. */
  cards: number;
  /** How many were right the first time that they were asked. */
  firstTry: number;
  /** The places in the deck, from 0, of the others. */
  missed: number[];
}

/** Questions are numbered in the order that they are first asked. */
export interface SpellState extends State {
  seed: string;
  options: SpellOptions;
  deal: SpellDeal;
  answers: string[][];
  /** The question in hand, and then those to come. */
  queue: number[];
  /** What came of the last move. After `wrong`, the right answer has to be typed. */
  happened: 'begun' | 'right' | 'wrong' | 'hint' | 'corrected';
  /** The question that it was about, and what was typed. */
  latest?: [question: number, typed: string];
  /** The question in hand has been missed this time round. */
  slipped: boolean;
  asked: number;
  firstTry: number;
  /** Each question that has ever been missed, and what was typed then. That is `''` for no answer. */
  missed: [question: number, typed: string][];
}

/** The one move that is a number. An empty text is "I don't know". */
export const HINT = 0;

const CARD_POINTS = 100;
const PAR_MS_A_CARD = 6000;
/** A missed card returns after so many others. */
const RETURNS_AFTER = 4;

const keys = new WeakMap<string[], Key>();

export function keyFor({ answers, deal: [, turkic], options }: SpellState, question: number): Key {
  const key = keys.get(answers[question]) ?? keyOf(answers[question], options.marking, Boolean(turkic[question]));
  keys.set(answers[question], key);
  return key;
}

export function questionCount({ deal: [places] }: SpellState): number {
  return places.length;
}

/** Whether the text answers the question in hand. */
export function fits(state: SpellState, text: string): boolean {
  const [question] = state.queue;
  return (
    state.answers[question].includes(text) ||
    isRight(keyFor(state, question), keyFor(state, questionCount(state)), text)
  );
}

export function solution({ answers, queue: [question] }: SpellState): string {
  return answers[question][0];
}

function miss(state: SpellState, happened: 'wrong' | 'hint', typed: string): SpellState {
  const [question] = state.queue;
  const isFirst = question === state.asked;
  return {
    ...state,
    happened,
    latest: [question, typed],
    slipped: true,
    asked: state.asked + Number(isFirst),
    missed: isFirst ? [...state.missed, [question, typed]] : state.missed,
  };
}

function goOn(before: SpellState, typed: string, atMs: number): SpellState {
  const [question, ...queue] = before.queue;
  const isFirst = question === before.asked;
  if (before.slipped) queue.splice(RETURNS_AFTER, 0, question);
  const firstTry = before.firstTry + Number(isFirst);
  // Speed is worth less than one card, so it only breaks ties.
  const parMs = questionCount(before) * PAR_MS_A_CARD;
  const bonus = queue.length ? 0 : Math.floor(((CARD_POINTS - 1) * parMs) / (parMs + atMs));
  return {
    ...before,
    queue,
    happened: before.slipped ? 'corrected' : 'right',
    latest: [question, typed],
    slipped: false,
    asked: before.asked + Number(isFirst),
    firstTry,
    score: firstTry * CARD_POINTS + bonus,
    outcome: queue.length ? null : 'won',
  };
}

function isWhole({ deal, answers = [], options }: Setup<SpellOptions>): boolean {
  const count = answers.length - 1;
  const isList = (list: unknown): boolean =>
    Array.isArray(list) && list.length === count && list.every((item) => Number.isInteger(item) && item >= 0);
  return (
    Array.isArray(deal) &&
    deal.length === 2 &&
    deal.every(isList) &&
    count >= options.cardCount &&
    count <= options.cardCount * (options.direction === 'both' ? 2 : 1) &&
    answers.every((list, at) =>
      at < count ? list[0] && list.length <= MOST_ANSWERS.own : list.length <= MOST_ANSWERS.rivals,
    )
  );
}

export const rules: CardRules<SpellState, SpellOptions, SpellStats> = {
  game: 'spell-pad',

  options: spellOptions,

  dealing,

  begin: ({ seed, options, deal, answers = [] }) => ({
    seed,
    options,
    deal: deal as SpellDeal,
    answers,
    queue: range(answers.length - 1),
    happened: 'begun',
    slipped: false,
    asked: 0,
    firstTry: 0,
    missed: [],
    outcome: null,
    score: 0,
  }),

  play: (state, move) => (move === HINT && !state.slipped ? miss(state, 'hint', '') : undefined),

  playText(state, text, atMs) {
    if (fits(state, text)) return goOn(state, text, atMs);
    return state.happened === 'wrong' ? undefined : miss(state, 'wrong', text);
  },

  // Only a card's first miss counts.
  shortcut(state, { missed }) {
    const [question, typed] = missed[state.missed.length] ?? [];
    return question === state.queue[0] ? (typed as string) : solution(state);
  },

  gist: (state, text) => (fits(state, text) ? solution(state) : ''),

  stats: ({ firstTry, missed, deal: [places] }) => ({
    cards: places.length,
    firstTry,
    missed: [...new Set(missed.map(([question]) => places[question]))],
  }),

  missed: ({ missed }) => missed.map(([question, typed]) => [1, question, typed]),

  achieved: (state) => state.firstTry / questionCount(state),

  fault(setup) {
    if (typeof setup.deck !== 'string') return 'its deck fingerprint is missing';
    return isWhole(setup) ? undefined : 'its deal does not fit option cardCount';
  },
};
