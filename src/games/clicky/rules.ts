import { sizes, withPresets, type Sizes } from '../../core/options.js';
import { randomFor, shuffled } from '../../core/random.js';
import type { Rules, State } from '../../core/rules.js';
import { asList, range, sameContent } from '../../core/values.js';

export interface ClickyOptions {
  cardCount: Sizes;
}

export interface ClickyStats {
  level: number;
}

/** A move is the position pressed. Cards are numbered from 0 within their level. */
export interface ClickyState extends State<ClickyOptions> {
  happened: 'deal' | 'new' | 'repeat';
  /** The card at each position. */
  order: number[];
  pressed: number[];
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

export const clickyRules: Rules<ClickyState> = {
  game: 'clicky-deck',

  options: { cardCount: withPresets(sizes(12), { easy: 6, hard: 20 }) },

  begin: (setup) => ({ ...setup, outcome: null, score: 0, happened: 'deal', ...dealt(setup.options, 1) }),

  play(before, position) {
    const card = before.order.at(position);
    if (card === undefined) return undefined;
    if (before.pressed.includes(card)) return { ...before, happened: 'repeat', outcome: 'lost' };

    const state: ClickyState = {
      ...before,
      happened: 'new',
      score: before.score + 1,
      pressed: [...before.pressed, card],
    };
    if (state.pressed.length < state.order.length) return { ...state, order: reshuffled(state) };
    if (state.level === asList(state.options.cardCount).length) return { ...state, outcome: 'won' };
    return { ...state, ...dealt(state.options, state.level + 1) };
  },

  dueMs: () => Infinity,

  step: (state) => state,

  verdict: ({ happened }) => happened === 'new',

  stats: ({ level }): ClickyStats => ({ level }),

  fault: ({ deck }) => (typeof deck === 'string' ? undefined : 'its deck fingerprint is missing'),
};
