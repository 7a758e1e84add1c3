// Grades a pupil's game by playing its moves again. A link carries no grade that could be believed.
import { deckFingerprint, type CleanCard } from '../../internal/decks.js';
import { dealingOf } from '../../internal/games.js';
import {
  checkDeal,
  cleanName,
  finishedRun,
  gradeOf,
  labelOf,
  missedPlaces,
  type Challenge,
} from '../../internal/results.js';
import { sameContent } from '../../internal/values.js';
import type { Game } from '../../player/game.js';
import type { Tag } from '../../player/kinds.js';
import { cardsAsPlayed, fitsSettings } from '../as-set.js';
import { rulesOf } from '../kinds.js';
import type { Found } from './codes.js';

export interface Mark {
  name: string;
  grade: number;
  score: number;
  durationMs: number;
  /** What each missed card is called. */
  missed: string[];
  /** Why the teacher should look twice. */
  remark: string;
}

export interface Marks {
  marks: Mark[];
  /** The names on results of other games, and on those that do not replay. */
  strangers: string[];
  invalid: string[];
}

const NO_NAME = 'No name';

function cardLabel(card: CleanCard): string {
  return card.match ? `${labelOf(card)} – ${labelOf(card.match)}` : labelOf(card);
}

/** Cards, by what a record calls them. */
type Decks = Map<string | undefined, CleanCard[]>;

function decksOf(games: readonly Game[]): Decks {
  const decks = games.map(cardsAsPlayed);
  return new Map(decks.map((cards) => [cards && deckFingerprint(cards, location.origin), cards ?? []]));
}

/** `earlier` are the decks that came in the links, which tell what was missed in a game that has been changed since. */
function markOf({ id, name, record }: Challenge, game: Game, present: Decks, earlier: Decks): Mark | undefined {
  const rules = rulesOf(record.game as Tag);
  const run = finishedRun(rules, record);
  const sameCards = present.has(record.deck);
  const cards = present.get(record.deck) ?? earlier.get(record.deck);
  const dealing = dealingOf(rules);
  // A built-in deck is known without its cards.
  if (dealing && !cards) checkDeal(dealing, run.setup);
  const deal = cards && dealing?.deal(run.setup, cards);
  if (deal && !sameContent(deal.groups, run.setup.deal)) throw new Error('Its deal is not that of its seed.');
  const asSet = sameCards && record.game === game.tag && fitsSettings(run.setup, game, cards);
  if (id !== game.id && !asSet) return undefined;
  const places = (deal && missedPlaces(rules, run.state, deal.levels)) ?? [];
  const unknown = record.deck && !cards ? ', so what was missed is not known' : '';
  return {
    name: cleanName(name) || NO_NAME,
    grade: gradeOf(rules, run.state),
    score: run.state.score,
    durationMs: run.result.durationMs,
    missed: cards ? places.map((place) => cardLabel(cards[place])) : [],
    remark: asSet ? '' : `Played with other ${sameCards ? 'settings' : 'cards'} than the game has now${unknown}`,
  };
}

/** A result that was pasted twice counts once. */
export function markAll({ challenges, games }: Found, game: Game): Marks {
  const [present, earlier] = [decksOf([game]), decksOf(games)];
  const all: Marks = { marks: [], strangers: [], invalid: [] };
  const byRecord = new Map<string, Mark[]>();
  for (const challenge of challenges) {
    const name = cleanName(challenge.name) || NO_NAME;
    try {
      const mark = markOf(challenge, game, present, earlier);
      const played = JSON.stringify([challenge.record.seed, challenge.record.moves]);
      if (mark) byRecord.set(played, [...(byRecord.get(played) ?? []).filter((each) => each.name !== name), mark]);
      else all.strangers.push(name);
    } catch {
      all.invalid.push(name);
    }
  }
  all.marks = [...byRecord.values()]
    .flatMap(told)
    .sort((one, other) => one.name.localeCompare(other.name) || other.grade - one.grade);
  return all;
}

/** One game may come twice: first without a name, or under two names. */
function told(marks: Mark[]): Mark[] {
  const named = marks.filter(({ name }) => name !== NO_NAME);
  if (named.length < 2) return named.length ? named : marks;
  return named.map((mark) => {
    const others = named.filter((each) => each !== mark).map(({ name }) => name);
    return { ...mark, remark: [mark.remark, `The very same game as ${others.join(', ')}`].filter(Boolean).join('. ') };
  });
}

/** The cards that anyone missed, with how many games missed each, most first. */
export function mostMissed(marks: readonly Mark[]): [card: string, games: number][] {
  const counts = new Map<string, number>();
  for (const card of marks.flatMap(({ missed }) => [...new Set(missed)])) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one);
}
