import {
  asList,
  faceKey,
  randomFor,
  range,
  sameContent,
  shuffled,
  sum,
  wholeDeck,
  type CardRules,
  type CleanCard,
  type Setup,
  type State,
} from '../../kit/rules.js';
import { options, type ClickyOptions } from './options.js';

export interface ClickyStats {
  level: number;
}

/** A move is the position pressed. Cards are numbered from 0 within their level. */
export interface ClickyState extends State, Setup<ClickyOptions> {
  level: number;
  happened: 'deal' | 'new' | 'repeat';
  /** The card at each position. */
  order: number[];
  pressed: number[];
  /** The card that the last move pressed. */
  latest: number;
}

function dealt({ cardCount }: ClickyOptions, level: number): Pick<ClickyState, 'level' | 'order' | 'pressed'> {
  return { level, order: range(asList(cardCount)[level - 1]), pressed: [] };
}

function reshuffled({ seed, score, order }: ClickyState): number[] {
  const random = randomFor(seed, 'order', score);
  let next = order;
  while (sameContent(next, order)) next = shuffled(order, random);
  return next;
}

/** The place in the deck of one card for each different face. */
function differentCards(cards: readonly CleanCard[]): number[] {
  return [...new Map(cards.map((card, place) => [faceKey(card), place])).values()];
}

export const rules: CardRules<ClickyState, ClickyOptions, ClickyStats> = {
  game: 'clicky-deck',

  options,

  dealing: {
    size: 'cardCount',
    facesOnly: true,
    available: (cards) => differentCards(cards).length,
    byDefault: wholeDeck,
    deal({ seed, options: { cardCount } }, cards) {
      const drafts = differentCards(cards).map((card, index) => ({ card, number: index + 1 }));
      return {
        levels: asList(cardCount).map((size, level) => shuffled(drafts, randomFor(seed, 'draw', level)).slice(0, size)),
      };
    },
  },

  begin: (setup) => ({ ...setup, outcome: null, score: 0, happened: 'deal', latest: 0, ...dealt(setup.options, 1) }),

  play(before, position) {
    const card = before.order.at(position);
    if (card === undefined) return undefined;
    if (before.pressed.includes(card)) return { ...before, happened: 'repeat', latest: card, outcome: 'lost' };

    const state: ClickyState = {
      ...before,
      happened: 'new',
      latest: card,
      score: before.score + 1,
      pressed: [...before.pressed, card],
    };
    if (state.pressed.length < state.order.length) return { ...state, order: reshuffled(state) };
    if (state.level === asList(state.options.cardCount).length) return { ...state, outcome: 'won' };
    return { ...state, ...dealt(state.options, state.level + 1) };
  },

  stats: ({ level }) => ({ level }),

  achieved: (state) => state.score / sum(asList(state.options.cardCount)),

  countsAsBest: () => true,

  fault: ({ deck }) => (typeof deck === 'string' ? undefined : 'its deck fingerprint is missing'),
};
