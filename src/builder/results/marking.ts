// Grades a pupil's game by playing its moves again. A result carries no grade that could be believed.
import type { CleanCard } from '../../internal/decks.js';
import { dealingOf } from '../../internal/games.js';
import {
  checkDeal,
  cleanName,
  finishedRun,
  gradeOf,
  labelOf,
  missedPlaces,
  nameKey,
  type Challenge,
} from '../../internal/results.js';
import { sameContent } from '../../internal/values.js';
import type { Tag } from '../../player/kinds.js';
import { fitsSettings } from '../as-set.js';
import type { Draft } from '../draft.js';
import { rulesOf } from '../kinds.js';
import type { Find } from './codes.js';
import { decksOf, type SharedDeck } from './shared-decks.js';

export interface Mark {
  /** Empty if the pupil gave none. */
  name: string;
  grade: number;
  score: number;
  durationMs: number;
  /** What each missed card was called when it was played. Absent if that deck is not known. */
  missed?: string[];
  /** Why the teacher should look twice. */
  remark: string;
  /** Equal for the very same game, also as a link and as a code, which may reach its result by other moves. */
  played: string;
}

export interface Marks {
  marks: Mark[];
  /** The names on results of other games, and on those that do not replay. */
  strangers: string[];
  invalid: string[];
}

function cardLabel(card: CleanCard): string {
  return card.match ? `${labelOf(card)} – ${labelOf(card.match)}` : labelOf(card);
}

/** Gives nothing for another game's result, and throws for one that does not replay. `decks` are all that may have been played. */
function markOf({ id, name, record }: Challenge, game: Draft, decks: readonly SharedDeck[]): Mark | undefined {
  const rules = rulesOf(record.game as Tag);
  const run = finishedRun(rules, record);
  const present = decksOf(game);
  const sameCards = present.length ? present.some((deck) => deck.name === record.deck) : !record.deck;
  const cards = decks.find((deck) => deck.name === record.deck)?.cards;
  const dealing = dealingOf(rules);
  // A built-in deck is known without its cards.
  if (dealing && !cards) checkDeal(dealing, run.setup);
  const deal = cards && dealing?.deal(run.setup, cards);
  if (deal && !sameContent(deal.groups, run.setup.deal)) throw new Error('Its deal is not that of its seed.');
  const asSet = sameCards && record.game === game.tag && fitsSettings(run.setup, game, cards);
  if (id !== game.id && !asSet) return undefined;
  const places = (deal && missedPlaces(rules, run.state, deal.levels)) ?? [];
  const unknown = Boolean(record.deck && !cards);
  return {
    name: cleanName(name),
    grade: gradeOf(rules, run.state),
    played: JSON.stringify([record.seed, record.moves.at(-1)?.[0], run.result]),
    score: run.state.score,
    durationMs: run.result.durationMs,
    missed: unknown ? undefined : places.map((place) => cardLabel((cards as CleanCard[])[place])),
    remark: asSet
      ? ''
      : `Played with other ${sameCards ? 'settings' : 'cards'} than the game has now${unknown ? ', so what was missed is not known' : ''}`,
  };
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
  const decks = [...decksOf(game), ...game.sharedDecks, ...linked];
  const all: Marks = { marks: [], strangers: [], invalid: [] };
  const byGame = new Map<string, Mark[]>();
  for (const result of finds.flatMap((find) => find.result ?? [])) {
    const name = cleanName(result.name);
    try {
      const mark = markOf(result, game, decks);
      const isOther = (each: Mark): boolean => nameKey(each.name) !== nameKey(name);
      if (mark) byGame.set(mark.played, [...(byGame.get(mark.played) ?? []).filter(isOther), mark]);
      else all.strangers.push(name);
    } catch {
      all.invalid.push(name);
    }
  }
  return { ...all, marks: [...byGame.values()].flatMap(told) };
}
