// Marked games, by who played them.
import { nameKey } from '../../internal/results.js';
import type { Mark } from './marking.js';

export const NO_NAME = 'No name';

/** A pupil's best try. */
export interface Pupil extends Mark {
  tries: number;
}

function bestFirst(one: Mark, other: Mark): number {
  return other.grade - one.grade || other.score - one.score || one.durationMs - other.durationMs;
}

/** By name. Nothing tells whether two results with no name are one pupil's, so each stands alone. */
export function pupilsOf(marks: readonly Mark[]): Pupil[] {
  const pupils = new Map<string | Mark, Pupil>();
  for (const mark of marks.toSorted(bestFirst)) {
    const key = nameKey(mark.name) || mark;
    const best = pupils.get(key) ?? { ...mark, name: mark.name || NO_NAME, tries: 0 };
    pupils.set(key, { ...best, tries: best.tries + 1 });
  }
  return [...pupils.values()].sort((one, other) => one.name.localeCompare(other.name));
}

/** The cards that anyone missed, with how many pupils missed each, most first. */
export function mostMissed(pupils: readonly Pupil[]): [card: string, pupils: number][] {
  const counts = new Map<string, number>();
  for (const card of pupils.flatMap(({ missed = [] }) => [...new Set(missed)]))
    counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one);
}
