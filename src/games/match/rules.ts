import type { CardRules, State } from '../../kit/rules.js';
import { dealing, type MatchDeal } from './dealing.js';
import { answersFor, matchOptions, type MatchOptions } from './options.js';
import { nextRound, rightAnswers, type Course, type Prompt, type Round } from './rounds.js';

export interface MatchStats {
  /** One that is asked both ways counts twice. */
  cards: number;
  /** How many were right the first time that they were asked. */
  firstTry: number;
  /** The places in the deck, from 0, of the others. */
  missed: number[];
}

export interface MatchState extends State, Course, Round {
  happened: 'deal' | 'match' | 'mismatch';
  /** The positions of the prompt and the answer that were compared last. */
  latest?: [prompt: number, answer: number];
  firstTry: number;
  /** How many cards will not be asked again. */
  learned: number;
  /** Each card that has ever been missed. */
  missed: number[];
  /** When a finished round gives way to the next. */
  nextMs: number;
}

const CARD_POINTS = 100;
const PAR_MS_A_CARD = 3000;
const BETWEEN_ROUNDS_MS = 600;
const MOST_ANSWERS = 16;

/** A card that is asked both ways counts twice. */
export function questionCount({ deal: [places] }: Course): number {
  return places.length;
}

/** A move is a prompt's position and an answer's together. */
export function moveOf(prompt: number, answer: number): number {
  return prompt * MOST_ANSWERS + answer;
}

/** The positions of the answers in play that are right for a prompt. */
export function rightPositions({ right, answers }: MatchState, { card }: Prompt): number[] {
  return answers.flatMap(({ answer, spent }, position) => (!spent && right[card].includes(answer) ? position : []));
}

export function openPrompts({ prompts }: MatchState): Prompt[] {
  return prompts.filter(({ matchedTo }) => matchedTo === undefined);
}

/** An answer stays in play while another prompt needs it, or would be left with no choice to make. */
function spend(state: MatchState, position: number): MatchState {
  const spent = { ...state, answers: state.answers.with(position, { ...state.answers[position], spent: true }) };
  const choices = spent.answers.filter((answer) => !answer.spent).length;
  const stays = openPrompts(spent).some((prompt) => choices < 2 || !rightPositions(spent, prompt).length);
  return stays ? state : spent;
}

function match(before: MatchState, position: number, answer: number, atMs: number): MatchState {
  const { card, missed } = before.prompts[position];
  const firstTry = before.firstTry + Number(!before.missed.includes(card));
  const prompts = before.prompts.with(position, { card, missed, matchedTo: answer });
  const learned = before.learned + Number(!missed);
  const score = firstTry * CARD_POINTS;
  const state = spend({ ...before, happened: 'match', prompts, firstTry, learned, score }, answer);
  if (openPrompts(state).length) return state;
  if (learned < questionCount(state)) return { ...state, nextMs: atMs + BETWEEN_ROUNDS_MS };
  // Speed is worth less than one card, so it only breaks ties.
  const parMs = learned * PAR_MS_A_CARD;
  return { ...state, outcome: 'won', score: score + Math.floor(((CARD_POINTS - 1) * parMs) / (parMs + atMs)) };
}

function mismatch(state: MatchState, position: number): MatchState {
  const { card, missed } = state.prompts[position];
  return {
    ...state,
    happened: 'mismatch',
    prompts: state.prompts.with(position, { card, missed: true }),
    waiting: missed ? state.waiting : [...state.waiting, card],
    missed: state.missed.includes(card) ? state.missed : [...state.missed, card],
  };
}

function isWhole(deal: unknown, options: MatchOptions): boolean {
  const ways = options.direction === 'both' ? 2 : 1;
  const isList = (list: unknown): boolean =>
    Array.isArray(list) && list.every((item) => Number.isInteger(item) && item >= 0);
  if (!Array.isArray(deal) || deal.length !== 3 + ways || !deal.every(isList)) return false;
  const [places, prompts, answers, alsoRight] = deal as MatchDeal;
  const spares = answers.length - places.length;
  return (
    places.length >= options.cardCount &&
    places.length <= options.cardCount * ways &&
    prompts.length === places.length &&
    spares >= 0 &&
    spares <= answersFor(options) * ways &&
    [prompts, answers].every((faces) => faces.every((face, card) => face <= card)) &&
    alsoRight.length <= 2 * prompts.length * answers.length &&
    alsoRight.every((face, index) => face < (index % 2 ? answers : prompts).length)
  );
}

export const rules: CardRules<MatchState, MatchOptions, MatchStats> = {
  game: 'match-board',

  options: matchOptions,

  dealing,

  begin({ seed, options, deal: groups }) {
    const deal = groups as MatchDeal;
    const course: Course = { seed, options, deal, right: rightAnswers(deal), round: 0, asked: 0, waiting: [] };
    const progress = { firstTry: 0, learned: 0, missed: [], nextMs: Infinity };
    return { ...course, ...nextRound(course, 0), ...progress, outcome: null, score: 0, happened: 'deal' };
  },

  play(before, move, atMs) {
    const [position, answer] = [Math.floor(move / MOST_ANSWERS), move % MOST_ANSWERS];
    const prompt = before.prompts.at(position);
    if (!prompt || prompt.matchedTo !== undefined || before.answers.at(answer)?.spent !== false) return undefined;
    const state: MatchState = { ...before, latest: [position, answer] };
    return rightPositions(state, prompt).includes(answer)
      ? match(state, position, answer, atMs)
      : mismatch(state, position);
  },

  dueMs: ({ nextMs }) => nextMs,

  step: (state) => ({
    ...state,
    ...nextRound(state, state.prompts.filter(({ missed }) => missed).length),
    happened: 'deal',
    nextMs: Infinity,
  }),

  // Only a card's first miss counts.
  shortcut(state, { missed }) {
    const open = openPrompts(state);
    const slip = open.find(({ card }) => card === missed[state.missed.length]);
    const right = rightPositions(state, slip ?? open[0]);
    const wrong = state.answers.findIndex(({ spent }, position) => !spent && !right.includes(position));
    return moveOf(state.prompts.indexOf(slip ?? open[0]), slip ? wrong : right[0]);
  },

  stats: ({ firstTry, missed, deal: [places] }) => ({
    cards: places.length,
    firstTry,
    missed: [...new Set(missed.map((card) => places[card]))],
  }),

  missed: ({ missed }) => missed.map((card) => [1, card]),

  achieved: (state) => state.firstTry / questionCount(state),

  fault({ deck, deal, options }) {
    if (typeof deck !== 'string') return 'its deck fingerprint is missing';
    return isWhole(deal, options) ? undefined : 'its deal does not fit option cardCount';
  },
};
