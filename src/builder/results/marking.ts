// Marks all that a teacher has pasted, and says where she should look twice. A result carries no grade that could be believed.
import { cleanName, nameKey, type Challenge } from '../../internal/results.js';
import { ForgedDeal, markRecord, type Marking, type NamedDeck } from '../../player/marking.js';
import type { Draft } from '../draft.js';
import type { Find } from './codes.js';
import { decksOf } from './shared-decks.js';

export interface Mark extends Marking {
  /** Empty if the pupil gave none. */
  name: string;
  /** Why the teacher should look twice. */
  remark: string;
}

export interface Marks {
  marks: Mark[];
  /** The names on results of other games, on those that do not replay, and on those whose answers are not their cards'. */
  strangers: string[];
  invalid: string[];
  forged: string[];
}

function remarkOn({ differs, missed, grade }: Marking, { answers }: Challenge['record']): string {
  if (!differs) return '';
  const unknown = answers ? ', so its answers could not be checked' : ', so what was missed is not known';
  return `Played with other ${differs} than the game has now${missed || grade === undefined ? '' : unknown}`;
}

/** Gives nothing for another game's result, and throws as `markRecord` does. */
function markOf({ id, name, record }: Challenge, game: Draft, earlier: readonly NamedDeck[]): Mark | undefined {
  const marking = markRecord(record, game, decksOf(game), earlier);
  if (id !== game.id && marking.differs) return undefined;
  return { ...marking, name: cleanName(name), remark: remarkOn(marking, record) };
}

/** One game may come twice: first without a name, or under two names. */
function told(marks: Mark[]): Mark[] {
  const named = marks.filter(({ name }) => name);
  if (named.length < 2) return named.length ? named : marks;
  return named.map((mark) => {
    const others = named.filter((each) => each !== mark).map(({ name }) => name);
    return { ...mark, remark: [mark.remark, `The very same game as ${others.join(', ')}`].filter(Boolean).join('. ') };
  });
}

/** A game that was sent twice counts once. */
export function markAll(finds: readonly Find[], game: Draft): Marks {
  const linked = finds.flatMap((find) => (find.game ? decksOf(find.game) : []));
  const earlier = [...game.sharedDecks, ...linked];
  const all: Marks = { marks: [], strangers: [], invalid: [], forged: [] };
  const byGame = new Map<string, Mark[]>();
  for (const result of finds.flatMap((find) => find.result ?? [])) {
    const name = cleanName(result.name);
    try {
      const mark = markOf(result, game, earlier);
      const isOther = (each: Mark): boolean => nameKey(each.name) !== nameKey(name);
      if (mark) byGame.set(mark.played, [...(byGame.get(mark.played) ?? []).filter(isOther), mark]);
      else all.strangers.push(name);
    } catch (error) {
      all[error instanceof ForgedDeal ? 'forged' : 'invalid'].push(name);
    }
  }
  return { ...all, marks: [...byGame.values()].flatMap(told) };
}
