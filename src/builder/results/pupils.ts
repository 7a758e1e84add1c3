// Marked games, by activity and by who played them.
import { nameKey } from '../../internal/results.js';
import { TAGS, type Tag } from '../../player/kinds.js';
import type { Mark } from './marking.js';

export const NO_NAME = 'No name';

/** A pupil's best try. Where there is no grade, none is the best, and the score and the time are those of all. */
export interface Pupil extends Mark {
  tries: number;
}

/** The results of one activity. A grade in one says nothing of another. */
export interface Group {
  tag: Tag;
  results: number;
  pupils: Pupil[];
}

/** A pupil, as far as Most missed goes. */
export type Misser = Pick<Mark, 'missed'>;

/** How many pupils each is true of, most first. */
export type Tally = [what: string, pupils: number][];

function bestFirst(one: Mark, other: Mark): number {
  return (other.grade ?? 0) - (one.grade ?? 0) || other.score - one.score || one.durationMs - other.durationMs;
}

function withTry(pupil: Pupil, { grade, score, durationMs, remark }: Mark): Pupil {
  const tries = pupil.tries + 1;
  if (grade !== undefined) return { ...pupil, tries };
  const sums = { score: pupil.score + score, durationMs: pupil.durationMs + durationMs };
  return { ...pupil, ...sums, tries, remark: pupil.remark || remark };
}

/** By name. Nothing tells whether two results with no name are one pupil's, so each stands alone. */
export function pupilsOf(marks: readonly Mark[]): Pupil[] {
  const pupils = new Map<string | Mark, Pupil>();
  for (const mark of marks.toSorted(bestFirst)) {
    const key = nameKey(mark.name) || mark;
    const best = pupils.get(key);
    pupils.set(key, best ? withTry(best, mark) : { ...mark, name: mark.name || NO_NAME, tries: 1 });
  }
  return [...pupils.values()].sort((one, other) => one.name.localeCompare(other.name));
}

export function groupsOf(marks: readonly Mark[]): Group[] {
  return TAGS.flatMap((tag) => {
    const own = marks.filter((mark) => mark.tag === tag);
    return own.length ? { tag, results: own.length, pupils: pupilsOf(own) } : [];
  });
}

/** Each list is one pupil's. */
function tally(lists: string[][]): Tally {
  const counts = new Map<string, number>();
  for (const item of lists.flatMap((list) => [...new Set(list)])) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one);
}

/** The cards that anyone missed. */
export function mostMissed(pupils: readonly Misser[]): Tally {
  return tally(pupils.map(({ missed = [] }) => missed.map(({ card }) => card)));
}

/** The wrong answers that were typed for a card. */
export function mostTyped(pupils: readonly Misser[], card: string): Tally {
  return tally(pupils.map(({ missed = [] }) => missed.flatMap((miss) => (miss.card === card ? miss.typed : []))));
}
