// Which cards come next, and which answers lie beside them.
import { randomFor, shuffled } from '../../kit/rules.js';
import type { MatchDeal } from './dealing.js';
import { answersFor, type MatchOptions } from './options.js';

/** Cards are numbered in the order that they are first asked. */
export interface Course {
  seed: string;
  options: MatchOptions;
  deal: MatchDeal;
  /** For each card, the answers that are right. */
  right: number[][];
  round: number;
  /** How many cards have been asked. */
  asked: number;
  /** The missed cards that have still to return, longest waiting first. */
  waiting: number[];
}

export interface Prompt {
  card: number;
  missed: boolean;
  /** The position of the answer that it has been matched with. */
  matchedTo?: number;
}

export interface Answer {
  answer: number;
  spent: boolean;
}

export interface Round extends Pick<Course, 'round' | 'asked' | 'waiting'> {
  prompts: Prompt[];
  answers: Answer[];
}

export function rightAnswers([, prompts, answers, alsoRight]: MatchDeal): number[][] {
  const byPrompt = prompts.map((): number[] => []);
  prompts.forEach((prompt, card) => byPrompt[prompt].push(answers[card]));
  for (let index = 0; index < alsoRight.length; index += 2) byPrompt[alsoRight[index]].push(alsoRight[index + 1]);
  return prompts.map((prompt) => byPrompt[prompt]);
}

/**
 * Missed cards return together, once there is a round of them that the player has not just seen. Among new cards, they
 * would make those easier to guess.
 */
function nextCards({ options, deal, asked, waiting }: Course, justMissed: number): { cards: number[]; isNew: boolean } {
  const left = deal[0].length - asked;
  if (!left || waiting.length - justMissed >= options.rows)
    return { cards: waiting.slice(0, options.rows), isNew: false };
  return { cards: Array.from({ length: Math.min(options.rows, left) }, (_, index) => asked + index), isNew: true };
}

export function nextRound(course: Course, justMissed: number): Round {
  const { seed, options, deal, right, asked, waiting } = course;
  const [, , answers, , sides = []] = deal;
  const round = course.round + 1;
  const random = randomFor(seed, 'round', round);
  const { cards, isNew } = nextCards(course, justMissed);
  const fitting = new Set(cards.flatMap((card) => right[card]));
  // Beside new cards, an answer that has been learned already would be easy to rule out. So would one from the other side.
  const [seen, unseen] = [answers.slice(0, asked), answers.slice(asked)].map((some) => shuffled(some, random));
  const spares = [...new Set(isNew ? [...unseen, ...seen] : [...seen, ...unseen])].filter(
    (answer) => !fitting.has(answer) && cards.some((card) => sides[card] === sides[answer]),
  );
  const shown = [...new Set(cards.map((card) => answers[card])), ...spares].slice(0, answersFor(options));
  return {
    round,
    asked: isNew ? asked + cards.length : asked,
    waiting: isNew ? waiting : waiting.slice(cards.length),
    prompts: (isNew ? cards : shuffled(cards, random)).map((card) => ({ card, missed: false })),
    answers: shuffled(shown, random).map((answer) => ({ answer, spent: false })),
  };
}
