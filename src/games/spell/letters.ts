// The letters on the buttons.
import { randomFor, shuffled } from '../../kit.js';
import { keyFor, type SpellState } from './rules.js';
import { unusualLetters } from './spelling.js';

/** Two rows on a phone. */
const MOST_LETTERS = 14;

const known = new WeakMap<string[][], string[][]>();

/** All of the game's, so that they give nothing away. If those are too many: the answer's own, among others. */
export function lettersFor(state: SpellState): string[] {
  const { answers, seed, queue, deal } = state;
  const byQuestion =
    known.get(answers) ?? deal[0].map((_, at) => unusualLetters(answers[at][0], keyFor(state, at).standard));
  known.set(answers, byQuestion);
  const [question = 0] = queue;
  const own = new Set(byQuestion[question]);
  const others = shuffled([...new Set(byQuestion.flat())], randomFor(seed, 'letters', question));
  return [...new Set([...own, ...others])].slice(0, Math.max(MOST_LETTERS, own.size)).sort();
}
