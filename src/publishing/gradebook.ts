// A published game's results, by pupil. The builder shows this, and the server writes it as CSV.
import { PROFILES, type Tag } from '../player/kinds.js';
import type { Miss } from '../player/marking.js';
import { pupilKey } from './names.js';
import type { HandedIn, Results } from './protocol.js';

/** One pupil's tries at one activity. */
export interface Standing {
  name: string;
  tag: Tag;
  /** The earliest first. */
  tries: HandedIn[];
  best: HandedIn;
  /** In any try. */
  missed: Miss[];
  /** Even the first try came after the due date. */
  isLate: boolean;
  /** Even the best try is below the grade to pass. */
  hasFailed: boolean;
  /** There is a class list, and the name is not on it. */
  isStranger: boolean;
  /** Others who handed in the very same game. */
  twins: string[];
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? (groups.set(key, []).get(key) as Item[])).push(item);
  }
  return groups;
}

function better(one: HandedIn, other: HandedIn): HandedIn {
  return ((other.grade ?? 0) - (one.grade ?? 0) || other.score - one.score) > 0 ? other : one;
}

function missedIn(tries: readonly HandedIn[]): Miss[] {
  const misses = tries.flatMap(({ missed = [] }) => missed);
  return [...grouped(misses, ({ card }) => card)].map(([card, ofCard]) => ({
    card,
    typed: [...new Set(ofCard.flatMap(({ typed }) => typed))],
  }));
}

/** By name. A pupil on the class list is called as the list has it. */
export function standingsOf({ game, results }: Results): Standing[] {
  const listed = new Map(game.classList.map((name) => [pupilKey(name), name]));
  const byPlay = grouped(results, ({ played }) => played);
  const standings = [...grouped(results, ({ name, tag }) => `${tag} ${pupilKey(name)}`).values()].map(
    (all): Standing => {
      // After a merge, one game may be there under both names.
      const tries = [...grouped(all, ({ played }) => played).values()].map(([first]) => first);
      const [{ name, tag, arrivedAt }] = tries;
      const best = tries.reduce(better);
      const sharers = tries.flatMap(({ played }) => byPlay.get(played) ?? []).map((each) => each.name);
      return {
        name: listed.get(pupilKey(name)) ?? name,
        tag,
        tries,
        best,
        hasFailed: (best.grade ?? Infinity) < (game.passGrade ?? 0),
        missed: missedIn(tries),
        isLate: arrivedAt > (game.dueAt ?? Infinity),
        isStranger: listed.size > 0 && !listed.has(pupilKey(name)),
        twins: [...new Set(sharers)].filter((other) => pupilKey(other) !== pupilKey(name)),
      };
    },
  );
  return standings.sort((one, other) => one.name.localeCompare(other.name));
}

export function missingFrom({ game, results }: Results): string[] {
  const finished = new Set(results.map(({ name }) => pupilKey(name)));
  return game.classList.filter((name) => !finished.has(pupilKey(name)));
}

export function remarksOn({ hasFailed, isLate, isStranger, twins }: Standing): string[] {
  return [
    isStranger && 'Not on the class list',
    hasFailed && 'Not passed',
    isLate && 'Late',
    twins.length > 0 && `The very same game as ${twins.join(', ')}`,
  ].filter((remark) => remark !== false);
}

/** A row for each pupil and activity, and one for each pupil who is missing. */
export function gradebookRows(all: Results, timeOf = (at: number): string => new Date(at).toISOString()): unknown[][] {
  const rows = standingsOf(all).map((standing) => {
    const { name, tag, tries, best, missed } = standing;
    const [first, latest] = [tries[0], tries[tries.length - 1]];
    return [
      ...[name, PROFILES[tag].name, first.grade, best.grade, latest.grade, tries.length],
      ...[Math.floor(best.durationMs / 1000), best.score, timeOf(latest.arrivedAt)],
      missed.map(({ card }) => card).join(' | '),
      missed.flatMap(({ card, typed }) => typed.map((text) => `${card}: ${text}`)).join(' | '),
      remarksOn(standing).join('. '),
    ];
  });
  return [
    [
      ...['Name', 'Activity', 'First grade', 'Best grade', 'Latest grade', 'Tries'],
      ...['Seconds', 'Score', 'Last handed in', 'Missed cards', 'Typed', 'Remark'],
    ],
    ...rows,
    ...missingFrom(all).map((name) => [name, '', '', '', '', 0, '', '', '', '', '', 'Missing']),
  ];
}
