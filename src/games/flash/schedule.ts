// When a card returns. FSRS counts days in UTC, so it is given the time on the player's own clock as if that were UTC.
import { restoreDateMethods } from './date-methods.js';
import { createEmptyCard, fsrs, State, type CardInput, type Grade } from 'ts-fsrs';
import type { Rating } from './rules.js';

const DAY_MS = 86_400_000;

/** What is known of one card, asked one way. Its times are on the player's clock: see `clockTime`. */
export interface Memory {
  /** See identity.ts. */
  key: string;
  /** As FSRS has it: 1 is learning, 2 is known, and 3 is being learned again. */
  state: number;
  due: number;
  /** Its first rating, and its last. */
  first: number;
  last: number;
  stability: number;
  difficulty: number;
  step: number;
  reps: number;
  lapses: number;
}

function schedulerWithoutTraces(): ReturnType<typeof fsrs> {
  restoreDateMethods();
  return fsrs();
}

const scheduler = schedulerWithoutTraces();

/** Milliseconds since 1970 began on the clock that the player has now. */
export function clockTime(): number {
  const now = new Date();
  return now.getTime() - now.getTimezoneOffset() * 60_000;
}

export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function isKnown({ state }: Memory): boolean {
  return state === State.Review;
}

function cardOf({ last, step, ...rest }: Memory): CardInput {
  return { ...rest, last_review: last, learning_steps: step, elapsed_days: 0, scheduled_days: 0 };
}

export function rated(key: string, memory: Memory | undefined, rating: Rating, time: number): Memory {
  // A clock goes back in autumn, and on a journey west.
  const last = Math.max(time, memory?.last ?? time);
  const { card } = scheduler.next(memory ? cardOf(memory) : createEmptyCard(last), last, (rating + 1) as Grade);
  const { state, due, stability, difficulty, learning_steps: step, reps, lapses } = card;
  return {
    key,
    state,
    due: due.getTime(),
    first: memory?.first ?? last,
    last,
    stability,
    difficulty,
    step,
    reps,
    lapses,
  };
}

/** Of two accounts of one card, the one that has seen more of it wins. */
export function isLater(one: Memory, other: Memory | undefined): boolean {
  return !other || (one.last - other.last || one.reps - other.reps) > 0;
}
