import { gradeOf, type Outcome, type Rules, type State } from '../../core/rules.js';
import type { Insert } from '../link/insert.js';

/** A study game is always won in the end. With no pass mark, it is cheered from this grade on. */
const GOOD_GRADE = 75;

/** What a finished game amounts to, as the player is told. */
export interface Ending {
  /** The key of the end screen's heading. */
  title: Outcome | 'finished';
  /** It earns confetti and a fanfare. */
  cheered: boolean;
}

export function endingOf(
  { rules, study }: { rules: Rules; study?: boolean },
  state: State,
  inserts: readonly Insert[],
): Ending {
  if (state.outcome !== 'won') return { title: 'lost', cheered: false };
  const grade = gradeOf(rules, state);
  const passGrade = inserts.find((insert) => insert.passGrade !== undefined)?.passGrade;
  const cheered = grade >= (passGrade ?? (study ? GOOD_GRADE : 0));
  return { title: cheered && (!study || grade === 100) ? 'won' : 'finished', cheered };
}
