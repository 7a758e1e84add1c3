import { fingerprint } from '../core/random.js';
import { gradeOf } from '../core/rules.js';
import type { GameRecord } from '../core/run.js';
import type { GameLink } from '../shell/link/link.js';

export interface Result {
  record: GameRecord;
  grade: number;
}

/** Whether the player has had a hand in the game. One that ran by itself is nobody's try. */
export function isTouched({ run, view }: GameLink): boolean {
  return Boolean(run?.moveCount && !view.unattended?.(run.state));
}

/** The game in hand, if the player has finished it. */
export function resultOf(link: GameLink): Result | undefined {
  const { run } = link;
  return run?.state.outcome && isTouched(link)
    ? { record: run.record, grade: gradeOf(link.rules, run.state) }
    : undefined;
}

/** Tells one game from all others. */
export function markOf({ seed, moves }: GameRecord): string {
  return fingerprint([seed, moves]);
}
